"""A user's own bot at the table. It runs in another process, which can be ended if it hangs."""

import atexit
import pickle
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
from typing import Any

from monopoly_junior.engine.state import State
from monopoly_junior.language.errors import IllegalAction, MalformedInput, Problem, at
from monopoly_junior.reading.checks import shown
from monopoly_junior.terminal.process_groups import end_with_its_programs

# Importing a large library, or reading a trained model, may take longer than any choice.
_SECONDS_TO_LOAD = 60
# Time is counted in short waits, so that a suspended or sleeping computer uses up only one.
_WAITS_A_SECOND = 10


class OwnBot:
    """`spec` is `module:name`, and each choice may take so many `seconds`."""

    def __init__(self, spec: str, seconds: float) -> None:
        self.spec, self._seconds = spec, seconds
        self._replies: SimpleQueue[object] = SimpleQueue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "monopoly_junior.terminal.bot_process", spec],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Ctrl-C is for the game alone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        atexit.register(self._end)
        Thread(target=self._listen, daemon=True).start()
        self._reply(max(seconds, _SECONDS_TO_LOAD))

    def choose(self, state: State, rng: Random) -> int | None:
        """The luck goes there and back, so a seed gives the game that it gives from Python."""
        assert self._process.stdin
        asked = replace(state, edition=state.edition.without_pictures()), rng
        # If the process is gone, the listener says so.
        with suppress(OSError):
            pickle.dump(asked, self._process.stdin)
            self._process.stdin.flush()
        reply: tuple[int | None, Any] = self._reply(self._seconds)
        space, luck = reply
        if space is not None and space not in state.choices:
            with at("key", key=self.spec):
                offered = ", ".join(map(str, state.choices))
                raise IllegalAction("not_offered", value=shown(space), offered=offered)
        rng.setstate(luck)
        return space

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies, suppress(EOFError, OSError, pickle.PickleError):
            while True:
                self._replies.put(pickle.load(replies))
        self._replies.put(MalformedInput("bot_ended", bot=self.spec))

    def _reply(self, seconds: float) -> Any:
        for _ in range(max(1, round(seconds * _WAITS_A_SECOND))):
            with suppress(Empty):
                reply = self._replies.get(timeout=1 / _WAITS_A_SECOND)
                if isinstance(reply, Problem):
                    raise reply
                return reply
        self._end()
        raise MalformedInput("bot_too_slow", bot=self.spec, seconds=f"{seconds:g}")

    def _end(self) -> None:
        assert self._process.stdin
        if self._process.returncode is None:
            end_with_its_programs(self._process.pid)
            self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()
