"""A game's actions, in chapters so that no command costs more in a long game."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from monopoly_junior.engine import banknotes
from monopoly_junior.engine.banknotes import Handover, Notes, Wallets
from monopoly_junior.engine.rules.actions import Action
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import Setup, Table, set_table
from monopoly_junior.events import Drew, Event, Moved, Paid

CHAPTER_LENGTH = 32
# No screen shows a payment from further back.
RECENT_CHAPTERS = 8


class Moment(NamedTuple):
    """The game between two actions. `visited` has the spaces that each seat has landed on."""

    version: int
    table: Table
    wallets: Wallets
    payments: int
    visited: tuple[frozenset[int], ...]


class Payment(NamedTuple):
    number: int
    paid: Paid
    before: Wallets
    handover: Handover


class Step(NamedTuple):
    """What one action did, and the moment that it led to. `payments` are by index in `events`."""

    events: list[Event]
    payments: Mapping[int, Payment]
    moment: Moment
    before: Moment

    @property
    def counted_move(self) -> Moved | None:
        """The one that a child hops herself: by a roll, or by the steps that she chose."""
        choice = self.before.table.choice
        is_stepping = choice is not None and choice.question.asks in ("up-to", "step-or-card")
        for event in self.events:
            if isinstance(event, Drew):
                break
            if isinstance(event, Moved):
                return event if event.by == "roll" or is_stepping else None
        return None


class Chapter(NamedTuple):
    start: Moment
    actions: tuple[Action, ...]


class History(NamedTuple):
    """It never changes, so any thread may read it, and a refused command leaves no trace.

    `notes` holds the banknotes that people chose, by the number of the payment.
    """

    chapters: tuple[Chapter, ...]
    now: Moment
    notes: Mapping[int, Notes]

    @classmethod
    def begin(cls, setup: Setup) -> "History":
        table = set_table(setup)
        start = Moment(0, table, banknotes.deal_for(table), 0, (frozenset(),) * len(table.cash))
        return cls((Chapter(start, ()),), start, {})

    @property
    def start(self) -> Moment:
        return self.chapters[0].start

    def then(self, action: Action) -> tuple["History", Step]:
        step = self._step(self.now, action)
        start, actions = self.chapters[-1]
        chapters = (*self.chapters[:-1], Chapter(start, (*actions, action)))
        if step.moment.version % CHAPTER_LENGTH == 0:
            chapters += (Chapter(step.moment, ()),)
        return History(chapters, step.moment, self.notes), step

    def extended(self, actions: Iterable[Action]) -> "History":
        # Only the last chapter is carried along, or each action would copy them all.
        *whole, last = self.chapters
        ending = self._replace(chapters=(last,))
        for action in actions:
            ending, _ = ending.then(action)
            if len(ending.chapters) > 1:
                whole.append(ending.chapters[0])
                ending = ending._replace(chapters=ending.chapters[1:])
        return ending._replace(chapters=(*whole, *ending.chapters))

    def is_recent(self, payment: int) -> bool:
        """Whether notes may still be chosen for it, since that folds all that follows again."""
        return len(self.chapters) - self._chapter_with_payment(payment) <= RECENT_CHAPTERS

    def with_notes(self, chosen: Mapping[int, Notes]) -> "History":
        """Every wallet from the earliest of these payments on may differ, so it is folded again."""
        if not chosen:
            return self
        index = self._chapter_with_payment(min(chosen))
        start = self.chapters[index].start
        earlier = (*self.chapters[:index], Chapter(start, ()))
        rewound = History(earlier, start, {**self.notes, **chosen})
        return rewound.extended(self.actions_since(start.version))

    def actions_since(self, version: int) -> list[Action]:
        index, skipped = divmod(version, CHAPTER_LENGTH)
        return [action for _, actions in self.chapters[index:] for action in actions][skipped:]

    def steps_since(self, version: int) -> Iterator[Step]:
        if version < self.now.version:
            replayed = self._replay(version // CHAPTER_LENGTH)
            yield from (step for step in replayed if step.moment.version > version)

    def steps_back_from(self, version: int) -> Iterator[Step]:
        """The latest first."""
        version = min(version, self.now.version)
        while version:
            chapter, before = divmod(version - 1, CHAPTER_LENGTH)
            yield from reversed([*islice(self._replay(chapter), before + 1)])
            version -= before + 1

    def step_to(self, version: int) -> Step | None:
        return next(self.steps_since(version - 1), None) if version > 0 else None

    def payment(self, number: int) -> Payment | None:
        steps = self._replay(self._chapter_with_payment(number))
        payments = (payment for step in steps for payment in step.payments.values())
        return next((payment for payment in payments if payment.number == number), None)

    def wallets_after(self, payments: int) -> Wallets:
        following = self.payment(payments)
        return following.before if following else self.now.wallets

    def _chapter_with_payment(self, number: int) -> int:
        return bisect_right(self.chapters, number, key=lambda chapter: chapter.start.payments) - 1

    def _replay(self, first_chapter: int) -> Iterator[Step]:
        for moment, actions in self.chapters[first_chapter:]:
            for action in actions:
                yield (step := self._step(moment, action))
                moment = step.moment

    def _step(self, moment: Moment, action: Action) -> Step:
        table, events = apply(moment.table, action)
        wallets, number, visited = moment.wallets, moment.payments, moment.visited
        payments: dict[int, Payment] = {}
        for index, event in enumerate(events):
            if isinstance(event, Paid):
                after, handover = banknotes.settle(wallets, event, self.notes.get(number))
                payments[index] = Payment(number, event, wallets, handover)
                wallets, number = after, number + 1
            elif isinstance(event, Moved) and event.space not in visited[seat := event.seat]:
                visited = (*visited[:seat], visited[seat] | {event.space}, *visited[seat + 1 :])
        following = Moment(moment.version + 1, table, wallets, number, visited)
        return Step(events, payments, following, moment)
