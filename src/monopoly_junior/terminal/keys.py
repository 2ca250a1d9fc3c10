"""Reads answers. They are typed lines, but where the system allows, some keys need no Enter."""

import re
import signal
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BufferedReader
from typing import cast

from monopoly_junior.reading.text import inert

# An escape sequence, which is how a terminal sends a key that has no letter, or one character.
_KEY = re.compile(r"\x1b[\[O][\d;]*[A-Za-z~]|.", re.DOTALL)
_SEQUENCES = {
    "right": ("[C", "OC"),
    "left": ("[D", "OD"),
    "home": ("[H", "OH", "[1~", "[7~"),
    "end": ("[F", "OF", "[4~", "[8~"),
}
_NAMES = {f"\x1b{sent}": name for name, ways in _SEQUENCES.items() for sent in ways}
_ENTER, _ERASE, _END_OF_INPUT = ("\n", "\r"), ("\x7f", "\b"), "\x04"
_MOST_LETTERS = 9


def read_answer(question: str) -> str:
    """Asks on standard error, so that the story alone goes down a pipe."""
    _echo(f"{inert(question)} > ")
    answer = sys.stdin.readline() if sys.stdin else ""
    if not (answer.endswith("\n") and sys.stdin.isatty()):
        _echo("\n")
    if not answer:
        raise EOFError
    return answer.strip()


class Keyboard:
    """`shortcuts` has the answer that a key such as `left` or `home` gives at once."""

    def __init__(self, shortcuts: Mapping[str, str], wanted: bool) -> None:
        self.shortcuts = shortcuts
        self.has_keys = (
            wanted and sys.platform != "win32" and bool(sys.stdin and sys.stdin.isatty())
        )
        self._waiting: deque[str] = deque()

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Also between questions, or a key that is held down would be echoed over the board."""
        if sys.platform == "win32" or not self.has_keys:
            yield
            return
        import termios
        import tty

        def listen(*_: object) -> None:
            with suppress(termios.error):
                tty.setcbreak(sys.stdin, termios.TCSANOW)

        usual = termios.tcgetattr(sys.stdin)
        # After Ctrl-Z, the shell hands the terminal back with its own settings.
        before = signal.signal(signal.SIGCONT, listen)
        try:
            listen()
            yield
        finally:
            signal.signal(signal.SIGCONT, before)
            # The terminal may have been closed.
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)

    def ask(self, question: str) -> str:
        if not self.has_keys:
            return read_answer(question)
        _echo(f"{question} > ")
        try:
            return self._answer()
        finally:
            _echo("\n")

    def _answer(self) -> str:
        typed = ""
        while (key := self._next_key()) not in _ENTER:
            if key in self.shortcuts:
                return self.shortcuts[key]
            if key in _ERASE and typed:
                typed = typed[:-1]
                _echo("\b \b")
            elif len(key) == 1 and key.isalnum() and len(typed) < _MOST_LETTERS:
                typed += key
                _echo(key)
        return typed

    def _next_key(self) -> str:
        while not self._waiting:
            sent = cast(BufferedReader, sys.stdin.buffer).read1() or _END_OF_INPUT.encode()
            self._waiting += _KEY.findall(sent.decode("ascii", "ignore"))
        key = self._waiting.popleft()
        if key == _END_OF_INPUT:
            raise EOFError
        return _NAMES.get(key, key)


def _echo(text: str) -> None:
    print(text, end="", file=sys.stderr, flush=True)
