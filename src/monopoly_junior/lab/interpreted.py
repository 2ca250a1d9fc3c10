"""The Python back end: the engine plays, and its events are counted."""

import time
from array import array
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from monopoly_junior.engine.bots import Bot, bot_action
from monopoly_junior.engine.rules import step
from monopoly_junior.engine.rules.actions import ROLLS, Action, Close
from monopoly_junior.engine.rules.table import Setup, Table, out_of_turns, set_table
from monopoly_junior.events import Event, Moved, Paid
from monopoly_junior.lab.bot_specs import bot_maker, naming_faults
from monopoly_junior.lab.jobs import Batch, Job
from monopoly_junior.lab.luck import Luck, key_of
from monopoly_junior.lab.outcomes import Outcomes
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.tally import WHOLE_WIN, Tally
from monopoly_junior.lab.whereabouts import GAME, NOBODY, PLAN, SEAT, Whereabouts, blank_whereabouts
from monopoly_junior.language.errors import at

Apply: TypeAlias = Callable[[Table, Action], tuple[Table, list[Event]]]


class Interpreter:
    """One worker, which does the jobs of any of a run's plans."""

    def __init__(self, plans: Sequence[Plan], whereabouts: Whereabouts) -> None:
        self._plans, self._whereabouts = plans, whereabouts

    def load_bots(self) -> None:
        """Imports and makes each once, so that a faulty one is refused before any game."""
        seen: set[int] = set()
        for place, plan in enumerate(self._plans):
            for seat, spec in enumerate(plan.bots):
                if id(spec) not in seen:
                    seen.add(id(spec))
                    self._whereabouts[PLAN], self._whereabouts[SEAT] = place, seat
                    with at("key", key="bots"):
                        bot_maker(spec)()
        self._whereabouts[SEAT] = NOBODY

    def do(self, job: Job) -> Batch:
        began, plan = time.perf_counter(), self._plans[job.plan]
        self._whereabouts[PLAN] = job.plan
        engine = Interpreted(plan, self._whereabouts)
        tally, outcomes = Tally(), Outcomes(job.games.start + 1, plan.seats, array("q"))
        for number in job.games:
            with at("game", number=number + 1):
                engine.play_game(number, tally, outcomes if job.each else None)
        return Batch(job.plan, job.games, tally, outcomes, time.perf_counter() - began)


class Interpreted:
    """Every action goes through `apply`, which may be one that also writes it down."""

    def __init__(
        self, plan: Plan, whereabouts: Whereabouts | None = None, apply: Apply = step.apply
    ) -> None:
        self._plan, self._key, self._luck = plan, key_of(plan.seed), Luck()
        self._whereabouts, self._apply = whereabouts or blank_whereabouts(), apply
        self._makers = [bot_maker(spec) for spec in plan.bots]

    def play_game(self, number: int, tally: Tally, outcomes: Outcomes | None = None) -> Table:
        """Adds a game to the tally, and gives the table as it stood at the end."""
        plan, luck, apply = self._plan, self._luck, self._apply
        luck.begin_game(self._key, number)
        table = self._open()
        starter, bots, unfinished = table.seat, self._new_bots(number), False
        landings, earnings = tally.landings, tally.earnings
        while not table.ending:
            if out_of_turns(table, plan.max_turns):
                unfinished = True
                table, events = apply(table, Close())
            elif table.choice:
                table, events = self._choose(bots[table.seat], table)
            else:
                table, events = apply(table, ROLLS[luck.roll()])
            for event in events:
                if type(event) is Moved:
                    landings[event.space] += 1
                elif type(event) is Paid and event.reason in ("fee", "double-fee"):
                    earnings[event.space] += event.amount
        tally.unfinished += unfinished
        tally.lengths[table.turns] += 1
        for winner in table.ending.winners:
            share = WHOLE_WIN // len(table.ending.winners)
            tally.seat_wins[winner] += share
            tally.place_wins[(winner - starter) % plan.seats] += share
        if outcomes:
            outcomes.add(table.turns, unfinished, starter, table.ending.winners, table.cash)
        return table

    def _new_bots(self, number: int) -> list[Bot]:
        self._whereabouts[GAME], bots = number + 1, []
        for seat, make in enumerate(self._makers):
            self._whereabouts[SEAT] = seat
            bots.append(make())
        self._whereabouts[SEAT] = NOBODY
        return bots

    def _choose(self, bot: Bot, table: Table) -> tuple[Table, list[Event]]:
        try:
            self._whereabouts[SEAT] = table.seat
            action = bot_action(bot, table, self._luck)
            self._whereabouts[SEAT] = NOBODY
            return self._apply(table, action)
        except (Exception, SystemExit):
            # Entered only now, because a context manager would cost as much as the move.
            with naming_faults(self._plan.bots[table.seat]):
                raise

    def _open(self) -> Table:
        plan, deck = self._plan, list[str]()
        for card in plan.edition.deck:
            place = self._luck.below(len(deck) + 1)
            deck.append(card)
            deck[-1], deck[place] = deck[place], card
        # The starter is drawn, so that no seat is favoured. In the park she rolls the only six.
        starter = self._luck.below(plan.seats)
        setup = Setup(plan.edition, plan.rules, plan.seats, tuple(deck))
        if not plan.edition.ruleset.rolls_to_start:
            return set_table(replace(setup, first=starter))
        table = set_table(setup)
        for seat in range(plan.seats):
            table, _ = self._apply(table, ROLLS[-1 if seat == starter else 0])
        return table
