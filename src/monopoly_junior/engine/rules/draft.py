"""A scratch copy of the table, which actions change before it is frozen again."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import ParamSpec, TypeVar, cast

from monopoly_junior import events
from monopoly_junior.engine.editions.rulesets import GO_MONEY
from monopoly_junior.engine.rules.choice import Choice, Question
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.events import Debt, Ending, Event, Lull, Party, Travel

Fields = ParamSpec("Fields")
Fact = TypeVar("Fact")


def reused(event: Callable[Fields, Fact]) -> Callable[Fields, Fact]:
    """Events are immutable and recur, and finding one is much quicker than making one."""
    return cast("Callable[Fields, Fact]", lru_cache(maxsize=4096)(event))


_new_tuple = tuple.__new__
_choice = reused(Choice)
# These can only differ in so many ways, and a cache with no bound is quicker still.
_moved = cache(events.Moved)
_nothing = cache(events.NothingHappened)
_paid = reused(events.Paid)
_placed = reused(events.BoothPlaced)
_offered = reused(events.BoothOffered)
_turn_began = reused(events.TurnBegan)


class Draft:
    """The moves that every rule is made of, each for the seat to move."""

    __slots__ = (*Table._fields, "events", "ran_out")

    def __init__(self, table: Table) -> None:
        (
            self.setup,
            self.due,
            self.seat,
            self.turns,
            cash,
            position,
            self.booths_left,
            self.owners,
            self.loose_change,
            self.top_card,
            self.has_drawn,
            self.dice,
            self.choice,
            self.opening,
            self.ending,
            self.pile,
            self.held,
            self.jailed,
        ) = table[:]  # A plain tuple is unpacked faster than a named one.
        self.cash = [*cash]
        self.position = [*position]
        self.events: list[Event] = []
        # The seats that could not pay. In the town cash cannot tell, since 0 is not the end.
        self.ran_out: tuple[int, ...] = ()

    def freeze(self) -> Table:
        # Table(...) would spend a Python call on naming the fields.
        return _new_tuple(
            Table,
            (
                self.setup,
                self.due,
                self.seat,
                self.turns,
                tuple(self.cash),
                tuple(self.position),
                self.booths_left,
                self.owners,
                self.loose_change,
                self.top_card,
                self.has_drawn,
                self.dice,
                self.choice,
                self.opening,
                self.ending,
                self.pile,
                self.held,
                self.jailed,
            ),
        )

    def move(self, space: int, by: Travel) -> None:
        """Forward, with GO money. To the space where the car stands, that is a whole lap."""
        seat = self.seat
        origin = self.position[seat]
        self.position[seat] = space
        self.events.append(_moved(seat, origin, space, by))
        if space <= origin:
            self.collect("bank", GO_MONEY, "go", 0)

    def send(self, space: int) -> None:
        """Straight there, with no GO money."""
        seat = self.seat
        self.events.append(_moved(seat, self.position[seat], space, "sent"))
        self.position[seat] = space

    def pay(self, seat: int, payee: Party, owed: int, reason: Debt, space: int) -> bool:
        """`seat` hands over what is owed, or all it has. Says whether that was enough."""
        cash = self.cash
        amount = owed if owed < cash[seat] else cash[seat]
        cash[seat] -= amount
        if type(payee) is int:
            cash[payee] += amount
        elif payee == "loose-change":
            self.loose_change += amount
        self.events.append(_paid(seat, payee, amount, owed, reason, space))
        return amount == owed

    def pay_owner(self, owner: int, price: int, space: int) -> bool:
        """The price, doubled when the owner has both of the colour."""
        if self.owners[self.setup.edition.twins[space]] == owner:
            return self.pay(self.seat, owner, 2 * price, "double-fee", space)
        return self.pay(self.seat, owner, price, "fee", space)

    def collect(self, payer: Party, amount: int, reason: Debt, space: int) -> None:
        self.cash[self.seat] += amount
        if payer == "loose-change":
            self.loose_change -= amount
        self.events.append(_paid(payer, self.seat, amount, amount, reason, space))

    def place_booth(self, space: int) -> None:
        owners, booths_left = [*self.owners], [*self.booths_left]
        replaced = owners[space]
        if replaced is not None:
            booths_left[replaced] += 1
        owners[space] = self.seat
        booths_left[self.seat] -= 1
        self.owners, self.booths_left = tuple(owners), tuple(booths_left)
        self.events.append(_placed(self.seat, space, replaced))

    def ask(self, question: Question, spaces: tuple[int, ...], price: int = 0) -> None:
        self.due, self.choice = "answer", _choice(question, spaces, price)

    def offer_booth(self, question: Question, spaces: tuple[int, ...], price: int) -> None:
        self.ask(question, spaces, price)
        self.events.append(_offered(self.seat, spaces, price))

    def do_nothing(self, reason: Lull) -> None:
        self.events.append(_nothing(self.seat, self.position[self.seat], reason))

    def begin_turn(self, seat: int) -> None:
        self.due, self.seat, self.has_drawn = "first-roll", seat, False
        self.events.append(_turn_began(seat, self.turns // self.setup.seats + 1))

    def end_game(self, reason: Ending, winners: tuple[int, ...], bankrupt: int | None) -> None:
        self.ending = events.GameOver(reason, winners, bankrupt)
        self.due, self.dice, self.choice = "nothing", (), None
        self.events.append(self.ending)


def leaders(scores: Mapping[int, int]) -> tuple[int, ...]:
    """The seats with the highest score."""
    most = max(scores.values())
    return tuple(seat for seat, score in scores.items() if score == most)
