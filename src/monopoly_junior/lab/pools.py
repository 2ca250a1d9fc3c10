"""Workers inside this process: threads for the kernel, which frees the GIL, or none at all."""

import os
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from monopoly_junior.lab.interpreted import Interpreter
from monopoly_junior.lab.interrupts import Insistence
from monopoly_junior.lab.jobs import Batch, Job, Pool
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.whereabouts import blank_whereabouts, told


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Threads:
    def __init__(self, plans: Sequence[Plan], workers: int) -> None:
        self.depth, self._plans = 3 * workers + 1, plans
        self._threads = ThreadPoolExecutor(workers)
        self._out: deque[Future[Batch]] = deque()

    def start(self) -> None:
        from monopoly_junior.lab.compiled import Compiled

        line_ups = {plan.bots: plan for plan in self._plans if plan.has_kernel}
        self._kernels = {bots: Compiled(plan) for bots, plan in line_ups.items()}
        # This compiles the kernel, which is then there even if the disk has no room for its cache.
        with suppress(OSError):
            next(iter(self._kernels.values())).play(range(0))

    def submit(self, job: Job) -> None:
        kernel = self._kernels[self._plans[job.plan].bots]
        self._out.append(self._threads.submit(kernel.do, job))

    def take(self) -> Batch:
        return self._out.popleft().result()

    def waiting_for(self) -> None:
        return None

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


class ThisThread:
    """The engine, where a debugger can follow a bot and the bot can reach its caller's objects."""

    depth = 1

    def __init__(self, plans: Sequence[Plan]) -> None:
        self._plans, self._whereabouts = plans, blank_whereabouts()
        self._interpreter = Interpreter(plans, self._whereabouts)
        self._waited_for: str | None = None

    def start(self) -> None:
        with Insistence(self._look):
            self._interpreter.load_bots()

    def submit(self, job: Job) -> None:
        self._job = job

    def take(self) -> Batch:
        with Insistence(self._look):
            return self._interpreter.do(self._job)

    def _look(self) -> None:
        """At the very moment of Ctrl-C, since a bot may swallow it and let the game move on."""
        self._waited_for = told(self._whereabouts, self._plans)

    def waiting_for(self) -> str | None:
        return self._waited_for

    def close(self) -> None:
        pass


class Both:
    """The kernel takes the plans that it can play, and the `engine` the rest."""

    def __init__(self, plans: Sequence[Plan], engine: Pool) -> None:
        self.depth, self._plans, self._engine = engine.depth, plans, engine
        self._out: deque[Pool] = deque()
        # One thread keeps up with any number of engines. It compiles now, while Ctrl-C still ends
        # the command outright.
        self._kernel = Threads(plans, 1)
        self._kernel.start()

    def start(self) -> None:
        self._engine.start()

    def submit(self, job: Job) -> None:
        pool: Pool = self._kernel if self._plans[job.plan].has_kernel else self._engine
        pool.submit(job)
        self._out.append(pool)

    def take(self) -> Batch:
        return self._out.popleft().take()

    def waiting_for(self) -> str | None:
        return self._engine.waiting_for()

    def close(self) -> None:
        try:
            self._engine.close()
        finally:
            self._kernel.close()
