import io
import os
import pty
import re
import signal
import subprocess
import termios
from pathlib import Path

import pytest
from rich.cells import cell_len

from monopoly_junior import Game, Player
from monopoly_junior.engine.game import record_of
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.state import state_of
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.terminal.replay import replay_lines
from monopoly_junior.terminal.session import Session
from monopoly_junior.terminal.stepping import Stepper
from monopoly_junior.terminal.timeline import Timeline
from tests.command import COMMAND, run, started, wait_for_question
from tests.long_games import WORDY
from tests.servers import wait_until

EXAMPLE = Path(__file__).parents[1] / "examples" / "closing-round.json"
TWO_DICE = {"two_dice": True, "closing_round": 10}


def bots(name="", seats=4, **options):
    return Game([Player(car, name, bot="random") for car in CARS[:seats]], seed=4, **options)


def played(turns=1000, **options):
    (game := bots(**options)).play_bots(turns)
    return game


def at_a_choice(**options):
    game = played(8, **options)
    while not game.state.asks:
        game.play_bot()
    return Game.from_state(game.state, seed=1)


@pytest.fixture
def keyboard(monkeypatch):
    def keyboard(*answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        monkeypatch.setattr("sys.stdout", shown := io.StringIO())
        monkeypatch.setattr("sys.stderr", shown)
        return shown

    return keyboard


@pytest.fixture
def step(keyboard):
    def step(game, *answers, language="en", title=""):
        shown = keyboard(*answers, "n")
        Stepper(Timeline(record_of(game)), catalogue(language), title, is_last=not title).run()
        return shown.getvalue()

    return step


def moves_in(shown):
    return [int(move) for move in re.findall(r"Move (\d+) of", shown)]


@pytest.mark.parametrize("options", [{"rules": TWO_DICE}, {"edition": "town"}])
def test_any_move_and_turn_is_found_as_it_was_played(options):
    game = bots(**options)
    history = [(game.state, None)]
    while not game.state.over:
        events = game.play_bot()
        history.append((game.state, events))
    timeline = Timeline(record_of(game))
    assert timeline.last_move > 33
    for move, (state, events) in enumerate(history):
        ((table, found),) = timeline.moves(move, move)
        assert (state_of(table), found if move else None) == (state, events)
    turns = [state.turns for state, _ in history]
    assert [*map(timeline.first_move_of, sorted({*turns}))] == [*map(turns.index, sorted({*turns}))]


def test_the_keys_go_on_back_and_to_either_end_and_never_beyond(step):
    game = played(12, edition="town")
    last = len(game.to_record()["actions"])
    shown = step(game, "b", "", "", "B", "e", "s", "999", "0", "9" * 5000, "-1")
    assert moves_in(shown) == [0, 0, 1, 2, 1, last, 0, last, 0, 0, 0]
    assert shown.count("Please press Enter") == 2
    assert "The game is not over. Turns so far: 12." in shown
    assert "turn 7 of 12" in step(game, "7")


def test_the_moves_together_tell_the_story_that_replay_tells(step):
    game = played(10, seats=2)
    shown = step(game, *[""] * len(game.to_record()["actions"]))
    told = [line for line in replay_lines(game, catalogue()) if line.startswith("  ")]
    assert [line for line in shown.splitlines() if re.match(r"  \S", line)] == told


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits_80_by_24(step, monkeypatch, language):
    for name, value in {"TTY_COMPATIBLE": "1", "TERM": "xterm", "LINES": "24"}.items():
        monkeypatch.setenv(name, value)
    wordy = Game.from_record(
        {"format": 1, "deck": WORDY["edition"]["deck"], "actions": [], **WORDY}
        | {"players": [{"car": car, "bot": "random"} for car in CARS[:2]]},
        seed=1,
    )
    wordy.play_bots(6)
    for game in played(edition="town", name="小明" * 50), at_a_choice(rules=TWO_DICE), wordy:
        shown = step(game, "", "x", "5", "e", "x", language=language, title="园/" * 60)
        for screen in shown.split("\x1b[2J")[1:]:
            *rows, question = re.sub(r"\x1b\[[\d;]*\w", "", screen).splitlines()
            assert len(rows) <= 23
            assert max(map(cell_len, [*rows, f"{question}999"])) <= 80
    assert len(catalogue(language).say("stepping.arrows") + " > 999") <= 80


@pytest.mark.parametrize(
    ("options", "question"), [({"rules": TWO_DICE}, "will you go"), ({"edition": "town"}, "pick a")]
)
def test_a_game_from_a_position_is_told_from_there(step, keyboard, tmp_path, options, question):
    game = at_a_choice(**options)
    resumed = keyboard()
    Session(game, tmp_path / "game.json", catalogue(), 0).run(1000)
    for shown in resumed.getvalue(), step(game), "\n".join(replay_lines(game, catalogue())):
        assert f"Turns played before it: {game.state.turns}." in shown
        assert question in shown.lower()
        assert "⌂★" in shown.replace("⌂★ sign", "").replace("⌂★ its", "")
        assert "starts" not in shown


def test_the_closing_round_is_counted_towards(step):
    game = played(rules={"closing_round": 3})
    rounds = ["Round 1 of 3", "Round 2 of 3", "Last round!"]
    assert [line for line in replay_lines(game, catalogue()) if "ound" in line[:10]] == rounds
    assert re.findall(r"─ (.*?) ─", step(game, "5", "9", "e")) == rounds


def test_several_files_follow_one_another_and_a_broken_one_is_named(tmp_path):
    broken = tmp_path / "broken.json"
    broken.write_text(EXAMPLE.read_text().replace('"actions": [', '"actions": [{"booth": 2}, '))
    result = run("replay", "--step", EXAMPLE, broken, EXAMPLE, EXAMPLE, typed="e\n\n\n")
    assert moves_in(result.stdout)[2:] == [0, 1]
    assert "\x1b" not in result.stdout
    assert "broken.json: action 1: " in result.stderr.splitlines()[-1]
    assert result.returncode == 1


@pytest.mark.slow
def test_it_does_not_go_with_json():
    assert run("replay", "--step", "--json", EXAMPLE).returncode == 2


@pytest.mark.slow
def test_arrows_need_no_enter_and_ctrl_c_leaves_the_terminal_as_it_was(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = pty.openpty()
    usual, shown = termios.tcgetattr(theirs), b""
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with started([*COMMAND, "replay", "--step", EXAMPLE], **streams) as process:
        for keys, screens in (b"", 1), (b"\x1b[C\x1bOC\x1b[D\x1b[Hx\x7f1\n", 6):
            os.write(ours, keys)
            while shown.count(b" > ") < screens:
                shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
    # Four opening rolls come before turn 1.
    assert moves_in(shown.decode()) == [0, 1, 2, 1, 0, 5]
    assert (process.returncode, termios.tcgetattr(theirs)) == (0, usual)
    os.close(ours)
    os.close(theirs)


@pytest.mark.slow
def test_arrows_work_again_after_ctrl_z_and_a_closed_terminal_ends_it_quietly(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = pty.openpty()
    usual = termios.tcgetattr(theirs)
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    with started([*COMMAND, "replay", "--step", EXAMPLE], **streams) as process:
        wait_for_question(process)
        listening = termios.tcgetattr(theirs)
        assert listening != usual
        # As a shell does between Ctrl-Z and `fg`.
        termios.tcsetattr(theirs, termios.TCSANOW, usual)
        process.send_signal(signal.SIGCONT)
        wait_until(lambda: termios.tcgetattr(theirs) == listening)
        os.close(ours)
        os.close(theirs)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 0
