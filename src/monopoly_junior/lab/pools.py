"""Pools of workers: threads for the kernel, which frees the GIL, and processes for Python."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from monopoly_junior.lab.interpreted import Interpreted
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.tally import Tally
from monopoly_junior.language.errors import MalformedInput

# It gives the batches' tallies in order, so a run that is broken off is a shorter run's equal.
PlayBatches: TypeAlias = Callable[[Iterable[range]], Iterator[Tally]]

# The most that Windows allows in a pool.
MAX_PROCESSES = 61

_in_this_process: Interpreted


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def can_be_pickled(plan: Plan) -> bool:
    """Whether its bots can be sent to another process."""
    try:
        pickle.dumps(plan)
    except (pickle.PickleError, AttributeError, TypeError):
        return False
    return True


@contextmanager
def kernel_pool(plan: Plan, workers: int) -> Iterator[PlayBatches]:
    from monopoly_junior.lab.compiled import Compiled

    play = Compiled(plan).play
    # This compiles the kernel, which is then there even if the disk has no room for its cache.
    with suppress(OSError):
        play(range(0))
    with _pooled(ThreadPoolExecutor(workers), play, workers) as play_batches:
        yield play_batches


@contextmanager
def engine_pool(plan: Plan, workers: int) -> Iterator[PlayBatches]:
    if workers == 1:
        yield partial(map, Interpreted(plan).play)
        return
    bare = replace(plan, edition=plan.edition.without_pictures())
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(bare,))
    try:
        with _pooled(pool, _play, workers) as play_batches:
            with _ctrl_c_held_back():
                started = [pool.submit(_play, range(0)) for _ in range(workers)]
            for worker in started:
                worker.result()
            yield play_batches
    except BrokenProcessPool:
        raise MalformedInput("worker_lost") from None


@contextmanager
def _pooled(pool: Executor, play: Callable[[range], Tally], workers: int) -> Iterator[PlayBatches]:
    def play_batches(batches: Iterable[range]) -> Iterator[Tally]:
        # Executor.map would queue every batch at once, and memory would grow with the games.
        waiting: deque[Future[Tally]] = deque()
        for batch in batches:
            waiting.append(pool.submit(play, batch))
            if len(waiting) > 3 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    try:
        yield play_batches
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(plan: Plan) -> None:
    global _in_this_process
    # Ctrl-C reaches every process of the terminal, and only the first has anything to say.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _in_this_process = Interpreted(plan)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(games: range) -> Tally:
    return _in_this_process.play(games)
