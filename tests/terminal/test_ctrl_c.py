"""Ctrl-C at a question, even one that does not wake the wait for its answer."""

import os
import pty
import signal
import subprocess
import sys
import termios
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.command import COMMAND, started, wait_for_question
from tests.servers import wait_until

EXAMPLE = Path(__file__).parents[1] / "examples" / "closing-round.json"
PLAY = ["play", "--player", "Ada", "--player", "Ben", "--seed", "1"]
# A signal that comes just before a read is noted, and the read goes on waiting. That cannot be
# timed, but the same happens whenever another thread gets the signal.
_TO_ANOTHER_THREAD = """
import runpy, signal, threading

threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
runpy.run_module("monopoly_junior", run_name="__main__")
"""
UNWOKEN = [sys.executable, "-c", _TO_ANOTHER_THREAD]


@contextmanager
def terminal():
    ours, theirs = pty.openpty()
    try:
        yield theirs
    finally:
        os.close(ours)
        os.close(theirs)


def is_waiting(process):
    """Only Linux tells. Elsewhere the signal may come before the wait, which is the easy case."""
    return sys.platform != "linux" or ") S " in Path(f"/proc/{process.pid}/stat").read_text()


def interrupted(command, stdin):
    """What it says after a Ctrl-C at its first question."""
    streams = {"stdin": stdin, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with started(command, **streams) as process:
        wait_for_question(process)
        wait_until(lambda: is_waiting(process))
        process.send_signal(signal.SIGINT)
        # Not communicate(), which would end the input, and with that the game.
        assert process.wait(30) == 0
        return process.stderr.read()


@pytest.mark.parametrize("command", [COMMAND, UNWOKEN], ids=["woken", "unwoken"])
def test_a_game_says_how_to_resume(command):
    assert b"play --resume" in interrupted([*command, *PLAY], subprocess.PIPE)


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [PLAY, ["replay", "--step", EXAMPLE]], ids=["play", "step"])
def test_a_terminal_is_left_as_it_was(monkeypatch, arguments):
    for name, value in {"TTY_COMPATIBLE": "1", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    with terminal() as keyboard:
        usual = termios.tcgetattr(keyboard)
        assert b"Traceback" not in interrupted([*UNWOKEN, *arguments], keyboard)
        assert termios.tcgetattr(keyboard) == usual
