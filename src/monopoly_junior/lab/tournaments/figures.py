"""The figures of a tournament, which the report and the terminal show."""

from dataclasses import dataclass, field

from monopoly_junior.lab.figures import Interval
from monopoly_junior.lab.plan import Plan


@dataclass(frozen=True, kw_only=True)
class Standing:
    bot: str
    rank: int
    rank_interval: tuple[int, int]
    win_rate: float
    win_rate_interval: Interval


@dataclass(frozen=True, kw_only=True)
class Pair:
    """`bot` ranks no lower than `rival`."""

    bot: str
    rival: str
    lead: float
    lead_interval: Interval
    told_apart: bool
    always_level: bool
    head_to_head: float | None
    head_to_head_interval: Interval | None


@dataclass(frozen=True, kw_only=True)
class Figures:
    players: int
    deals: int
    seatings: int
    games: int
    standings: tuple[Standing, ...]
    pairs: tuple[Pair, ...] = field(repr=False)
    mean_turns: float
    unfinished: float
    seed: int
    seconds: float = field(compare=False)
    backend: str = field(compare=False)
    workers: int = field(compare=False)
    _plan: Plan = field(repr=False, compare=False)
