"""A hanging bot is stopped by Ctrl-C, however that is sent."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

from monopoly_junior.lab import simulate
from monopoly_junior.lab.jobs import Job
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.lab.pools import Threads
from tests.command import COMMAND

BOT = "tests.lab.hanging:Bot"
FLAGS = f"simulate --players 2 --games 5000 --seed 1 --json --bots random,{BOT}".split()
SCRIPT = f"""
import json, multiprocessing, signal, sys
from monopoly_junior.lab import simulate

try:
    simulate(2, 5000, seed=1, bots=["random", "{BOT}"], workers=int(sys.argv[-1]))
except KeyboardInterrupt as interrupt:
    print(*interrupt.__notes__, file=sys.stderr)
    if interrupt.results:
        print(json.dumps(interrupt.results.to_json()))
    assert not multiprocessing.active_children() and not sys.gettrace()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
"""
CALLERS = {"command": [*COMMAND, *FLAGS], "script": [sys.executable, "-c", SCRIPT]}


def twice(pid, number):
    os.killpg(pid, number)
    os.kill(pid, number)


def interrupted(command, hang, send):
    """What the command printed. All of its processes must have ended."""
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=Path(__file__).parents[2],
        env=os.environ | {"HANG": hang},
        start_new_session=True,
        # A shell has a job in the background ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "hanging\n" in process.stderr
            send(process.pid, signal.SIGINT)
            # The pipes stay open for as long as any process has them.
            printed, said = process.communicate(timeout=30)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 0, said
    return printed, said


def check_stops(caller, workers, hang, send):
    printed, said = interrupted([*CALLERS[caller], "--workers", str(workers)], hang, send)
    assert "Traceback" not in said
    if not hang.startswith("choose"):
        assert (printed, f"waiting for the bot {BOT} to load." in said) == ("", True)
    elif workers == 1:
        hung = int(said.partition(f"waiting for the bot {BOT} in game ")[2].partition(".")[0])
        assert 0 < json.loads(printed)["games"] < hung
    else:
        # An earlier game may still have been under way in the other worker.
        assert json.loads(printed)["games"] > 0


def slow(*case):
    return pytest.param(*case, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("caller", "workers", "hang", "send"),
    [
        ("command", 2, "choose spin", os.kill),
        slow("command", 1, "choose compiled", twice),
        slow("command", 2, "import swallow", os.killpg),
        slow("command", 1, "constructor program", os.kill),
        slow("script", 2, "constructor compiled", os.kill),
        slow("script", 1, "choose swallow", os.kill),
        slow("script", 1, "import blame", os.killpg),
        slow("script", 1, "choose shrug", os.kill),
    ],
)
def test_a_hanging_bot_is_stopped_and_named(caller, workers, hang, send):
    check_stops(caller, workers, hang, send)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's children")
@pytest.mark.parametrize(("workers", "way"), [(1, "abandon"), (2, "abandon"), (2, "cling")])
def test_a_program_that_a_bot_has_lost_hold_of_is_ended(workers, way):
    check_stops("command", workers, f"constructor {way}", os.kill)


@pytest.mark.slow
def test_a_bot_that_has_to_be_killed_loses_no_print(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [flag for flag in CALLERS["command"] if flag != "--json"]
    printed, _ = interrupted([*command, "--workers", "1"], "import mutter", os.kill)
    assert printed == "last words\n"


class Dawdler:
    def __init__(self, note):
        self.note = note

    def choose(self, state, rng):
        time.sleep(5)
        self.note.touch()
        os._exit(0)


def test_ctrl_c_just_as_a_job_is_sent_does_not_wait_for_that_job(monkeypatch, tmp_path):
    def send_and_be_interrupted(pipe, message, send=Connection.send):
        send(pipe, message)
        if isinstance(message, Job):
            raise KeyboardInterrupt

    monkeypatch.setattr(Connection, "send", send_and_be_interrupted)
    with pytest.raises(KeyboardInterrupt):
        simulate(2, 9, seed=1, bots=Dawdler(tmp_path / "waited"), workers=2)
    assert not (tmp_path / "waited").exists()


def test_the_interrupt_carries_the_results_of_a_shorter_run():
    class Impatient:
        def choose(self, state, rng):
            if rng.random() < 0.01 and patience.pop():
                signal.raise_signal(signal.SIGINT)
            return state.choices[0]

    patience, before = [True], signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt, match=r"for the bot Impatient in game \d+") as caught:
            simulate(2, 5000, seed=1, bots=Impatient)
    finally:
        signal.signal(signal.SIGINT, before)
    assert caught.value.results == simulate(2, caught.value.results.games, seed=1, bots=Impatient)


@pytest.mark.slow
def test_ctrl_c_at_any_moment_of_play_ends_the_kernels_threads():
    """Python can raise it as any call returns, even one that has just taken a lock."""
    # Enough games that the thread is still at work when its results are asked for.
    plans, job = [checked_plan(2, seed=1)], Job(0, range(40_000), False)

    def play(moment):
        calls = count()

        def interrupt(frame, event, _):
            if event == "c_return" and next(calls) == moment:
                raise KeyboardInterrupt

        with suppress(KeyboardInterrupt), closing(Threads(plans, 1)) as pool:
            pool.start()
            pool.submit(job)
            sys.setprofile(interrupt)
            pool.submit(job)
            pool.take()
            pool.take()
            sys.setprofile(None)
            whole.append(moment)

    whole, others = [], set(threading.enumerate())
    for moment in count():
        caller = threading.Thread(target=play, args=[moment], daemon=True)
        caller.start()
        # The first run may have to compile the kernel.
        caller.join(30 if moment else 300)
        assert not caller.is_alive(), f"it hung at moment {moment}"
        if whole:
            break
    assert moment > 3
    assert set(threading.enumerate()) <= others
