"""Who sits where. A seating is one line-up in one seat order, and each plays every deal."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, permutations, product
from math import perm
from os import PathLike
from typing import TypeAlias

from monopoly_junior.lab.bot_specs import BotSpec, as_tuple, check_built_in, label_of
from monopoly_junior.lab.plan import Plan, checked_plan
from monopoly_junior.language.errors import MalformedInput, at

MAX_BOTS = 100
MAX_SEATINGS = 50_000

# The bots, or the bots by the names that they are to go by.
Entries: TypeAlias = BotSpec | Sequence[BotSpec] | Mapping[str, BotSpec]
# For each seat, the number of the bot that has it.
Seating: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Schedule:
    """`plan` has all that the games share, which is all but its bots."""

    plan: Plan
    bots: tuple[BotSpec, ...]
    names: tuple[str, ...]
    seatings: tuple[Seating, ...]

    def plans(self) -> list[Plan]:
        line_ups = (tuple(self.bots[bot] for bot in seating) for seating in self.seatings)
        return [replace(self.plan, bots=bots) for bots in line_ups]


def checked_schedule(
    players: int,
    edition: str | PathLike[str],
    rules: Mapping[str, object] | None,
    max_turns: int,
    bots: Entries,
    seed: int | None,
) -> Schedule:
    plan = checked_plan(players, edition, rules, max_turns, seed=seed)
    names, specs = _entered(bots)
    with at("key", key="bots"):
        most = most_bots(plan.seats)
        if not 1 <= len(specs) <= most:
            raise MalformedInput("tournament_size", most=most, players=plan.seats, count=len(specs))
        check_built_in(specs)
    return Schedule(plan, specs, _told_apart(names), seatings(len(specs), plan.seats))


def most_bots(seats: int) -> int:
    return max(bots for bots in range(MAX_BOTS + 1) if perm(bots, seats) <= MAX_SEATINGS)


def seatings(bots: int, seats: int) -> tuple[Seating, ...]:
    """No bot sits twice, unless there are too few. Then all play, and share out the seats."""
    if bots >= seats:
        return tuple(permutations(range(bots), seats))
    return tuple(each for each in product(range(bots), repeat=seats) if len(set(each)) == bots)


def _entered(bots: Entries) -> tuple[list[str], tuple[BotSpec, ...]]:
    if isinstance(bots, Mapping):
        return list(map(str, bots)), tuple(bots.values())
    specs = as_tuple(bots)
    return list(map(label_of, specs)), specs


def _told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """The second `sharp` is `sharp #2`."""
    taken: list[str] = []
    for name in names:
        numbered = (f"{name} #{number}" if number > 1 else name for number in count(1))
        taken.append(next(each for each in numbered if each not in taken))
    return tuple(taken)
