"""What a simulation is to play."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike

from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.reader import find_edition
from monopoly_junior.engine.players import CARS, LEAST_PLAYERS
from monopoly_junior.engine.rules.house_rules import HouseRules, house_rules_from_json
from monopoly_junior.lab.bot_specs import BotSpec, as_tuple, check_built_in, has_kernel
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks

MAX_TURNS = 100_000


@dataclass(frozen=True)
class Plan:
    edition: Edition
    rules: HouseRules
    bots: tuple[BotSpec, ...]
    max_turns: int
    seed: int

    @property
    def seats(self) -> int:
        return len(self.bots)

    @property
    def has_kernel(self) -> bool:
        return all(map(has_kernel, self.bots))


def game_number(plans: Sequence[Plan], place: int, game: int) -> int:
    """As users know it, from 1. A run's plans all play their game 0, then their game 1."""
    return game * len(plans) + place + 1


def checked_plan(
    players: int,
    edition: str | PathLike[str] = "classic",
    rules: Mapping[str, object] | None = None,
    max_turns: int = 1000,
    bots: BotSpec | Sequence[BotSpec] = "random",
    seed: int | None = None,
) -> Plan:
    with at("key", key="players"):
        players = checks.whole_number(players, LEAST_PLAYERS, len(CARS))
    with at("key", key="max_turns"):
        max_turns = checks.whole_number(max_turns, 1, MAX_TURNS)
    seed = checks.plain_int(seed)
    if seed is not None and type(seed) is not int:
        with at("key", key="seed"):
            checks.whole_number(seed, 0)
    board = find_edition(edition)
    house_rules = house_rules_from_json({} if rules is None else rules, players, board.ruleset)
    seed = secrets.randbits(32) if seed is None else seed
    return Plan(board, house_rules, _line_up(bots, players), max_turns, seed)


def _line_up(bots: BotSpec | Sequence[BotSpec], seats: int) -> tuple[BotSpec, ...]:
    listed = as_tuple(bots)
    with at("key", key="bots"):
        if len(listed) not in (1, seats):
            raise MalformedInput("bot_for_each", needed=seats, count=len(listed))
        check_built_in(listed)
    return listed * (seats // len(listed))
