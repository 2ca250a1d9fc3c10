"""The standard streams, which may be closed, full, or unable to show a letter."""

import codecs
import errno
import io
import os
import select
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from typing import Any, TextIO

from monopoly_junior.cli.options import complain
from monopoly_junior.reading.failures import problem_of

# Windows tells of a closed pipe as an invalid argument.
_NOBODY_READS = (errno.EPIPE, errno.EINVAL)
_WAIT_SECONDS = 0.1
_LOOK_ALIKES = str.maketrans("‘’‚“”„«»–—€¡¿ßŒœŁłØøĐđı\ufffd", "'''" + '"""""' + "--E!?sOoLlOoDdi?")


class OutputLost(BaseException):
    """Ends a command whose results cannot be written. Its cause has been told."""


class _Input(io.FileIO):
    """Waits in short steps. Python acts on a Ctrl-C that comes just before a wait only after it."""

    def readinto(self, buffer: Any) -> int:
        while not select.select([self], [], [], _WAIT_SECONDS)[0]:
            pass
        return super().readinto(buffer)


class _Output(io.TextIOWrapper):
    """After a failure, it takes all that follows and drops it."""

    is_needed = False

    def write(self, text: str) -> int:
        try:
            return super().write(text)
        except OSError as error:
            self._give_up(error)
            return len(text)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        # What is still in the buffer needs somewhere to go, or Python complains as it exits.
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123 - not a path on Windows
            os.dup2(nowhere.fileno(), self.fileno())
        if self is sys.stdout and error.errno not in _NOBODY_READS:
            problem = problem_of(error)
            problem.add_place("output")
            complain(problem)
        if self.is_needed:
            raise OutputLost from None


def guard() -> None:
    codecs.register_error("look-alike", _look_alike)
    # Windows can select only among sockets.
    if sys.stdin is sys.__stdin__ and sys.stdin and sys.platform != "win32":
        keys = io.BufferedReader(_Input(sys.stdin.fileno(), closefd=False))
        sys.stdin = io.TextIOWrapper(keys, sys.stdin.encoding, newline="\n")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    sys.stdout, sys.stderr = _guarded(sys.stdout, is_needed=True), _guarded(sys.stderr)


def outlive_the_output() -> None:
    """For a server, whose games go on whether or not anyone reads its greeting."""
    if isinstance(sys.stdout, _Output):
        sys.stdout.is_needed = False


@contextmanager
def printing_aside() -> Iterator[None]:
    """Inside, all output goes to standard error, that of any process started there too."""
    with ExitStack() as undo:
        # A caller in Python may have put streams there that are no files.
        with suppress(io.UnsupportedOperation):
            output, errors = sys.stdout.fileno(), sys.stderr.fileno()
            sys.stdout.flush()
            kept = os.dup(output)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, output)
            os.dup2(errors, output)
        with redirect_stdout(sys.stderr):
            yield


def _guarded(stream: TextIO | None, is_needed: bool = False) -> TextIO:
    if stream is None:
        return open(os.devnull, "w", errors="replace")  # noqa: PTH123
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    output = _Output(
        stream.buffer,
        stream.encoding,
        "look-alike",
        line_buffering=stream.line_buffering,
        write_through=stream.write_through,
    )
    output.is_needed = is_needed
    return output


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    """Plain letters for those that a code page lacks, and as wide, so that columns stay put."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def _plain(letter: str) -> str:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return ""
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return "??"
    base = unicodedata.normalize("NFKD", letter)[0].translate(_LOOK_ALIKES)
    return base if base.isascii() else "?"
