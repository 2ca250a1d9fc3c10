"""Holds tablets' and teachers' requests until their classroom has news for them.

Each request says what its screen knows, and a tablet's also what it is doing. So any process can
answer it, and one that has just started knows all there is to know within seconds.
"""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Self

from monopoly_junior.rooms.classrooms import access, following, views
from monopoly_junior.rooms.classrooms.model import Classroom
from monopoly_junior.rooms.commands.basis import Result
from monopoly_junior.rooms.groups import Outcome
from monopoly_junior.rooms.messages.lessons import GridNews, TabletNews
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.store import Change, ClassroomChange
from monopoly_junior.server.encoding import encode
from monopoly_junior.server.live.activities import Activities, Said
from monopoly_junior.server.live.quotas import Allowance
from monopoly_junior.server.worker import Job, Worker

# A tablet's next request is its sign of life. A grid's finds whoever has waited too long meanwhile.
TABLET_HOLD_SECONDS, GRID_HOLD_SECONDS = 6, 2
# Reports gather for so long before other processes are told.
GATHER_SECONDS = 0.05
TIDY_SECONDS = 60
# For one device. A tablet sends at most ten in a second.
REQUESTS_IN_TEN_SECONDS = 200


class Held:
    """One request. `seen` stands for what its screen was last told."""

    def __init__(self, device: str, seen: str | None) -> None:
        self.device, self.seen = device, seen
        self._woken, self._is_ending = asyncio.Event(), False

    def wake(self) -> None:
        self._woken.set()

    def end(self) -> None:
        self._is_ending = True
        self.wake()

    async def wait_among(self, waiting: dict[str, set[Self]], key: str, seconds: float) -> bool:
        """Says whether it was woken for news."""
        if self._is_ending:
            return False
        self._woken.clear()
        waiting.setdefault(key, set()).add(self)
        time_up = asyncio.get_running_loop().call_later(seconds, self.end)
        try:
            await self._woken.wait()
        finally:
            time_up.cancel()
            waiting[key].remove(self)
            if not waiting[key]:
                del waiting[key]
        return not self._is_ending


class Lessons:
    """`announce` passes words to other processes, where there can be any. See `hear`."""

    def __init__(self, worker: Worker, announce: Callable[[list[str]], object] | None) -> None:
        self._worker, self._announce = worker, announce
        self.activities = Activities()
        self._requests = Allowance(REQUESTS_IN_TEN_SECONDS, 10)
        self._tablets: dict[str, set[Held]] = {}
        self._grids: dict[str, set[Held]] = {}
        # How many changes have been heard of, and each classroom's latest among them.
        self._changes = 0
        self._last_change: dict[str, int] = {}
        self._unannounced: dict[tuple[str, int], Said] = {}
        worker.on_stored.append(self._show_changes)

    async def report(self, code: str, device: str, said: Said) -> None:
        self._requests.spend(device)
        try:
            classroom = await self._worker.run(following.as_tablet, code, device)
        except Refusal as refusal:
            # A wrong code is answered like a right one, so this is no way to try codes.
            if refusal.cause != "no_class_code":
                raise
        else:
            self._note(classroom, device, said)

    async def for_tablet(self, code: str, said: Said, held: Held) -> TabletNews:
        device = held.device
        self._requests.spend(device)
        until = time.time() + TABLET_HOLD_SECONDS
        while True:
            before = self._changes
            classroom = await self._worker.run(following.as_tablet, code, device)
            self._note(classroom, device, said)
            seen, now = _seen_by_tablet(classroom, device), time.time()
            if seen != held.seen:
                return {"seen": seen, "now": now, "view": views.for_tablet(classroom, device, now)}
            if self._last_change.get(classroom.id, 0) > before:
                continue
            if (ends_at := classroom.lesson.ends_at) and now < ends_at:
                until = min(until, ends_at)
            if not await held.wait_among(self._tablets, classroom.id, until - now):
                return {"seen": seen, "now": time.time(), "view": None}

    async def for_grid(self, id: str, held: Held) -> GridNews:
        device = held.device
        self._requests.spend(device)
        until, may_wait = time.time() + GRID_HOLD_SECONDS, True
        while True:
            before = self._changes
            classroom = await self._worker.run(access.look_as_teacher, id, device)
            is_paused, now = classroom.lesson.paused is not None, time.time()
            activities = self.activities.of(id, time.monotonic(), is_paused)
            # Time alone can change it: a pause lapses, and so does last week's group.
            of_view = _digest(repr((classroom.revision, classroom.lesson, classroom.tablets)))
            seen = f"{of_view}-{_digest(activities)}"
            if seen != held.seen or not may_wait:
                is_known = (held.seen or "").startswith(of_view)
                view = None if is_known else views.for_teacher(classroom, now)
                return {"seen": seen, "now": now, "view": view, "activities": activities}
            if self._last_change.get(id, 0) <= before:
                may_wait = await held.wait_among(self._grids, id, until - now)

    def _note(self, classroom: Classroom, device: str, said: Said) -> None:
        tablet = classroom.tablet(device)
        if not (tablet and tablet.admitted):
            return
        if self._heard(classroom.id, tablet.number, said) and self._announce:
            if not self._unannounced:
                asyncio.get_running_loop().call_later(GATHER_SECONDS, self._tell_others)
            self._unannounced[classroom.id, tablet.number] = said

    def _heard(self, classroom: str, tablet: int, said: Said) -> bool:
        is_new = self.activities.hear(classroom, tablet, said, time.monotonic())
        for held in self._grids.get(classroom, ()) if is_new else ():
            held.wake()
        return is_new

    def _tell_others(self) -> None:
        assert self._announce
        reports, self._unannounced = self._unannounced, {}
        self._announce(
            [
                f"doing {classroom} {tablet} {json.dumps(said, separators=(',', ':'))}"
                for (classroom, tablet), said in reports.items()
            ]
        )

    def hear(self, words: Iterable[str]) -> None:
        """Another process names a classroom that it has changed, or passes on a report."""
        for kind, subject, *more in map(str.split, words):
            if kind == "doing":
                self._heard(subject, int(more[0]), Said(*json.loads(more[1])))
            elif kind == "classroom":
                self._changed(subject)

    def _show_changes(self, changes: Sequence[Change]) -> None:
        for change in changes:
            if isinstance(change, ClassroomChange) and change.before:
                self._changed(change.before.id)
                if not change.after:
                    self.activities.forget(change.before.id)

    def _changed(self, classroom: str) -> None:
        """Most changes are a sticker or a tip, so one look decides whether to wake the tablets."""
        self._changes += 1
        self._last_change[classroom] = self._changes
        for held in self._grids.get(classroom, ()):
            held.wake()

        def wake(outcome: Outcome) -> None:
            now = outcome.answer if isinstance(outcome, Result) else None
            for held in self._tablets.get(classroom, ()):
                if not now or held.seen != _seen_by_tablet(now, held.device):
                    held.wake()

        if classroom in self._tablets:
            self._worker.submit(Job(lambda world: following.as_it_is(world, classroom), (), wake))

    async def keep_tidy(self) -> None:
        while True:
            before = self._changes
            await asyncio.sleep(TIDY_SECONDS)
            self.activities.forget_old(time.monotonic())
            self._last_change = {key: n for key, n in self._last_change.items() if n > before}


def _seen_by_tablet(classroom: Classroom, device: str) -> str:
    return _digest(views.for_tablet(classroom, device, now=0))


def _digest(value: object) -> str:
    """The same on every process."""
    return hashlib.blake2b(encode(value), digest_size=8).hexdigest()
