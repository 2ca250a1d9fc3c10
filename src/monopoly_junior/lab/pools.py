"""Workers inside this process: threads for the kernel, which frees the GIL, or none at all."""

import os
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from monopoly_junior.lab.interpreted import Interpreter
from monopoly_junior.lab.interrupts import Insistence
from monopoly_junior.lab.jobs import Batch, Job, Pool
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.whereabouts import blank_whereabouts, told

_Answer = SimpleQueue[Batch | BaseException]


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Threads:
    """Not a ThreadPoolExecutor, which never ends if Ctrl-C comes just as it has taken a lock."""

    def __init__(self, plans: Sequence[Plan], workers: int) -> None:
        self.depth, self._plans, self._count = 3 * workers + 1, plans, workers
        self._threads: list[Thread] = []
        self._jobs: SimpleQueue[tuple[Job, _Answer] | None] = SimpleQueue()
        self._out: deque[_Answer] = deque()
        self._closed = False

    def start(self) -> None:
        from monopoly_junior.lab.compiled import Compiled

        line_ups = {plan.bots: plan for plan in self._plans if plan.has_kernel}
        self._kernels = {bots: Compiled(plan) for bots, plan in line_ups.items()}
        # This compiles the kernel, which is then there even if the disk has no room for its cache.
        with suppress(OSError):
            next(iter(self._kernels.values())).play(range(0))

    def submit(self, job: Job) -> None:
        # Not in `start`, since processes may yet be forked after that.
        if len(self._threads) < self._count:
            thread = Thread(target=self._work, daemon=True)
            thread.start()
            self._threads.append(thread)
        self._out.append(SimpleQueue())
        self._jobs.put((job, self._out[-1]))

    def _work(self) -> None:
        while (wanted := self._jobs.get()) and not self._closed:
            job, answer = wanted
            try:
                answer.put(self._kernels[self._plans[job.plan].bots].do(job))
            except BaseException as error:
                answer.put(error)

    def take(self) -> Batch:
        answer = self._out.popleft().get()
        if isinstance(answer, BaseException):
            raise answer
        return answer

    def waiting_for(self) -> None:
        return None

    def close(self) -> None:
        self._closed = True
        for _ in range(self._count):
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()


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
