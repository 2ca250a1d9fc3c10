"""Plays the games of one plan or of many, batch by batch, on whichever back end can."""

import time
from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Self

from monopoly_junior.lab import pools, processes
from monopoly_junior.lab.bot_specs import has_kernel, is_built_in, label_of
from monopoly_junior.lab.jobs import Batch, Job, Pool
from monopoly_junior.lab.plan import Plan
from monopoly_junior.language.command_line import how_to_add
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks

BACKENDS = ("auto", "python", "compiled")
MAX_GAMES = 10**12
MAX_WORKERS = 1024
# The kernel cannot be interrupted, so its batch has at most so many turns: under a second's play.
_KERNEL_TURNS = 20_000_000
# Outcomes wait in memory until their batch is taken.
_MOST_OUTCOMES = 20_000
# The engine's pace is up to the bots, so its batches are sized to last about so long.
_ENGINE_SECONDS = 0.2
# Many plans share one batch's allowance, but a much smaller batch would be mostly overhead.
_MOST_SHARES = 20
# A tournament holds the outcomes of a whole stretch, however many plans play it.
_MOST_IN_A_STRETCH = 400_000


class Run:
    """Every plan plays the same `games`. Enter it to start the workers, then iterate.

    Batches come in order: a stretch of games by each plan in turn, then the next stretch. So a run
    that is broken off is a shorter run's equal. Leaving ends the workers, whatever they are doing,
    and a KeyboardInterrupt on its way out gains a note of any bot that was being waited for.

    `each` asks for every game's outcome. With `apart`, users' bots never play in this process if
    they can be sent to another, where even one that is stuck in compiled code can be stopped.
    """

    def __init__(
        self,
        plans: Sequence[Plan],
        games: int,
        workers: int | None = None,
        backend: str = "auto",
        *,
        each: bool = False,
        apart: bool = False,
    ) -> None:
        self.plans, self._each = plans, each
        self.games = checked_games(games)
        with at("key", key="workers"):
            wanted = pools.cores() if workers is None else workers
            self.workers = min(checks.whole_number(wanted, 1, MAX_WORKERS), self.games * len(plans))
        with at("key", key="backend"):
            self.backend = _choose_backend(plans, checks.one_of(backend, BACKENDS))
        self._pool = self._choose_pool(apart)
        self._shares = min(len(plans), _MOST_SHARES)
        self._played, self._spent = 0, 0.0

    def _choose_pool(self, apart: bool) -> Pool:
        if self.backend == "compiled":
            return pools.Threads(self.plans, self.workers)
        engine = self._choose_engine(apart)
        return pools.Both(self.plans, engine) if self.backend == "both" else engine

    def _choose_engine(self, apart: bool) -> Pool:
        apart = apart and not all(is_built_in(bot) for plan in self.plans for bot in plan.bots)
        if (apart or self.workers > 1) and processes.can_be_pickled(self.plans):
            self.workers = min(self.workers, processes.MAX_PROCESSES)
            return processes.Processes(self.plans, self.workers)
        self.workers = 1
        return pools.ThisThread(self.plans)

    def __enter__(self) -> Self:
        try:
            self._pool.start()
        except BaseException as error:
            self.__exit__(type(error), error)
            raise
        self._began = time.perf_counter()
        return self

    def __exit__(self, _: object, error: BaseException | None, *__: object) -> None:
        try:
            if isinstance(error, KeyboardInterrupt) and (note := self._pool.waiting_for()):
                error.add_note(note)
        finally:
            self._pool.close()

    @property
    def seconds(self) -> float:
        """Since play began, so without start-up or compiling."""
        return time.perf_counter() - self._began

    def __iter__(self) -> Iterator[Batch]:
        # Only a few jobs are out at a time, or memory would grow with the games.
        out = 0
        for job in self._jobs():
            self._pool.submit(job)
            out += 1
            if out == self._pool.depth:
                out -= 1
                yield self._take()
        for _ in range(out):
            yield self._take()

    def _take(self) -> Batch:
        batch = self._pool.take()
        self._played += len(batch.games)
        self._spent += batch.seconds
        return batch

    def _jobs(self) -> Iterator[Job]:
        first = 0
        while first < self.games:
            stretch = range(first, min(first + self._size(), self.games))
            yield from (Job(plan, stretch, self._each) for plan in range(len(self.plans)))
            first = stretch.stop

    def _size(self) -> int:
        if self.backend == "compiled":
            size = _KERNEL_TURNS // max(self.plans[0].max_turns, 100) // self._shares
        else:
            # From one game up, and at most doubling, since the first few may have been short.
            paced = _ENGINE_SECONDS / self._shares * self._played / max(self._spent, 1e-9)
            size = min(int(paced), self._played // len(self.plans))
        size = min(size, self.games * len(self.plans) // self.workers)
        size = min(size, _MOST_IN_A_STRETCH // len(self.plans))
        return max(1, min(size, _MOST_OUTCOMES) if self._each else size)


def checked_games(games: int) -> int:
    with at("key", key="games"):
        return checks.whole_number(games, 1, MAX_GAMES)


def _choose_backend(plans: Sequence[Plan], wanted: str) -> str:
    if wanted == "python":
        return wanted
    lacking = [bot for plan in plans for bot in plan.bots if not has_kernel(bot)]
    if lacking and wanted == "compiled":
        raise MalformedInput("bot_not_compiled", bot=label_of(lacking[0]))
    if not any(plan.has_kernel for plan in plans):
        return "python"
    try:
        import_module("numba")
    except ImportError:
        if wanted == "compiled":
            raise MalformedInput("needs_extra", extra="lab", command=how_to_add("lab")) from None
        return "python"
    return "both" if lacking else "compiled"
