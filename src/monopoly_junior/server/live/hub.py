"""Keeps this process's screens in step with the Store, and with other processes."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count

from monopoly_junior.rooms.commands import looking
from monopoly_junior.rooms.commands.basis import Result, Visit
from monopoly_junior.rooms.groups import Outcome
from monopoly_junior.rooms.store import Change, HouseholdChange, RoomChange
from monopoly_junior.server.live.audience import AWAY_SECONDS, Audience
from monopoly_junior.server.live.elsewhere import Elsewhere
from monopoly_junior.server.live.screen import Screen
from monopoly_junior.server.worker import Job, Worker, settle

BEAT_SECONDS = 10
# A heartbeat visits the games a few at a time, so that no action waits long behind it.
SLICES = 50
READ_AT_ONCE = 200
# The more games are on, the longer a group of commands may gather. A few games never wait.
PAUSE_FOR_EACH_HUNDRED, LONGEST_PAUSE = 0.003, 0.03


class Hub:
    """`announce` passes words to other processes, where there can be any. See `hear`."""

    def __init__(
        self, worker: Worker, build: str, announce: Callable[[list[str]], object] | None
    ) -> None:
        self._worker, self.build, self._announce = worker, build, announce
        self._audiences: dict[str, Audience] = {}
        self._games_of: defaultdict[str, set[str]] = defaultdict(set)
        self._elsewhere = Elsewhere()
        worker.on_stored.append(self._show_changes)

    def audience(self, game: str) -> Audience | None:
        return self._audiences.get(game)

    def connected(self, game: str) -> frozenset[int]:
        audience = self._audiences.get(game)
        return audience.connected() if audience else self._elsewhere.connected(game)

    async def arrive(self, game: str, screen: Screen) -> None:
        """Refuses a stranger. The screen joins before any later change can be passed on."""
        arrived = asyncio.get_running_loop().create_future()

        def join(outcome: Outcome) -> None:
            if isinstance(outcome, Result) and not arrived.cancelled():
                self._join(outcome.answer, screen)
            settle(arrived, outcome)

        self._worker.submit(Job(lambda w: looking.look(w, game, screen.device), (game,), join))
        await arrived

    def _join(self, visit: Visit, screen: Screen) -> None:
        game, screen.who = visit.room.id, visit.who
        if game in self._audiences:
            self._show(game, visit)
        else:
            self._audiences[game] = Audience(visit.room, visit.household, self._elsewhere)
            self._games_of[visit.household.id].add(game)
            self._set_pause()
        self._audiences[game].add(screen, self.build)
        self._say_who_is_here([game])

    def leave(self, game: str, screen: Screen) -> None:
        if not (audience := self._audiences.get(game)):
            return
        if screen in audience.screens:
            audience.screens.remove(screen)
        audience.tell_who_is_connected()
        self._say_who_is_here([game])
        if not audience.screens:
            self._unlist(game, self._audiences.pop(game).household.id)
            self._set_pause()

    def honk(self, visit: Visit, seat: int) -> None:
        visit.require_holder(seat)
        if audience := self._audiences.get(visit.room.id):
            audience.honk(visit.who, seat)
        if self._announce:
            self._announce([f"honk {visit.room.id} {visit.who} {seat}"])

    def hear(self, process: str, words: Iterable[str]) -> None:
        """Another process names what it has changed, who is connected there, or a honk."""
        changed: set[str] = set()
        for kind, subject, *numbers in map(str.split, words):
            audience = self._audiences.get(subject)
            if kind == "household":
                changed |= self._games_of.get(subject, set())
            elif audience and kind == "game":
                changed.add(subject)
            elif audience and kind == "honk":
                audience.honk(*map(int, numbers))
            elif kind == "here":
                is_new = self._elsewhere.hear(subject, process, frozenset(map(int, numbers)))
                if audience:
                    audience.tell_who_is_connected()
                    self._say_who_is_here([subject] if is_new else [])
        self._read_again([*changed])

    def read_all_again(self) -> None:
        self._read_again([*self._audiences])
        self._say_who_is_here([*self._audiences])

    async def keep_beat(self) -> None:
        """It also finds any change that this process was not told of."""
        everyone: list[str] = []
        for tick in count():
            await asyncio.sleep(BEAT_SECONDS / SLICES)
            if tick % SLICES == 0:
                everyone = [*self._audiences]
                self._elsewhere.forget_silent(AWAY_SECONDS)
            games = [game for game in everyone[tick % SLICES :: SLICES] if game in self._audiences]
            for game in games:
                self._audiences[game].beat(self.build)
            self._read_again(games)
            self._say_who_is_here(games)

    def _show_changes(self, changes: Sequence[Change]) -> None:
        """One command's changes are shown together, so that no screen sees half of them."""
        rooms: dict[str, RoomChange | None] = {}
        households = {}
        for change in changes:
            if isinstance(change, RoomChange) and change.before:
                rooms[change.before.id] = change
            elif isinstance(change, HouseholdChange) and change.before:
                households[change.before.id] = change.after
                rooms = dict.fromkeys(self._games_of.get(change.before.id, ())) | rooms
        for game, changed in rooms.items():
            if not (audience := self._audiences.get(game)):
                continue
            room = changed.after if changed else audience.room
            household = households.get(audience.household.id, audience.household)
            if not room:
                audience.close()
            elif household and household.id == room.household:
                audience.show(room, household, changed.events if changed else ())
            else:
                self._read_again([game])

    def _read_again(self, games: Sequence[str]) -> None:
        """If the database is down, the next heartbeat tries again."""

        def show(outcome: Outcome) -> None:
            for game, visit in outcome.answer.items() if isinstance(outcome, Result) else ():
                if game in self._audiences:
                    self._show(game, visit)

        for first in range(0, len(games), READ_AT_ONCE):
            some = games[first : first + READ_AT_ONCE]
            self._worker.submit(Job(partial(looking.look_at_many, games=some), some, show))

    def _show(self, game: str, visit: Visit | None) -> None:
        audience = self._audiences[game]
        if not visit:
            audience.close()
            return
        if visit.household.id != audience.household.id:
            self._unlist(game, audience.household.id)
            self._games_of[visit.household.id].add(game)
        audience.show(visit.room, visit.household)

    def _unlist(self, game: str, household: str) -> None:
        self._games_of[household].discard(game)
        if not self._games_of[household]:
            del self._games_of[household]

    def _say_who_is_here(self, games: Sequence[str]) -> None:
        if self._announce and games:
            here = ((game, *map(str, self._audiences[game].here())) for game in games)
            self._announce([" ".join(("here", *word)) for word in here])

    def _set_pause(self) -> None:
        hundreds = len(self._audiences) // 100
        self._worker.pause = min(LONGEST_PAUSE, hundreds * PAUSE_FOR_EACH_HUNDRED)
