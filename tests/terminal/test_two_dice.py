import io
import re
from dataclasses import replace
from typing import get_args

import pytest
from rich.cells import cell_len

from monopoly_junior import Game, Player, Roll
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.prospects import Brings, Prospect
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.terminal import questions
from monopoly_junior.terminal.session import Session
from tests.command import run

PAIR = [Player("red", "Ada"), Player("blue", "Ben")]
CLEAR = "\x1b[2J"


def begun(*faces, players=PAIR, **rules):
    game = Game(players, rules={"two_dice": True} | rules, seed=1)
    for face in 6, *[1] * (len(players) - 1), *faces:
        game.play(Roll(face))
    return game


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Gives all that was shown, and the actions that were saved."""

    def play(game, typed, language="en", real_die=False):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        monkeypatch.setattr("sys.stdout", shown := io.StringIO())
        monkeypatch.setattr("sys.stderr", shown)
        before, path = len(game.to_record()["actions"]), tmp_path / "game.json"
        Session(game, path, catalogue(language), 0, real_die).run(1000)
        return shown.getvalue(), Game.load(path).to_record()["actions"][before:]

    return play


@pytest.mark.parametrize(("rolled", "due"), [((), 2), ((3,), 1), ((5, 5), 2)])
def test_enter_rolls_every_die_that_is_due(play, rolled, due):
    _, actions = play(begun(*rolled), "\n")
    assert [[*action] for action in actions] == [["roll"]] * due


def test_both_drives_are_told_and_marked_and_a_face_picks_one(play):
    shown, actions = play(begun(6, 3), "n\n\n1\n6\n")
    assert "3 = Cotton Candy: buy it for $1\n6 = Puppet Show: buy it for $2\n" in shown
    assert "│[6]   │      │      │[3]   │" in shown
    assert shown.count("one of these: 3, 6, f, q.") == 3
    assert actions == [{"choose": 6}]


@pytest.mark.parametrize("typed", ["6 3", "63", "6, 3"])
def test_real_dice_are_typed_together(play, typed):
    shown, actions = play(begun(), f"\n6\n6 7\n{typed}\n", real_die=True)
    assert shown.count("Please type two numbers") == 3
    assert actions == [{"roll": 6}, {"roll": 3}]


def test_a_real_die_serves_the_opening_roll_and_the_box_rules_too(tmp_path):
    flags = "--player", "Ada", "--player", "Ben", "--real-die", "--save", tmp_path / "game.json"
    assert "from 1 to 6" in run("play", *flags, typed="6\n0\n1\n3\n").stdout
    assert Game.load(tmp_path / "game.json").state.owners == {3: 0}


@pytest.mark.parametrize("language", languages())
def test_whatever_a_die_brings_fits_one_row(language, monkeypatch):
    state = begun(6, 3).state
    spaces = tuple(replace(space, name="园" * 40) for space in state.edition.spaces)
    players = [Player(car, "小明" * 50) for car in CARS[:2]]
    narrator = Narrator(catalogue(language), players, replace(state.edition, spaces=spaces))
    for brings in get_args(Brings):
        dearest = Prospect(0, 0, 2, brings, 198, 1)
        monkeypatch.setattr(questions, "prospect", lambda _, n, p=dearest: p._replace(steps=n))
        rows = questions.question_for(state, narrator, 0, False).options
        assert max(map(cell_len, rows)) < 80


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits_80_by_24(play, monkeypatch, language):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    players = [Player("red", "小明" * 50), *(Player(car, bot="gentle") for car in CARS[1:])]
    game = begun(players=players, closing_round=3)
    shown, _ = play(game, "\n1\n2\n3\n4\n5\n" * 9, language)
    assert game.state.over
    # The last screen is followed by the parting line, which may scroll it.
    _, *screens, _ = shown.split(CLEAR)
    for screen in screens:
        lines = re.sub(r"\x1b\[[\d;]*\w", "", screen).splitlines()
        assert sum(max(1, -(-cell_len(line) // 80)) for line in lines) <= 24
    assert len(screens) > 6
