"""Robots play a park, to tell its maker what its games are like.

Play is measured in drives and not in turns, since with many railroads one turn can be very long.
A drive takes a few actions, and draws each card once at most, so the limit on drives bounds the
work of any park.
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
from monopoly_junior.events import BoothOffered, DiceOffered, Event, Moved, Paid

# In the classic park this is close to the ten seconds a turn that docs/odds.md reckons with.
DRIVE_SECONDS = 8
# A question that a house rule adds: which die, or whether to buy. One tap throws both dice.
CHOICE_SECONDS = 4
LONGEST_MINUTES = 60


@dataclass
class TriedGame:
    """`earnings` are the fees by space. `card_money` is what cards gave, less what they took.

    One that `closed` ended with the closing round, and not for want of money.
    """

    ended: bool = False
    closed: bool = False
    rounds: int = 0
    seconds: int = 0
    events: int = 0
    card_money: int = 0
    earnings: Counter[int] = field(default_factory=Counter)

    def note(self, event: Event) -> None:
        self.events += 1
        if type(event) is Moved:
            self.seconds += DRIVE_SECONDS
        elif type(event) is DiceOffered or (type(event) is BoothOffered and event.price):
            self.seconds += CHOICE_SECONDS
        elif type(event) is Paid and event.reason in ("fee", "double-fee"):
            self.earnings[event.space] += event.amount
        elif type(event) is Paid and event.reason == "card":
            self.card_money += event.amount if event.payer == "bank" else -event.amount


def trying(
    edition: Edition, seats: int, seed: int, rules: object
) -> Generator[None, None, TriedGame]:
    """Plays one game, to its end or for LONGEST_MINUTES. It pauses after each action."""
    rng, bot, game = Random(seed), RandomBot(), TriedGame()
    table = set_table(new_setup(edition, rules, seats, rng))
    while not table.ending and game.seconds < 60 * LONGEST_MINUTES:
        table, events = apply(table, bot_action(bot, table, rng))
        for event in events:
            game.note(event)
        yield
    game.ended, game.rounds = bool(table.ending), round_of(table)
    game.closed = table.ending is not None and table.ending.reason == "closing-round"
    return game
