"""Computer players."""

from random import Random
from typing import Protocol

from monopoly_junior.rules.actions import ROLLS, Action, Booth
from monopoly_junior.rules.table import Table
from monopoly_junior.state import State, state_of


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
    """Completes its pairs, breaks up others', and goes after the leader."""

    RESERVE = 3

    def choose(self, state: State, rng: Random) -> int | None:
        seat = state.to_move
        assert seat is not None
        if state.price and state.cash[seat] - state.price < self.RESERVE:
            return None

        def worth(space: int) -> tuple[bool, bool, int, int]:
            owner = state.owners.get(space)
            twin_owner = state.owners.get(state.edition.twins[space])
            victim_cash = 0 if owner is None else state.cash[owner]
            return twin_owner == seat, twin_owner is not None, victim_cash, state.fee(space)

        return max(state.choices, key=worth)


BOTS: dict[str, Bot] = {"random": RandomBot(), "gentle": GentleBot(), "sharp": SharpBot()}


def roll_die(rng: Random) -> Action:
    return ROLLS[rng.randrange(6)]


def bot_action(bot: Bot, table: Table, rng: Random) -> Action:
    return Booth(bot.choose(state_of(table), rng)) if table.choices else roll_die(rng)
