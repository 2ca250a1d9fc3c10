"""`tournament`, as a command."""

import csv
import json
import os
import signal
import subprocess

import pytest
from typer.testing import CliRunner

from monopoly_junior import Game
from monopoly_junior.cli.root import app
from monopoly_junior.lab import tournament
from tests.command import COMMAND, run, started

FEW = ["tournament", "--players", 2, "--seed", 5, "--max-turns", 30]
# It lets some games pass, says so, and never answers again.
SLEEPER = """
import sys, time
made = 0
class Sleeper:
    def __init__(self):
        global made
        made += 1
        if made == 40:
            print("asleep", file=sys.stderr, flush=True)
            time.sleep(1000)
    def choose(self, state, rng):
        return None
"""


class Shy:
    def choose(self, state, rng):
        return None


def call(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_json_rows_report_and_record_tell_of_the_same_games(tmp_path):
    flags = [*FEW, "--games", 4, "--bots", "sharp,random,sharp", "--backend", "python"]
    result = run(*flags, "--json", "--each", "all.csv", "--report", "bots.html", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    printed, rows = json.loads(result.stdout), []
    bots = ["sharp", "random", "sharp"]
    ours = tournament(2, 4, bots=bots, seed=5, max_turns=30, each=rows.append)
    assert printed == ours.to_json() | {key: printed[key] for key in ("seconds", "backend")}
    assert (printed["deals"], printed["seatings"], printed["games"]) == (4, 6, 24)
    assert (tmp_path / "bots.html").read_text("utf-8") == ours.to_html()
    written = list(csv.DictReader((tmp_path / "all.csv").read_text().splitlines()))
    assert written == [{key: str(cell) for key, cell in row.items()} for row in rows]

    for row in rows[::5]:
        record = json.loads(call(*flags, "--record", row["game"]).stdout)
        state = Game.from_record(record).state
        assert (state.turns, *state.cash) == (row["turns"], row["cash_0"], row["cash_1"])
        assert record["players"][1]["bot"] == row["bot_1"].removesuffix(" #2")
    assert "from 1 to 24" in call(*flags, "--record", 25).stderr


def test_long_names_and_many_bots_fit_a_terminal(capsys, monkeypatch):
    from monopoly_junior.terminal.tournament import show_ranking

    monkeypatch.setenv("COLUMNS", "80")
    bots = {f"[b]{'long' * 20}{number}": "sharp" for number in range(7)}
    show_ranking(tournament(2, 1, bots=bots, seed=1, max_turns=5, workers=1, backend="python"))
    shown = capsys.readouterr().out
    assert max(map(len, shown.splitlines())) <= 80
    assert "…" not in shown
    assert shown.count("[b]long") == 2 * 6 + 7 + 7
    assert "1 deal for each of 42 seatings" in " ".join(shown.split())


@pytest.mark.slow
def test_a_failing_bot_is_told_with_a_number_that_record_takes():
    flags = [*FEW, "--games", 9, "--bots", "sharp,gentle,tests.lab.own_bots:Clumsy"]
    failed = run(*flags)
    fault = failed.stderr.splitlines()[-1]
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "Clumsy failed: ZeroDivisionError" in fault
    again = run(*flags, "--record", fault.partition(":")[0].removeprefix("game "))
    assert again.stderr.strip() == fault


@pytest.mark.slow
def test_ctrl_c_stops_a_hanging_bot_and_ranks_the_whole_deals(tmp_path):
    (tmp_path / "mine.py").write_text(SLEEPER)
    flags = [*FEW, "--games", 10**9, "--bots", "mine:Sleeper,sharp,gentle", "--workers", 1]
    with started(
        [*COMMAND, *map(str, flags), "--json", "--each", "all.csv"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        while "asleep" not in (line := process.stderr.readline()):
            assert line
        os.killpg(process.pid, signal.SIGINT)
        printed, said = process.communicate(timeout=60)
    found = json.loads(printed)
    assert f"Stopped after {found['games']} games." in said
    assert "waiting for the bot mine:Sleeper in game" in said
    bots = {"mine:Sleeper": Shy, "sharp": "sharp", "gentle": "gentle"}
    shorter = tournament(2, found["deals"], bots=bots, seed=5, max_turns=30, workers=1)
    assert found == shorter.to_json() | {"seconds": found["seconds"]}
    assert len((tmp_path / "all.csv").read_text().splitlines()) == 1 + found["games"]
