"""`simulate` and `edition`, as commands."""

import json
import os
import pty
import re
import signal
import subprocess

import pytest

from monopoly_junior.engine.editions import reader
from monopoly_junior.lab import simulate
from tests.command import COMMAND, run, started

FEW = ["simulate", "--players", 2, "--games", 40, "--seed", 5]
IN_PYTHON = [*FEW, "--backend", "python", "--workers", 1]
BOT = "class Shy:\n    def choose(self, state, rng):\n        return None\n"


def test_json_is_alone_on_standard_output_and_matches_the_api():
    result = run(*FEW, "--json", "--edition", "classic-24", "--rule", "safe_booths=true")
    printed = json.loads(result.stdout)
    ours = simulate(2, 40, seed=5, edition="classic-24", rules={"safe_booths": True}).to_json()
    assert printed == ours | {"seconds": printed["seconds"]}
    assert {"games", "win_rate", "mean_turns", "median_turns", "unfinished"} <= printed.keys()
    assert (result.returncode, result.stderr) == (0, "")


def test_a_bot_in_the_current_folder_plays_on_the_engine_which_says_so(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    result = run(*FEW, "--bots", "mine:Shy, sharp", "--workers", 2, cwd=tmp_path)
    assert "Python engine is playing, in 2 processes" in result.stderr
    assert re.search(r"1\. mine:Shy +\d+\.\d\d% +\d", result.stdout)
    assert max(map(len, result.stdout.splitlines())) <= 80


@pytest.mark.slow
def test_with_one_worker_a_bot_has_the_keyboard_and_its_say_at_exit(tmp_path):
    (tmp_path / "mine.py").write_text(f"import atexit\natexit.register(print, input())\n{BOT}")
    # With this escape, a byte that is no UTF-8 is typed.
    typing = {"typed": "Goodbye\udcff\n", "errors": "surrogateescape"}
    result = run(*IN_PYTHON, "--bots", "mine:Shy", cwd=tmp_path, **typing)
    assert result.stdout.startswith("Goodbye\ufffd\n")


@pytest.mark.slow
@pytest.mark.parametrize("asks", ["breakpoint()", "input()"])
def test_among_several_workers_a_bot_is_told_how_to_get_the_keyboard(tmp_path, asks):
    (tmp_path / "mine.py").write_text(BOT.replace("return", f"{asks}\n        return"))
    result = run(*FEW, "--bots", "mine:Shy", "--workers", 2, cwd=tmp_path)
    assert result.returncode == 1
    assert re.fullmatch(r"game \d+: mine:Shy: .* use --workers 1\n", result.stderr)


@pytest.mark.slow
@pytest.mark.parametrize(
    "flags", ["--json --workers 1", "--json --workers 2", "--record 1 --rule two_dice=true"]
)
def test_what_a_bot_prints_stays_out_of_the_json(tmp_path, flags):
    chatter = "import os\nprint('from Python')\nos.system('echo from a program')\n"
    (tmp_path / "mine.py").write_text(chatter + BOT.replace("None", "state.choices[0]"))
    result = run(*FEW, "--bots", "mine:Shy", *flags.split(), cwd=tmp_path)
    assert json.loads(result.stdout)
    assert "from Python" in result.stderr
    assert "from a program" in result.stderr


@pytest.mark.parametrize("backend", ["python", "compiled"])
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_the_result_so_far(backend):
    ours, theirs = pty.openpty()
    flags = ["--players", "2", "--games", "1000000000", "--json", "--backend", backend]
    with started(
        [*COMMAND, "simulate", *flags],
        stdout=subprocess.PIPE,
        stderr=theirs,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
    ) as process:
        os.close(theirs)
        drawn = b""
        while not re.search(rb"[1-9][\d,]* of 1,000,000,000 games", drawn):
            drawn += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        games = json.load(process.stdout)["games"]
        while not re.search(rb"Stopped after .* games?\.", drawn):
            drawn += os.read(ours, 4096)
    os.close(ours)
    assert f"Stopped after {games:,} game".encode() in drawn
    assert b"Traceback" not in drawn
    assert process.returncode == 0


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [("nowhere/odds.html", 1, "cannot be written"), ("park.toml", 2, "must end in .html")],
)
def test_a_report_that_cannot_be_written_is_refused_before_play(tmp_path, name, status, cause):
    result = run("simulate", "--players", 2, "--games", 10**12, "--report", tmp_path / name)
    assert result.returncode == status
    assert cause in result.stderr


def test_a_park_is_started_changed_checked_played_and_simulated(tmp_path):
    file = tmp_path / "park.toml"
    assert run("edition", "new", file).returncode == 0
    started, classic = reader.find_edition(file), reader.built_in("classic")
    assert (started.spaces, started.deck) == (classic.spaces, classic.deck)

    text = file.read_text("utf-8").replace("Pony Ride", r"[b]Zoë's\u001b[2J Zoo")
    file.write_text(text, "utf-16")
    assert "left as it is" in run("edition", "new", file).stderr
    outputs = [
        run("edition", "check", file),
        run(*IN_PYTHON, "--edition", file, "--report", tmp_path / "odds.html"),
    ]
    for result in outputs:
        assert "[b]Zoë's\ufffd[2J Zoo" in result.stdout
    assert "Zoë&#x27;s" in (tmp_path / "odds.html").read_text("utf-8")
    bots = ["--player", "bot:sharp", "--player", "bot:gentle", "--seed", 1]
    assert "Zoë" in run("play", *bots, "--edition", file).stdout

    file.write_text(text.replace("price = 5", "prize = 5", 1), "utf-8")
    result = run("edition", "check", file)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == f'{file}: space 30: "prize" is not known; did you mean "price"?\n'
