"""Which bot a worker is waiting for. It is a few numbers, so that another process can read them."""

from array import array
from collections.abc import MutableSequence, Sequence
from typing import TypeAlias

from monopoly_junior.lab.bot_specs import is_built_in, label_of
from monopoly_junior.lab.plan import Plan, game_number

Whereabouts: TypeAlias = MutableSequence[int]

# GAME counts from 1, and is LOADING before the first. SEAT is NOBODY while the engine works.
PLAN, GAME, SEAT = range(3)
LOADING, NOBODY = 0, -1


def blank_whereabouts() -> Whereabouts:
    return array("q", (0, LOADING, NOBODY))


def told(whereabouts: Whereabouts, plans: Sequence[Plan]) -> str | None:
    """Only of a user's bot, since ours do not hang."""
    plan, game, seat = whereabouts
    if seat == NOBODY or is_built_in(bot := plans[plan].bots[seat]):
        return None
    when = "to load" if game == LOADING else f"in game {game_number(plans, plan, game - 1)}"
    return f"It was waiting for the bot {label_of(bot)} {when}."
