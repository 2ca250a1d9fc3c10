"""The Python back end: the engine plays, and its events are counted."""

from dataclasses import replace

from monopoly_junior.engine.bots import Bot, bot_action
from monopoly_junior.engine.rules.actions import ROLLS, Close
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import Setup, Table, out_of_turns, set_table
from monopoly_junior.events import Event, Moved, Paid
from monopoly_junior.lab.bot_specs import bot_maker, naming_faults
from monopoly_junior.lab.luck import Luck, key_of
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.tally import WHOLE_WIN, Tally
from monopoly_junior.language.errors import at


class Interpreted:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._key, self._luck = plan, key_of(plan.seed), Luck()
        self._makers = [bot_maker(spec) for spec in plan.bots]

    def play(self, games: range) -> Tally:
        tally = Tally()
        for number in games:
            with at("game", number=number + 1):
                self.play_game(number, tally)
        return tally

    def play_game(self, number: int, tally: Tally) -> Table:
        """Adds a game to the tally, and gives the table as it stood at the end."""
        plan, luck = self._plan, self._luck
        luck.begin_game(self._key, number)
        table = self._open()
        starter, bots = table.seat, [make() for make in self._makers]
        landings, earnings = tally.landings, tally.earnings
        while not table.ending:
            if out_of_turns(table, plan.max_turns):
                tally.unfinished += 1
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
        tally.lengths[table.turns] += 1
        for winner in table.ending.winners:
            share = WHOLE_WIN // len(table.ending.winners)
            tally.seat_wins[winner] += share
            tally.place_wins[(winner - starter) % plan.seats] += share
        return table

    def _choose(self, bot: Bot, table: Table) -> tuple[Table, list[Event]]:
        try:
            return apply(table, bot_action(bot, table, self._luck))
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
            table, _ = apply(table, ROLLS[-1 if seat == starter else 0])
        return table
