"""What a simulation found."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, fields
from itertools import accumulate
from math import sqrt

from monopoly_junior.lab.bot_specs import label_of
from monopoly_junior.lab.figures import Figures, Interval
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.report import page
from monopoly_junior.lab.tally import WHOLE_WIN, Tally

PERCENTILES = (5, 25, 50, 75, 90, 95, 99)
_Z_95 = 1.959964


@dataclass(frozen=True, kw_only=True)
class Results(Figures):
    """Its attributes are the keys of `simulate --json`, which docs/lab.md lists."""

    def to_json(self) -> dict[str, object]:
        return {f.name: _plain(getattr(self, f.name)) for f in fields(self) if f.name != "_plan"}

    def to_html(self) -> str:
        """One page that needs no other file."""
        return page(self)


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(key): item for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def interval(rate: float, games: int) -> Interval:
    """Wilson's, at 95%. Shared wins only lessen the variance, so it errs on the wide side."""
    pull = _Z_95**2 / games
    spread = sqrt(pull * rate * (1 - rate) + pull**2 / 4)
    low, high = ((rate + pull / 2 + side * spread) / (1 + pull) for side in (-1, 1))
    return max(0.0, min(low, rate)), min(1.0, max(high, rate))


def results_of(plan: Plan, tally: Tally, seconds: float, backend: str, workers: int) -> Results:
    lengths = dict(sorted(tally.lengths.items()))
    turns, ended_by = list(lengths), list(accumulate(lengths.values()))
    games, board = ended_by[-1], range(len(plan.edition.spaces))
    percentiles = {p: turns[bisect_left(ended_by, -(-games * p // 100))] for p in PERCENTILES}
    by_place, by_seat = (
        tuple(wins[index] / (WHOLE_WIN * games) for index in range(plan.seats))
        for wins in (tally.place_wins, tally.seat_wins)
    )
    return Results(
        games=games,
        win_rate=by_place,
        win_rate_interval=tuple(interval(rate, games) for rate in by_place),
        bots=tuple(map(label_of, plan.bots)),
        player_win_rate=by_seat,
        player_win_rate_interval=tuple(interval(rate, games) for rate in by_seat),
        mean_turns=sum(length * count for length, count in lengths.items()) / games,
        median_turns=percentiles[50],
        turn_percentiles=percentiles,
        unfinished=tally.unfinished / games,
        landings=tuple(tally.landings[space] / games for space in board),
        earnings=tuple(tally.earnings[space] / games for space in board),
        lengths=lengths,
        seed=plan.seed,
        seconds=seconds,
        backend=backend,
        workers=workers,
        _plan=plan,
    )
