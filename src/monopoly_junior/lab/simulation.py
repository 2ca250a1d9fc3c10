"""Plays many games of one line-up, and adds them up."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike

from monopoly_junior.lab.batches import Run
from monopoly_junior.lab.bot_specs import BotSpec
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.lab.results import Results, results_of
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
) -> Results:
    """One seed gives one result, with any `workers` and `backend`. See docs/lab.md."""
    plan = checked_plan(players, edition, rules, max_turns, bots, seed)
    total = Tally()
    with Run([plan], games, workers, backend) as run:
        for batch in run:
            total += batch.tally
            seconds = run.seconds
            if progress:
                progress(results_of(plan, total, seconds, run.backend, run.workers))
    return results_of(plan, total, seconds, run.backend, run.workers)
