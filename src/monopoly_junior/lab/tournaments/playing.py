"""Plays a tournament, a round of deals at a time."""

from collections.abc import Callable, Iterator, Mapping
from os import PathLike
from typing import Any

from monopoly_junior.lab.batches import Run
from monopoly_junior.lab.callbacks import to_the_end
from monopoly_junior.lab.outcomes import Outcomes
from monopoly_junior.lab.tournaments.ranking import Ranking, ranking_of
from monopoly_junior.lab.tournaments.rows import Rows
from monopoly_junior.lab.tournaments.schedule import Entries, Schedule, checked_schedule
from monopoly_junior.lab.tournaments.scores import Round, Scores


def tournament(
    players: int,
    games: int,
    *,
    bots: Entries,
    seed: int | None = None,
    max_turns: int = 1000,
    edition: str | PathLike[str] = "classic",
    rules: Mapping[str, object] | None = None,
    workers: int | None = None,
    backend: str = "auto",
    progress: Callable[[Ranking], object] | None = None,
    each: Callable[[dict[str, Any]], object] | None = None,
) -> Ranking:
    """Every line-up plays the same `games` deals in every seat order. See docs/tournaments.md."""
    schedule = checked_schedule(players, edition, rules, max_turns, bots, seed)
    run = Run(schedule.plans(), games, workers, backend, each=True)
    return to_the_end(run, adding_up(schedule, run), Rows(schedule).as_dicts, progress, each)


def adding_up(
    schedule: Schedule, run: Run, advance: Callable[[int], object] | None = None
) -> Iterator[tuple[list[Outcomes], Ranking]]:
    """Each round's outcomes by seating, and the ranking up to there.

    A round can be long, so `advance` is told the number of games played after every batch.
    """
    scores, games = Scores(len(schedule.bots)), 0
    for batch in run:
        if batch.plan == 0:
            played, outcomes = Round(with_numpy=run.backend != "python"), []
        played.add(schedule.seatings[batch.plan], batch)
        outcomes.append(batch.outcomes)
        games += len(batch.games)
        if advance:
            advance(games)
        if len(outcomes) == len(schedule.seatings):
            scores.add(played)
            yield outcomes, ranking_of(schedule, scores, run.seconds, run.backend, run.workers)
