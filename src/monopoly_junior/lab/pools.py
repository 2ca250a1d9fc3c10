"""Workers inside this process: threads for the kernel, which frees the GIL, or none at all."""

import os
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from monopoly_junior.lab.interpreted import Interpreter
from monopoly_junior.lab.interrupts import Insistence
from monopoly_junior.lab.jobs import Batch, Job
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

        self._kernels = [Compiled(plan) for plan in self._plans]
        # This compiles the kernel, which is then there even if the disk has no room for its cache.
        with suppress(OSError):
            self._kernels[0].play(range(0))

    def submit(self, job: Job) -> None:
        self._out.append(self._threads.submit(self._kernels[job.plan].do, job))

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
