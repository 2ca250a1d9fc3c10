"""The engine in worker processes, which can be ended whatever their bots are doing.

ProcessPoolExecutor waits for a job that has begun, and can itself hang if a worker is killed.
"""

import math
import multiprocessing
import pickle
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any

from monopoly_junior.lab.interrupts import GRACE_SECONDS
from monopoly_junior.lab.jobs import Batch, Job
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.whereabouts import blank_whereabouts, told
from monopoly_junior.lab.worker import children_of, end_programs, work
from monopoly_junior.language.errors import MalformedInput

# The most that Windows can wait for at once.
MAX_PROCESSES = 61
# Only between waits does Python notice an IDE's interrupt, or a Ctrl-C from just before one.
_WAIT_SECONDS = 0.1


def can_be_pickled(plans: Sequence[Plan]) -> bool:
    """Whether their bots can be sent to another process."""
    try:
        pickle.dumps([plan.bots for plan in plans])
    except (pickle.PickleError, AttributeError, TypeError):
        return False
    return True


class _Worker:
    """This side of one. It answers once when its bots are loaded, then once for each job."""

    def __init__(self, context: Any, plans: Sequence[Plan], alone: bool) -> None:
        self.whereabouts = context.RawArray("q", blank_whereabouts())
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=work, args=(plans, theirs, self.whereabouts, alone))
        with theirs:
            self.process.start()
        self.owes = 1
        self.answers: deque[tuple[Any, str | None]] = deque()

    def listen(self) -> None:
        self.owes -= 1
        try:
            self.answers.append(self.pipe.recv())
        except (EOFError, OSError):
            raise MalformedInput("worker_lost") from None

    def kill(self) -> None:
        if self.process.is_alive():
            programs = children_of(self.process.pid)
            self.process.kill()
            end_programs(programs)


class Processes:
    def __init__(self, plans: Sequence[Plan], workers: int) -> None:
        self.depth, self._plans, self._count = 3 * workers, plans, workers
        self._workers: list[_Worker] = []
        # Who has each job that is out, oldest first.
        self._out: deque[_Worker] = deque()

    def start(self) -> None:
        bare = self._plans[0].edition.without_pictures()
        plans = [replace(plan, edition=bare) for plan in self._plans]
        # A lone worker stands in for this process. Unlike a fork, a new one ends as any program
        # does: it runs a bot's `atexit` functions, and flushes the files that it left open.
        alone = self._count == 1
        context = multiprocessing.get_context("spawn" if alone else None)
        for _ in range(self._count):
            with _ctrl_c_held_back(context.get_start_method()):
                self._workers.append(_Worker(context, plans, alone))
                self._out.append(self._workers[-1])
        for _ in self._workers:
            self._answer()

    def submit(self, job: Job) -> None:
        worker = min(self._workers, key=lambda each: each.owes)
        # Noted first, or after a Ctrl-C in between, `close` would take a busy worker for idle.
        self._out.append(worker)
        worker.owes += 1
        # If it has died, that is told when its answer is due.
        with suppress(OSError):
            worker.pipe.send(job)

    def take(self) -> Batch:
        batch: Batch = self._answer()
        return batch

    def _answer(self) -> Any:
        while not self._out[0].answers:
            owing = {worker.pipe: worker for worker in self._workers if worker.owes}
            ready = wait(list(owing), _WAIT_SECONDS)
            for pipe, worker in owing.items():
                if pipe in ready:
                    worker.listen()
        answer, trace = self._out.popleft().answers.popleft()
        if trace:
            raise answer from RuntimeError(f"in a worker process:\n{trace}")
        return answer

    def waiting_for(self) -> str | None:
        late = (worker for worker in self._out if worker.owes and not worker.answers)
        return next(filter(None, (told(worker.whereabouts, self._plans) for worker in late)), None)

    def close(self) -> None:
        try:
            for worker in self._workers:
                if worker.owes:
                    worker.process.terminate()
                else:
                    with suppress(OSError):
                        worker.pipe.send(None)
            # After a whole run, a bot may take its time to save what it has learnt.
            deadline = time.monotonic() + (GRACE_SECONDS if self._out else math.inf)
            for worker in self._workers:
                while worker.process.is_alive() and time.monotonic() < deadline:
                    worker.process.join(_WAIT_SECONDS)
        finally:
            for worker in self._workers:
                worker.kill()
            for worker in self._workers:
                worker.process.join()
                worker.pipe.close()


@contextmanager
def _ctrl_c_held_back(start_method: str | None) -> Iterator[None]:
    """A worker inherits this, and so prints no traceback while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    if start_method != "fork":
        # The first worker would start it, and starting it lets Ctrl-C through again.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
