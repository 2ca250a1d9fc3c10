"""Plays many games of one line-up, and adds them up."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any

from monopoly_junior.lab.batches import Run
from monopoly_junior.lab.bot_specs import BotSpec
from monopoly_junior.lab.callbacks import to_the_end
from monopoly_junior.lab.outcomes import Outcomes
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.lab.results import Results, results_of
from monopoly_junior.lab.rows import dict_rows
from monopoly_junior.lab.tally import Tally


def simulate(
    players: int,
    games: int,
    *,
    seed: int | None = None,
    bots: BotSpec | Sequence[BotSpec] = "random",
    max_turns: int = 1000,
    edition: str | PathLike[str] = "classic",
    rules: Mapping[str, object] | None = None,
    workers: int | None = None,
    backend: str = "auto",
    progress: Callable[[Results], object] | None = None,
    each: Callable[[dict[str, Any]], object] | None = None,
) -> Results:
    """One seed gives one result, with any `workers` and `backend`. See docs/lab.md."""
    plan = checked_plan(players, edition, rules, max_turns, bots, seed)
    run = Run([plan], games, workers, backend, each=each is not None)
    return to_the_end(run, adding_up(run), dict_rows, progress, each)


def adding_up(run: Run) -> Iterator[tuple[Outcomes, Results]]:
    """For a run of one plan: each batch's outcomes, and the results up to there."""
    total = Tally()
    for batch in run:
        total += batch.tally
        yield batch.outcomes, results_of(run.plans[0], total, run.seconds, run.backend, run.workers)
