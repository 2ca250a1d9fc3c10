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


class _NoKeyboard(io.TextIOWrapper):
    """Says why `breakpoint()` or `input()` cannot work, where they would only find no input."""

    def readline(self, size: int = -1, /) -> NoReturn:
        raise MalformedInput("needs_one_worker")


def work(plans: Sequence[Plan], pipe: Connection, shared: Whereabouts, alone: bool) -> None:
    try:
        _settle_in(alone)
        interpreter = Interpreter(plans, shared)
        _report(pipe, interpreter.load_bots)
        while job := pipe.recv():
            _report(pipe, partial(interpreter.do, job))
    except (_Dismissed, EOFError, OSError):
        _end_children()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _settle_in(alone: bool) -> None:
    # A terminal's Ctrl-C reaches every process, and only the first is to act on it. SIG_IGN would
    # pass on to any program that a bot starts.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, _dismiss)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # A worker is given no keyboard, and several could not share one.
    with suppress(OSError):
        sys.stdin = open(0, closefd=False) if alone else _NoKeyboard(io.FileIO(os.devnull))  # noqa: SIM115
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


def _end_children() -> None:
    """A bot that is dismissed just as it starts a program has no chance to end it.

    The program would then keep the command's output open. Only Linux lists them.
    """
    for listed in Path("/proc/self/task").glob("*/children"):
        with suppress(OSError):
            for child in listed.read_text().split():
                os.kill(int(child), signal.SIGTERM)
