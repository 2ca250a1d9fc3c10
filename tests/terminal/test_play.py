import pytest
from rich.cells import cell_len

from monopoly_junior import Game, Player
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.terminal.board import board_rows
from tests.command import run

PAIR = ("--player", "Ada", "--player", "bot:gentle", "--seed", "1")


def saved(data_folder):
    (path,) = data_folder.glob("saves/*.json")
    return Game.load(path)


def test_a_game_set_up_by_prompts_is_played_to_its_end_through_a_pipe(data_folder):
    result = run("play", "--seed", 1, typed="9\n2\nAda\nbot:sharp\n" + "\n1\n" * 400)
    assert saved(data_folder).state.over
    assert "Please type 2, 3 or 4." in result.stderr
    assert "has run out of money" in result.stdout
    assert "\x1b" not in result.stdout


def test_end_of_input_saves_and_resume_carries_on(data_folder):
    assert "play --resume" in run("play", *PAIR, typed="\n\n").stderr
    before = saved(data_folder).to_record()["actions"]
    run("play", "--resume", typed="f\nf\n")
    assert saved(data_folder).to_record()["actions"] == [*before, {"close": True}]


def test_bots_alone_stop_at_the_limit_and_say_so(data_folder):
    result = run("play", *["--player", "bot:random"] * 2, "--max-turns", 5)
    assert "limit of 5 turns" in result.stdout
    assert saved(data_folder).state.turns == 5


def test_a_terminal_without_unicode_gets_a_plain_board(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "+------+" in run("play", *PAIR).stdout


def test_a_new_game_never_writes_over_a_file(tmp_path):
    (tmp_path / "mine.json").write_text("keep")
    assert run("play", *PAIR, "--save", tmp_path / "mine.json").returncode == 1
    assert (tmp_path / "mine.json").read_text() == "keep"


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (("--rule", "closing_round=0"), 1, "closing_round: must be"),
        (("--edition", "modern"), 1, "neither a file nor"),
        (("--player", "bot:sharq"), 1, 'did you mean "sharp"'),
        (("--colour",), 2, "No such option"),
    ],
)
def test_a_wrong_flag_is_refused(flags, status, message):
    result = run("play", *PAIR, *flags)
    assert (result.returncode, message in result.stderr) == (status, True)


@pytest.mark.parametrize("language", languages())
def test_the_ring_keeps_its_shape_whatever_the_names(language):
    names = ["小明" * 20, "[red]\x1b[2J", "", "Zoë"]
    game = Game([Player(*who, bot="random") for who in zip(CARS, names, strict=True)], seed=2)
    game.play_bots(max_turns=40)
    narrator = Narrator(catalogue(language), game.players, game.state.edition)
    rows = [row.plain for row in board_rows(game.state, game.players, narrator)]
    assert [cell_len(row) for row in rows] == [78] * 17
    assert "[red]\ufffd" in "".join(rows)
