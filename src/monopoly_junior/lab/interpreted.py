"""The Python back end: the engine plays, and its events are counted."""

import time
from array import array
from collections.abc import Sequence

from monopoly_junior.engine.bots import Bot, bot_action
from monopoly_junior.engine.rules.actions import ROLLS, Action, Close
from monopoly_junior.engine.rules.draft import Draft
from monopoly_junior.engine.rules.step import PLAYS, act
from monopoly_junior.engine.rules.table import TURN_IS_DUE, Setup, Table, set_table
from monopoly_junior.events import Event, Moved, Paid
from monopoly_junior.lab.bot_specs import bot_maker, naming_faults
from monopoly_junior.lab.jobs import Batch, Job
from monopoly_junior.lab.luck import Luck, key_of
from monopoly_junior.lab.outcomes import Outcomes
from monopoly_junior.lab.plan import Plan, game_number
from monopoly_junior.lab.tally import WHOLE_WIN, Tally
from monopoly_junior.lab.whereabouts import GAME, NOBODY, PLAN, SEAT, Whereabouts, blank_whereabouts
from monopoly_junior.language.errors import at

# Events are counted and dropped in lots, so that an endless game does not fill memory.
_MOST_EVENTS = 10_000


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
            with at("game", number=game_number(self._plans, job.plan, number)):
                engine.play_game(number, tally, outcomes if job.each else None)
        return Batch(job.plan, job.games, tally, outcomes, time.perf_counter() - began)


class Interpreted:
    """`setup` and `actions` are those of the latest game, as far as it got."""

    def __init__(self, plan: Plan, whereabouts: Whereabouts | None = None) -> None:
        self._plan, self._key, self._luck = plan, key_of(plan.seed), Luck()
        self._whereabouts = whereabouts or blank_whereabouts()
        self.setup: Setup | None = None
        self.actions: list[Action] = []
        self._makers = [bot_maker(spec) for spec in plan.bots]

    def play_game(self, number: int, tally: Tally, outcomes: Outcomes | None = None) -> Table:
        """Adds a game to the tally, and gives the table as it stood at the end."""
        plan = self._plan
        self._luck.begin_game(self._key, number)
        draft = self._open()
        starter, bots, unfinished = draft.seat, self._new_bots(number), False
        roll, faces = PLAYS[draft.setup.ruleset_name].roll, self._luck.faces
        actions, events, max_turns = self.actions, draft.events, plan.max_turns
        while not draft.ending:
            if draft.turns >= max_turns and draft.due in TURN_IS_DUE:
                unfinished = True
                self._act(draft, Close())
            elif draft.choice:
                self._choose(bots[draft.seat], draft)
            else:
                # Most actions are rolls, and this one is known to be legal.
                face = next(faces)
                roll(draft, face)
                actions.append(ROLLS[face - 1])
            if len(events) > _MOST_EVENTS:
                _count(events, tally)
        _count(events, tally)
        table, winners = draft.freeze(), draft.ending.winners
        tally.unfinished += unfinished
        tally.lengths[table.turns] += 1
        for winner in winners:
            share = WHOLE_WIN // len(winners)
            tally.seat_wins[winner] += share
            tally.place_wins[(winner - starter) % plan.seats] += share
        if outcomes:
            outcomes.add(table.turns, unfinished, starter, winners, table.cash)
        return table

    def _new_bots(self, number: int) -> list[Bot]:
        self._whereabouts[GAME], bots = number + 1, []
        for seat, make in enumerate(self._makers):
            self._whereabouts[SEAT] = seat
            bots.append(make())
        self._whereabouts[SEAT] = NOBODY
        return bots

    def _choose(self, bot: Bot, draft: Draft) -> None:
        try:
            self._whereabouts[SEAT] = draft.seat
            action = bot_action(bot, draft.freeze(), self._luck)
            self._whereabouts[SEAT] = NOBODY
            self._act(draft, action)
        except (Exception, SystemExit):
            # Entered only now, because a context manager would cost as much as the move.
            with naming_faults(self._plan.bots[draft.seat]):
                raise

    def _act(self, draft: Draft, action: Action) -> None:
        act(draft, action)
        self.actions.append(action)

    def _open(self) -> Draft:
        plan, deck = self._plan, list[str]()
        for card in plan.edition.deck:
            place = self._luck.below(len(deck) + 1)
            deck.append(card)
            deck[-1], deck[place] = deck[place], card
        # The starter is drawn, so that no seat is favoured. In the park she rolls the only six.
        starter = self._luck.below(plan.seats)
        first = 0 if plan.edition.ruleset.rolls_to_start else starter
        self.setup, self.actions = (
            Setup(plan.edition, plan.rules, plan.seats, tuple(deck), first),
            [],
        )
        draft = Draft(set_table(self.setup))
        if plan.edition.ruleset.rolls_to_start:
            for seat in range(plan.seats):
                self._act(draft, ROLLS[-1 if seat == starter else 0])
        return draft


def _count(events: list[Event], tally: Tally) -> None:
    """Adds the events to the tally, and empties the list."""
    landed, earnings = [], tally.earnings
    for event in events:
        if type(event) is Moved:
            landed.append(event.space)
        elif type(event) is Paid and event.reason in ("fee", "double-fee"):
            earnings[event.space] += event.amount
    tally.landings.update(landed)
    events.clear()
