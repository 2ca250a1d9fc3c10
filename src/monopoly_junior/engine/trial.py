"""Robots play a park by the box, to tell its maker what its games are like.

Play is measured in drives and not in turns, since with many railroads one turn can be very long.
A drive draws each card once at most, so the limit on drives bounds the work of any park.
"""

from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass, field
from random import Random

from monopoly_junior.engine.bots import RandomBot, bot_action
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.record import new_setup
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import round_of, set_table
from monopoly_junior.events import Event, Moved, Paid

# In the classic park this is close to the ten seconds a turn that docs/odds.md reckons with.
DRIVE_SECONDS = 8
LONGEST_MINUTES = 60


@dataclass
class TriedGame:
    """`earnings` are the fees by space. `card_money` is what cards gave, less what they took."""

    ended: bool = False
    rounds: int = 0
    seconds: int = 0
    events: int = 0
    card_money: int = 0
    earnings: Counter[int] = field(default_factory=Counter)

    def note(self, event: Event) -> None:
        self.events += 1
        if type(event) is Moved:
            self.seconds += DRIVE_SECONDS
        elif type(event) is Paid and event.reason in ("fee", "double-fee"):
            self.earnings[event.space] += event.amount
        elif type(event) is Paid and event.reason == "card":
            self.card_money += event.amount if event.payer == "bank" else -event.amount


def trying(edition: Edition, seats: int, seed: int) -> Generator[None, None, TriedGame]:
    """Plays one game, to its end or for LONGEST_MINUTES. It pauses after each action."""
    rng, bot, game = Random(seed), RandomBot(), TriedGame()
    table = set_table(new_setup(edition, {}, seats, rng))
    while not table.ending and game.seconds < 60 * LONGEST_MINUTES:
        table, events = apply(table, bot_action(bot, table, rng))
        for event in events:
            game.note(event)
        yield
    game.ended, game.rounds = bool(table.ending), round_of(table)
    return game
