"""Computer players."""

from random import Random
from typing import Protocol

from monopoly_junior.engine.editions.model import BOARD_SIZE
from monopoly_junior.engine.rules.actions import ROLLS, Action
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.engine.state import State, state_of


class Bot(Protocol):
    def choose(self, state: State, rng: Random, /) -> int | None:
        """One of `state.choices`, or None to decline. Any luck should come from `rng`."""


class RandomBot:
    """Picks evenly among the spaces offered, and never declines."""

    def choose(self, state: State, rng: Random) -> int | None:
        choices = state.choices
        return choices[int(rng.random() * len(choices))] if len(choices) > 1 else choices[0]


class GentleBot:
    """Never takes anyone's booth away."""

    def choose(self, state: State, rng: Random) -> int | None:
        return next((space for space in state.choices if space not in state.owners), None)


class SharpBot:
    """Takes every free booth: of two, the richer owner's, or else the busier.

    It buys what has time to pay for itself, if that leaves it a reserve. It never buys just to
    block another's pair. The numbers were tuned by simulation.
    """

    RESERVE = 3
    # A booth earns its price back in about so many turns, or half as many if it makes a pair.
    PAYBACK_TURNS = 20

    def choose(self, state: State, rng: Random) -> int | None:
        if state.asks == "purchase":
            return state.choices[0] if self._worth_buying(state, state.choices[0]) else None

        def worth(space: int) -> tuple[int, int, int]:
            owner = state.owners.get(space)
            owner_cash = 0 if owner is None else state.cash[owner]
            return owner_cash, state.edition.deck.count(f"go-to:{space}"), state.fee(space)

        return max(state.choices, key=worth)

    def _worth_buying(self, state: State, space: int) -> bool:
        seat, closing_round = state.to_move, state.rules.closing_round
        assert seat is not None
        makes_pair = state.owners.get(state.edition.twins[space]) == seat
        payback = self.PAYBACK_TURNS // 2 if makes_pair else self.PAYBACK_TURNS
        too_late = closing_round and closing_round * len(state.cash) - state.turns < payback
        return state.cash[seat] - state.price >= self.RESERVE and not too_late


BOTS: dict[str, Bot] = {"random": RandomBot(), "gentle": GentleBot(), "sharp": SharpBot()}
# The one that a child meets, unless another is chosen.
DEFAULT_BOT = "gentle"


def roll_die(rng: Random) -> Action:
    return ROLLS[rng.randrange(len(ROLLS))]


def bot_action(bot: Bot, table: Table, rng: Random) -> Action:
    if not table.choice:
        return roll_die(rng)
    space = bot.choose(state_of(table), rng)
    if space is None and table.dice:
        # A bot that knows only of booths may decline. By its first die, it moves as with one.
        space = (table.position[table.seat] + table.dice[0]) % BOARD_SIZE
    return table.choice.question.answer(space)
