"""Going to a space of the town, and doing what it says."""

from monopoly_junior import events
from monopoly_junior.engine.rules.draft import Draft
from monopoly_junior.events import Debt, Party, Travel


def ahead(draft: Draft, steps: int) -> int:
    return (draft.position[draft.seat] + steps) % len(draft.owners)


def unsold(draft: Draft, spaces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([space for space in spaces if draft.owners[space] is None])


def visit(draft: Draft, space: int, by: Travel) -> None:
    """On Chance, drawing is left to the caller."""
    draft.move(space, by)
    edition = draft.setup.edition
    kind = edition.spaces[space].kind
    if kind == "property":
        if _is_for_sale(draft, space):
            buy(draft, space)
    elif kind == "go-to-jail":
        draft.send(edition.jail)
        set_jailed(draft, True)
        draft.events.append(events.Jailed(draft.seat))
    elif kind == "jail":
        draft.do_nothing("just-visiting")
    elif kind == "free-parking":
        draft.do_nothing("free-parking")


def claim(draft: Draft, space: int) -> None:
    """Goes to a property that a card gives for free, if it is unsold."""
    draft.move(space, "card")
    if _is_for_sale(draft, space):
        draft.place_booth(space)


def _is_for_sale(draft: Draft, space: int) -> bool:
    """If it is not, this does what happens there instead."""
    seat, owner = draft.seat, draft.owners[space]
    if owner == seat:
        draft.do_nothing("own-amusement")
    elif owner is not None:
        if not draft.pay_owner(owner, draft.setup.edition.spaces[space].price, space):
            _run_out(draft, seat)
    elif not draft.booths_left[seat]:
        draft.do_nothing("no-booth-left")
    else:
        return True
    return False


def buy(draft: Draft, space: int) -> None:
    """From the bank, or with a token's card from its owner, for the printed price."""
    owner, price = draft.owners[space], draft.setup.edition.spaces[space].price
    seller: Party = "bank" if owner is None else owner
    if charge(draft, draft.seat, seller, price, "purchase" if owner is None else "sale"):
        draft.place_booth(space)


def charge(draft: Draft, seat: int, payee: Party, owed: int, reason: Debt) -> bool:
    """A debt that arose where the mover stands. Says whether `seat` could pay it."""
    paid = draft.pay(seat, payee, owed, reason, draft.position[draft.seat])
    if not paid:
        _run_out(draft, seat)
    return paid


def _run_out(draft: Draft, seat: int) -> None:
    draft.ran_out += (seat,)
    draft.events.append(events.RanOut(seat))


def set_jailed(draft: Draft, jailed: bool) -> None:
    seat = draft.seat
    draft.jailed = (*draft.jailed[:seat], jailed, *draft.jailed[seat + 1 :])
