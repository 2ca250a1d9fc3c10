"""The one thread that uses the Store. It runs commands in groups, and each group commits once."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Generator, Sequence
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from random import Random
from typing import Any, Concatenate, NamedTuple, ParamSpec

from monopoly_junior.rooms import thinking
from monopoly_junior.rooms.commands.basis import Answer, Command, Result, World
from monopoly_junior.rooms.groups import Outcome, run_group
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.store import Change, StillReading, Store, StoreError
from monopoly_junior.server.turns import in_turns

PATIENCE_SECONDS = 4
# How often in that time it looks whether the database, or this process, is the slow one.
_LOOKS = 8
LARGEST_GROUP = 200
# A game that is not in memory is replayed so many actions at a time, and so many games to a group.
MOST_REPLAYED, MOST_READING_ON = 128, 8

Arguments = ParamSpec("Arguments")
log = logging.getLogger(__name__)


class Job(NamedTuple):
    """It will read `games`. `done` is called on the event loop, in the order of commits."""

    command: Command[Any]
    games: Collection[str]
    done: Callable[[Outcome], object]


class Worker:
    """Call it from the event loop only."""

    def __init__(self, store: Store, luck: Random) -> None:
        self._store, self._luck = store, luck
        # These hear of each command's changes once they are durable, before its answer is given.
        self.on_stored: list[Callable[[Sequence[Change]], object]] = []
        # The least time from one group to the next. More makes larger groups, and saves work.
        self.pause = 0.0
        self._waiting: deque[Job] = deque()
        self._reading_on: deque[Job] = deque()
        self._put_off: set[asyncio.Task[None]] = set()
        self._turn_to_think = asyncio.Lock()
        self._groups: SimpleQueue[list[Job] | None] = SimpleQueue()
        self._running: list[Job] = []
        self._busy = False
        # Why the running group was given up, if it was.
        self._stuck: str | None = None
        self._began = 0.0
        self._patience: asyncio.TimerHandle | None = None
        self._last_failure = ""

    def start(self) -> None:
        self._loop = asyncio.get_running_loop()
        # A daemon, so that a database that hangs cannot keep the process from ending.
        self._thread = threading.Thread(target=self._work, name="database", daemon=True)
        self._thread.start()

    def stop(self) -> bool:
        """Says whether the Store is now out of use."""
        self._groups.put(None)
        self._thread.join(0.5)
        return not self._thread.is_alive()

    def submit(self, job: Job) -> None:
        # Behind a database that hangs, waiting in line would only end in the same refusal.
        if self._stuck:
            job.done(Refusal(self._stuck))
            return
        self._waiting.append(job)
        if not self._busy:
            self._schedule()

    async def run(
        self,
        command: Callable[Concatenate[World, Arguments], Result[Answer]],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        return await self.answer(lambda world: command(world, *args, **kwargs))

    def answer(
        self, command: Command[Answer], games: Collection[str] = ()
    ) -> asyncio.Future[Answer]:
        future: asyncio.Future[Answer] = self._loop.create_future()
        self.submit(Job(command, games, lambda outcome: settle(future, outcome)))
        return future

    def _schedule(self) -> None:
        self._busy = True
        if not self._reading_on and (delay := self._began + self.pause - time.monotonic()) > 0:
            self._loop.call_later(delay, self._begin)
        else:
            self._loop.call_soon(self._begin)

    def _begin(self) -> None:
        self._began = time.monotonic()
        size = min(len(self._waiting), LARGEST_GROUP)
        self._running = [self._waiting.popleft() for _ in range(size)]
        for _ in range(min(len(self._reading_on), MOST_READING_ON)):
            self._running.append(self._reading_on.popleft())
        self._patience = self._loop.call_later(PATIENCE_SECONDS / _LOOKS, self._look, ())
        self._groups.put(self._running)

    def _work(self) -> None:
        while group := self._groups.get():
            games = {game for job in group for game in job.games}
            commands = [partial(_in_haste, job.command) for job in group]
            outcomes = run_group(self._store, self._luck, commands, games)
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._finish, group, outcomes)

    def _finish(self, group: list[Job], outcomes: list[Outcome]) -> None:
        assert self._patience
        self._patience.cancel()
        already_refused, self._stuck = self._stuck, None
        for job, outcome in zip(group, outcomes, strict=True):
            try:
                heard = self._hear(outcome)
                if already_refused:
                    continue
                if isinstance(heard, StillReading):
                    self._reading_on.append(job)
                elif isinstance(heard, thinking.PutOff):
                    self._put_off_job(job, heard.thinking)
                else:
                    job.done(heard)
            except Exception:
                log.exception("A command failed, or what it stored could not be passed on")
        self._busy = False
        if self._waiting or self._reading_on:
            self._schedule()

    def _put_off_job(self, job: Job, work: Generator[None, None, None] | None) -> None:
        if not work:
            self._waiting.append(job._replace(command=thinking.Patient(job.command)))
            return
        # The loop keeps no hold on a task.
        self._put_off.add(task := self._loop.create_task(self._think(job, work)))
        task.add_done_callback(self._put_off.discard)

    async def _think(self, job: Job, work: Generator[None, None, None]) -> None:
        """However many games are thinking, they take turns, and commands come first."""
        try:
            await in_turns(work, self._turn_to_think, lambda: self._busy)
        except Exception as error:
            job.done(error)
        else:
            self.submit(job)

    def _hear(self, outcome: Outcome) -> Outcome:
        if isinstance(outcome, StoreError):
            reason = str(outcome) or type(outcome).__name__
            return self._failed(outcome.cause, f"The database failed: {reason}")
        if isinstance(outcome, Result) and outcome.changes:
            if self._last_failure:
                log.warning("Changes are being stored again.")
            self._last_failure = ""
            for hear in self.on_stored:
                hear(outcome.changes)
        return outcome

    def _look(self, waited: tuple[bool, ...]) -> None:
        """Looks are counted, not seconds, so that a spell in which nothing ran counts once."""
        waited += (self._store.is_waiting,)
        if len(waited) < _LOOKS:
            self._patience = self._loop.call_later(PATIENCE_SECONDS / _LOOKS, self._look, waited)
        elif sum(waited) > _LOOKS / 2:
            self._give_up("database_down", "The database failed: no answer")
        else:
            self._give_up("server_busy", "The server is too busy: its commands did not finish")

    def _give_up(self, cause: str, what: str) -> None:
        self._stuck = cause
        jobs = [*self._running, *self._waiting, *self._reading_on]
        self._waiting, self._reading_on = deque(), deque()
        for job in jobs:
            job.done(self._failed(cause, f"{what} within {PATIENCE_SECONDS} s"))

    def _failed(self, cause: str, line: str) -> Refusal:
        """Each cause is logged when it begins, and not for every request that meets it."""
        if cause != self._last_failure:
            log.warning("%s", line)
        self._last_failure = cause
        return Refusal(cause)


def _in_haste(command: Command[Answer], world: World) -> Result[Answer]:
    return command(World(world.store, world.luck, world.now, thinking.unless_searching))


def settle(future: asyncio.Future[Any], outcome: Outcome) -> None:
    if future.cancelled():
        return
    if isinstance(outcome, Result):
        future.set_result(outcome.answer)
    else:
        future.set_exception(outcome)
