"""`--each` and `--record`: a row for each game, and the record of any one."""

import csv
import json
import os
import resource
import signal
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from monopoly_junior import Game, MalformedInput
from monopoly_junior.cli.lab_files import RowsFile
from monopoly_junior.engine.record import record_to_json
from monopoly_junior.lab import simulate
from monopoly_junior.lab.batches import Run
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.lab.recording import record_of_game
from monopoly_junior.lab.rows import csv_header, csv_rows
from tests.command import COMMAND, run, started
from tests.lab.own_bots import Moody
from tests.servers import wait_until

ROOT = Path(__file__).parents[2]
SIMULATE = ["simulate", "--players", "3", "--seed", "1", "--json"]
IN_PYTHON = [*SIMULATE, "--backend", "python", "--games", "300"]


def read(text):
    assert text.endswith("\n")
    rows = csv.DictReader(text.splitlines())
    return [{column: json.loads(cell) for column, cell in row.items()} for row in rows]


def check_totals(rows, printed):
    results = json.loads(printed)
    assert [row["game"] for row in rows] == list(range(1, results["games"] + 1))
    assert Counter(str(row["turns"]) for row in rows) == results["lengths"]
    wins = sum(row["won_0"] / len(row["winners"]) for row in rows)
    assert wins / len(rows) == pytest.approx(results["player_win_rate"][0])


@pytest.mark.parametrize("edition", ["classic", pytest.param("town", marks=pytest.mark.slow)])
def test_the_file_has_the_rows_that_python_is_given(edition):
    options, rows = {"edition": edition, "max_turns": 12, "seed": 1}, []
    results = simulate(3, 500, **options, each=rows.append)
    with Run([checked_plan(3, **options)], 500, each=True) as batches:
        assert read(csv_header(3) + "".join(csv_rows(b.outcomes) for b in batches)) == rows
    check_totals(rows, json.dumps(results.to_json()))
    first_wins = sum((row["starter"] in row["winners"]) / len(row["winners"]) for row in rows)
    assert first_wins / 500 == pytest.approx(results.win_rate[0])
    assert any(len(row["winners"]) > 1 for row in rows)


def test_rows_in_python_need_a_function():
    with pytest.raises(MalformedInput, match="each: should be a function"):
        simulate(2, 1, each="games.csv")


@pytest.mark.parametrize(
    "options",
    [
        {"bots": ["sharp", "random", "gentle"], "rules": {"two_dice": True}, "max_turns": 40},
        pytest.param({"edition": "town", "max_turns": 30}, marks=pytest.mark.slow),
        {"edition": ROOT / "tests" / "odd-park.toml", "bots": Moody, "max_turns": 7},
    ],
)
def test_a_record_reaches_its_row(options):
    rows, plan = [], checked_plan(3, seed=1, **options)
    simulate(3, 15, seed=1, workers=1, each=rows.append, **options)
    for row in rows:
        record, fault = record_of_game([plan], row["game"])
        written = record_to_json(record)
        state = Game.from_record(written).state
        assert (fault, state.over, state.turns) == (None, True, row["turns"])
        assert list(state.winners) == row["winners"]
        assert list(state.cash) == [row[f"cash_{seat}"] for seat in range(3)]
        assert (written["actions"][-1] == {"close": True}) == row["unfinished"]
    assert any(row["unfinished"] for row in rows)


def test_the_last_of_a_trillion_games_is_printed_at_once(tmp_path):
    printed = run(*SIMULATE, "--games", 10**12, "--record", 10**12, "--bots", "sharp").stdout
    (file := tmp_path / "game.json").write_text(printed)
    game = Game.load(file)
    assert (game.state.over, game.players[2].bot) == (True, "sharp")


@pytest.mark.slow
def test_the_record_of_a_game_that_a_bot_failed_in_ends_at_its_choice():
    flags = *IN_PYTHON, "--bots", "tests.lab.own_bots:Clumsy"
    failed, recorded = run(*flags, cwd=ROOT), run(*flags, "--record", 1, cwd=ROOT)
    assert failed.stderr.startswith("game 1: ")
    assert (recorded.returncode, recorded.stderr) == (1, failed.stderr)
    assert Game.from_record(json.loads(recorded.stdout)).state.choices


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ("--record 1", 2, "needs the --seed"),
        ("--seed 1 --record 11", 2, "numbered from 1 to 10"),
        ("--seed 1 --record 0", 2, "numbered from 1 to 10"),
        ("--seed 1 --record 1 --each old.csv", 2, "leave out --each"),
        ("--each old.toml", 2, "must end in .csv"),
        ("--each nowhere/new.csv", 1, "cannot be written"),
        ("--each old.csv --bots nowhere:Bot", 1, "No module named"),
        ("--each old.csv --workers 0", 1, "workers"),
    ],
)
def test_a_refused_call_touches_no_file(tmp_path, flags, status, cause):
    (old := tmp_path / "old.csv").write_text("earlier")
    result = run("simulate", "--players", 2, "--games", 10, *flags.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (status, "")
    assert cause in result.stderr
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "earlier")


def test_rows_that_were_not_counted_are_taken_back(tmp_path):
    rows = RowsFile(file := tmp_path / "games.csv", "game\n")
    rows.add("1\n2\n", games=2)
    rows.add("3\n", games=3)
    rows.close(games=2)
    assert file.read_bytes() == b"game\n1\n2\n"


@pytest.mark.slow
def test_a_disk_that_fills_leaves_whole_rows_and_the_results(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    result = run(*IN_PYTHON, "--workers", 1, "--each", file := tmp_path / "a.csv", preexec_fn=limit)
    assert (result.returncode, json.loads(result.stdout)["games"]) == (1, 300)
    assert result.stderr.startswith(f"{file}: cannot be written")
    assert f"the rows end after game {len(read(file.read_text()))};" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(("backend", "rows"), [("python", 50), ("compiled", 30_000)])
def test_ctrl_c_leaves_the_rows_of_the_printed_totals(tmp_path, backend, rows):
    file = tmp_path / "games.csv"
    command = [*COMMAND, *SIMULATE, "--games", "10000000", "--backend", backend, "--each", file]
    with started(command, stdout=subprocess.PIPE) as process:
        # With so many rows, the first batch has been counted.
        wait_until(lambda: file.exists() and file.read_bytes().count(b"\n") > rows)
        os.kill(process.pid, signal.SIGINT)
        printed = process.stdout.read()
    check_totals(read(file.read_text()), printed)
