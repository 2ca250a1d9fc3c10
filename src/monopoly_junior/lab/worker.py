"""What goes on inside a worker process. processes.py has the other end of its pipe."""

import io
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NoReturn

from monopoly_junior.lab.interpreted import Interpreter
from monopoly_junior.lab.plan import Plan
from monopoly_junior.lab.whereabouts import Whereabouts
from monopoly_junior.language.errors import MalformedInput


class _Dismissed(BaseException):
    """Unwinds a bot, so that it can end whatever it has started."""


def _dismiss(*_: object) -> None:
    raise _Dismissed


def _tell_unless_dismissed(lost: "sys.UnraisableHookArgs") -> None:
    """A dismissal that comes inside a `__del__` is dropped, and the worker is killed instead."""
    if lost.exc_type is not _Dismissed:
        sys.__unraisablehook__(lost)


class _NoKeyboard(io.TextIOWrapper):
    """Says why `breakpoint()` or `input()` cannot work, where they would only find no input."""

    def readline(self, size: int | None = -1, /) -> NoReturn:
        raise MalformedInput("needs_one_worker")


def work(plans: Sequence[Plan], pipe: Connection, shared: Whereabouts, alone: bool) -> None:
    try:
        _settle_in(alone)
        interpreter = Interpreter(plans, shared)
        _report(pipe, interpreter.load_bots)
        while job := pipe.recv():
            _report(pipe, partial(interpreter.do, job))
    except (_Dismissed, EOFError, OSError):
        end_programs(children_of(os.getpid()))
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _settle_in(alone: bool) -> None:
    # A terminal's Ctrl-C reaches every process, and only the first is to act on it. SIG_IGN would
    # pass on to any program that a bot starts.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.unraisablehook = _tell_unless_dismissed
    signal.signal(signal.SIGTERM, _dismiss)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # A worker is given no keyboard, and several could not share one.
    with suppress(OSError):
        if alone:
            sys.stdin = open(0, errors="replace", closefd=False)  # noqa: SIM115
        else:
            sys.stdin = _NoKeyboard(io.FileIO(os.devnull))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Or a bot that has to be killed would take its last prints with it.
        sys.stdout.reconfigure(line_buffering=True)


def _report(pipe: Connection, task: Callable[[], object]) -> None:
    try:
        answer: tuple[object, str | None] = task(), None
    except (Exception, KeyboardInterrupt) as error:
        answer = error, traceback.format_exc()
    pipe.send(answer)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def children_of(pid: int | None) -> list[int]:
    """Only Linux lists them."""
    children: list[int] = []
    with suppress(OSError):
        for listed in Path(f"/proc/{pid}/task").glob("*/children"):
            children += map(int, listed.read_text().split())
    return children


def end_programs(pids: Sequence[int]) -> None:
    """Those that a bot had no chance to end. They would keep the command's output open."""
    for pid in pids:
        with suppress(OSError):
            os.kill(pid, signal.SIGTERM)
