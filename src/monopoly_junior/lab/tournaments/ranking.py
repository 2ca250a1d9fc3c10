"""What a tournament found."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from itertools import combinations
from math import comb

from monopoly_junior.lab.tally import WHOLE_WIN
from monopoly_junior.lab.tournaments.figures import Figures, Pair, Standing
from monopoly_junior.lab.tournaments.intervals import Estimate, Sums
from monopoly_junior.lab.tournaments.report import page
from monopoly_junior.lab.tournaments.schedule import Schedule
from monopoly_junior.lab.tournaments.scores import Scores


@dataclass(frozen=True, kw_only=True)
class Ranking(Figures):
    """Its attributes are the keys of `tournament --json`, which docs/tournaments.md lists."""

    def to_json(self) -> dict[str, object]:
        found = {f.name: getattr(self, f.name) for f in fields(self) if f.name != "_plan"}
        return found | {key: list(map(_plain, found[key])) for key in ("standings", "pairs")}

    def to_html(self) -> str:
        """One page that needs no other file."""
        return page(self)


def _plain(row: Standing | Pair) -> dict[str, object]:
    return {key: list(v) if isinstance(v, tuple) else v for key, v in asdict(row).items()}


class _Judge:
    """Turns the scores into figures. Every bot has as many seats and games as any other."""

    def __init__(self, schedule: Schedule, scores: Scores) -> None:
        self._names, self._scores = schedule.names, scores
        self._bots, self._players = len(schedule.bots), schedule.plan.seats
        games, at_table = len(schedule.seatings), min(self._bots, self._players)
        self._seats = games * self._players // self._bots
        self._games = games * at_table // self._bots
        self._games_together = self._games * (at_table - 1) // max(self._bots - 1, 1)
        # The most that a bot can win in one deal.
        self._most = WHOLE_WIN * self._games

    def pair(self, bot: int, rival: int) -> Pair:
        overall = _of(self._scores.overall, bot, rival)
        limits, claims = (-self._most, self._most), comb(self._bots, 2)
        lead = self._as_rate(overall.mean(1, -1, limits, claims))
        duel = _of(self._scores.face_to_face, bot, rival).share(WHOLE_WIN * self._games_together)
        return Pair(
            bot=self._names[bot],
            rival=self._names[rival],
            lead=lead.value,
            lead_interval=lead.interval,
            told_apart=lead.interval[0] > 0,
            always_level=overall.xx + overall.yy == 2 * overall.xy,
            head_to_head=duel.value if duel else None,
            head_to_head_interval=duel.interval if duel else None,
        )

    def standing(self, bot: int, clear: list[Pair]) -> Standing:
        name, wins, rate = self._names[bot], self._scores.wins, self._win_rate(bot)
        above = sum(pair.rival == name for pair in clear)
        below = sum(pair.bot == name for pair in clear)
        return Standing(
            bot=name,
            rank=1 + sum(other > wins[bot] for other in wins.values()),
            rank_interval=(1 + above, self._bots - below),
            win_rate=rate.value,
            win_rate_interval=rate.interval,
        )

    def _win_rate(self, bot: int) -> Estimate:
        if self._bots == 1:
            return Estimate(1 / self._players, (1 / self._players,) * 2)
        sums = _of(self._scores.overall, bot, (bot + 1) % self._bots)
        return self._as_rate(sums.mean(1, 0, (0, self._most)))

    def _as_rate(self, wins: Estimate) -> Estimate:
        whole, (low, high) = WHOLE_WIN * self._seats, wins.interval
        return Estimate(wins.value / whole, (low / whole, high / whole))


def _of(pairs: Mapping[tuple[int, int], Sums], bot: int, rival: int) -> Sums:
    return pairs[bot, rival] if bot < rival else pairs[rival, bot].swapped()


def ranking_of(
    schedule: Schedule, scores: Scores, seconds: float, backend: str, workers: int
) -> Ranking:
    judge, games = _Judge(schedule, scores), scores.deals * len(schedule.seatings)
    order = sorted(range(scores.bots), key=lambda bot: -scores.wins[bot])
    pairs = tuple(judge.pair(*two) for two in combinations(order, 2))
    clear = [pair for pair in pairs if pair.told_apart]
    return Ranking(
        players=schedule.plan.seats,
        deals=scores.deals,
        seatings=len(schedule.seatings),
        games=games,
        standings=tuple(judge.standing(bot, clear) for bot in order),
        pairs=pairs,
        mean_turns=scores.turns / games,
        unfinished=scores.unfinished / games,
        seed=schedule.plan.seed,
        seconds=seconds,
        backend=backend,
        workers=workers,
        _plan=schedule.plan,
    )
