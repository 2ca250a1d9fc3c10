"""The notes behind the cash. They follow from the payments, and the rules never see them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import NamedTuple, TypeAlias

from monopoly_junior.engine.editions.rulesets import NOTES
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.events import Paid, Party

VALUES = NOTES

# How many notes of each value, from 1 to 5.
Wallet: TypeAlias = tuple[int, ...]
# Notes by their values, largest first.
Notes: TypeAlias = tuple[int, ...]

EMPTY: Wallet = (0,) * len(VALUES)
# S4's fourteen notes, in an order whose every beginning is a useful mix too.
_DEALING_ORDER = (1, 2, 1, 3, 2, 1, 4, 3, 2, 1, 5, 3, 2, 1)


class Wallets(NamedTuple):
    """`values` are the notes that this game has, from 1 up."""

    seats: tuple[Wallet, ...]
    loose_change: Wallet
    values: tuple[int, ...] = VALUES


class Handover(NamedTuple):
    """One payment in notes. With too much `given`, the bank keeps it and pays both sides."""

    given: Notes
    change: Notes
    received: Notes


def deal_for(table: Table) -> Wallets:
    """For a table before its first action."""
    setup = table.setup
    values = VALUES if setup.rules.mixed_notes else setup.edition.ruleset.notes
    return deal(table.cash, values)._replace(loose_change=_deal_one(table.loose_change, values))


def deal(cash: Iterable[int], values: tuple[int, ...] = VALUES) -> Wallets:
    return Wallets(tuple(_deal_one(amount, values) for amount in cash), EMPTY, values)


def _deal_one(amount: int, values: tuple[int, ...]) -> Wallet:
    notes = []
    for value in cycle(_DEALING_ORDER):
        if not amount:
            break
        if value <= amount and value in values:
            notes.append(value)
            amount -= value
    return _with(EMPTY, notes)


def notes_in(wallet: Wallet) -> Notes:
    return tuple(value for value in reversed(VALUES) for _ in range(wallet[value - 1]))


def settle(
    wallets: Wallets, paid: Paid, chosen: Sequence[int] | None = None
) -> tuple[Wallets, Handover]:
    """Moves the notes for a payment: those `chosen` if that is possible, or else automatic ones."""
    if chosen is not None and can_pay_with(wallets, paid, chosen):
        given = tuple(sorted(chosen, reverse=True))
    elif paid.payer == "bank":
        given = _from_bank(wallets, paid.amount)
    else:
        given = best_notes(_wallet_of(wallets, paid.payer), paid.amount)
    change = _from_bank(wallets, sum(given) - paid.amount)
    received = _from_bank(wallets, paid.amount) if change else given
    wallets = _changed(wallets, paid.payer, gained=change, lost=given)
    return _changed(wallets, paid.payee, gained=received), Handover(given, change, received)


def can_pay_with(wallets: Wallets, paid: Paid, notes: Sequence[int]) -> bool:
    if not all(note in wallets.values for note in notes):
        return False
    if paid.payer == "bank":
        return sum(notes) == paid.amount
    held = _wallet_of(wallets, paid.payer)
    has_them = all(held[value - 1] >= count for value, count in Counter(notes).items())
    return has_them and sum(notes) >= paid.amount


def exact_notes(wallet: Wallet, amount: int) -> Notes | None:
    notes = best_notes(wallet, amount)
    return notes if sum(notes) == amount else None


def purse_for_change(wallet: Wallet, amount: int) -> Wallet | None:
    """A part of the wallet that can pay the amount, but never exactly. Big notes come first."""
    notes = notes_in(wallet)
    for largest in sorted({*notes}, reverse=True):
        # Bit n says that the purse can make n.
        sums, purse = 1, list[int]()
        for note in notes[notes.index(largest) :]:
            if not (more := sums | sums << note) >> amount & 1:
                sums = more
                purse.append(note)
        if sum(purse) > amount:
            return _with(EMPTY, purse)
    return None


def _from_bank(wallets: Wallets, amount: int) -> Notes:
    largest = wallets.values[-1]
    count, rest = divmod(amount, largest)
    return (largest,) * count + ((rest,) if rest else ())


def best_notes(wallet: Wallet, amount: int) -> Notes:
    """The exact sum if the wallet can make it, or else the least over; big notes first."""
    # Bit n of sums[v] says that the notes worth v or less can make n.
    sums = [1]
    for value in VALUES:
        reach = sums[-1]
        for _ in range(min(wallet[value - 1], amount)):
            reach |= reach << value
        sums.append(reach)
    left = next(total for total in range(amount, amount + 5) if sums[-1] >> total & 1)
    notes: list[int] = []
    for value in reversed(VALUES):
        count = min(wallet[value - 1], left // value)
        while not sums[value - 1] >> (left - count * value) & 1:
            count -= 1
        notes += [value] * count
        left -= count * value
    return tuple(notes)


def _wallet_of(wallets: Wallets, party: Party) -> Wallet:
    return wallets.seats[party] if isinstance(party, int) else wallets.loose_change


def _changed(wallets: Wallets, party: Party, gained: Notes, lost: Notes = ()) -> Wallets:
    if party == "bank":
        return wallets
    wallet = _with(_wallet_of(wallets, party), gained, lost)
    if not isinstance(party, int):
        return Wallets(wallets.seats, wallet, wallets.values)
    seats = (*wallets.seats[:party], wallet, *wallets.seats[party + 1 :])
    return Wallets(seats, wallets.loose_change, wallets.values)


def _with(wallet: Wallet, gained: Sequence[int], lost: Sequence[int] = ()) -> Wallet:
    return tuple(wallet[v - 1] + gained.count(v) - lost.count(v) for v in VALUES)
