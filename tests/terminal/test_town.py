import io
import re
from dataclasses import replace

import pytest
from rich.cells import cell_len

from monopoly_junior import Game
from monopoly_junior.engine.editions.reader import built_in
from monopoly_junior.engine.players import CARS
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.terminal.replay import replay_lines
from monopoly_junior.terminal.session import Session
from tests.command import run

CLEAR, TOWN = "\x1b[2J", built_in("town")


def begun(top, *actions, seats=2, name="Ada", edition="town", cash=None):
    """`top` are the first cards of the deck. A number is a roll."""
    players = [
        {"car": car, "name": who} for car, who in zip(CARS, (name, "Ben", "Cy", "Di"), strict=True)
    ]
    record = {
        "format": 2,
        "edition": edition,
        "rules": {"starting_cash": cash} if cash else {},
        "players": players[:seats],
        "deck": [*top, *(card for card in TOWN.deck if card not in top)],
        "actions": [{"roll": action} if isinstance(action, int) else action for action in actions],
    }
    return Game.from_record(record, seed=1)


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Gives all that was shown, and the actions that were saved."""

    def play(game, typed="", language="en"):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        monkeypatch.setattr("sys.stdout", shown := io.StringIO())
        monkeypatch.setattr("sys.stderr", shown)
        before, path = len(game.to_record()["actions"]), tmp_path / "game.json"
        Session(game, path, catalogue(language), 0).run(1000)
        return shown.getvalue(), Game.load(path).to_record()["actions"][before:]

    return play


@pytest.mark.slow
def test_the_youngest_is_asked_for_and_the_game_is_resumed_and_retold(data_folder):
    result = run("play", "--edition", "town", "--seed", 1, typed="2\nAda\nBen\n3\n2\n\n")
    assert "Boat: type a name" in result.stderr
    assert "1 = Ada, 2 = Ben [1]" in result.stderr
    assert "one of these: 1, 2." in result.stderr
    assert "Ben: type a number" in run("play", "--resume", typed="f\nf\n").stderr
    (path,) = data_folder.glob("saves/*.json")
    game = Game.load(path)
    assert (game.to_record()["first"], game.state.turns, game.state.over) == (1, 1, True)
    assert [*replay_lines(game, catalogue())][:2] == ["  Ben starts!", "Ben's turn!"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (("--edition", "town", "--first", 2), 0, "▶♥ Ben"),
        (("--edition", "town", "--first", 3), 1, "--first: must be"),
        (("--first", 2), 2, "a roll decides"),
    ],
)
def test_a_flag_says_who_starts(flags, status, message):
    result = run("play", "--player", "Ada", "--player", "Ben", *flags)
    assert (result.returncode, message in result.stdout + result.stderr) == (status, True)


def test_a_colour_is_chosen_among_spaces_that_are_told_and_marked(play):
    shown, actions = play(begun(["colour:brown+yellow"], 3), "n\n\n5\n3\n")
    assert "1 = Toy Store: you get it for free\n" in shown
    assert "3 = Burger Joint: +$2, you get it for free\n" in shown
    assert "│$1     [4]│$1     [3]│" in shown
    assert shown.count("one of these: 1, 2, 3, 4, f, q.") == 3
    assert actions == [{"choose": 1}]


def test_a_few_steps_are_chosen_by_their_number_with_a_warning_of_the_dear_ones(play):
    shown, actions = play(begun(["up-to:5"], 3, cash=[1, 9]), "3\n")
    assert "2 = Ice Cream Parlour: buy it for $1\n3 = Jail: just visiting\n" in shown
    assert "4 = Museum: buy it for $2 !\n" in shown
    assert "! means that you would run out of money" in shown
    assert actions == [{"choose": 6}]


@pytest.mark.parametrize(("typed", "space"), [("1\n", 4), ("2\n", None)])
def test_a_step_or_another_card(play, typed, space):
    shown, actions = play(begun(["step-or-card"], 3), typed)
    assert "2 = take another card" in shown
    assert actions == [{"choose": space}]


def test_a_tokens_card_offers_sixteen_properties_in_columns(play):
    shown, actions = play(begun(["token:blue", "jail-free"], 3, cash=[9, 4]), "17\n14\n")
    assert "one of these: 1-16, f, q." in shown
    assert " Jail card: ★    Token's card: ♥" in shown
    assert " 1 Burger Joint $1         7 Skate Park $2          13 Bowling Alley $4\n" in shown
    assert "16 Boardwalk $5 !" in shown
    assert actions == [{"choose": 20}]


def test_one_in_jail_is_told_from_a_visitor(play):
    shown, _ = play(begun([], 6, 1, 6, 5, 6))
    assert "│╫★╫      ♥│" in shown
    assert " In jail: ★" in shown


def test_a_tie_is_told_with_what_broke_it():
    game = begun([], 1, 6, {"close": True}, cash=[10, 9])
    *_, ada, ben = replay_lines(game, catalogue())
    assert (ada, ben) == ("Ada: $9", "Ben: $9")
    assert "Properties: Ada $1, Ben $0." in "".join(replay_lines(game, catalogue()))


def test_bots_alone_stop_at_the_limit_though_a_tokens_card_waits(tmp_path, capsys):
    record = begun(["token:blue", "jail-free"]).to_record()
    record["players"] = [{"car": car, "bot": "random"} for car in CARS[:2]]
    games = (Game.from_record(record, seed=seed) for seed in range(20))
    ends = set()
    for game in games:
        Session(game, tmp_path / "game.json", catalogue(), 0).run(1)
        ends.add((game.state.turns, game.state.asks))
    assert ends == {(1, None), (1, "token")}


@pytest.mark.parametrize("language", languages())
def test_every_screen_fits_80_by_24(play, monkeypatch, language):
    """With long names and the highest prices, through each of the four choices to the end."""
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    spaces = (replace(s, name="园" * 40, price=99) if s.colour else s for s in TOWN.spaces)
    dear = replace(TOWN, name="Dear", spaces=tuple(spaces)).to_json()
    top = ["token:blue", "token:red", "step-or-card", "up-to:5", "colour:brown+yellow", "jail-free"]
    for edition in "town", dear:
        game = begun(top, 3, seats=4, name="小明" * 50, edition=edition, cash=[300, 4, 99, 99])
        shown, actions = play(game, "x\n2\n" * 2 + "1\n\n" * 12 + "f\nf\n", language)
        assert game.state.over
        assert sum("choose" in action for action in actions) >= 3
        # The last screen is followed by the parting line, which may scroll it.
        _, *screens, _ = shown.split(CLEAR)
        for screen in screens:
            lines = re.sub(r"\x1b\[[\d;]*\w", "", screen).splitlines()
            assert [cell_len(line) for line in lines[:16]] == [78] * 16
            assert sum(max(1, -(-cell_len(line) // 80)) for line in lines) <= 24


@pytest.mark.slow
def test_a_town_of_ones_own_is_written_checked_and_played(tmp_path):
    file = tmp_path / "mine.toml"
    assert 'did you mean "town"' in run("edition", "new", file, "--ruleset", "twon").stderr
    assert run("edition", "new", file, "--ruleset", "town").returncode == 0
    file.write_text(file.read_text("utf-8").replace("Pizza House", "Grandma"), "utf-8")
    listed = run("edition", "check", file).stdout
    assert re.search(r" 2  Grandma +brown +\$1\n", listed)
    assert "up-to:5" in listed
    assert "with 20 cards" in listed
    assert "│Grandma   │" in run("play", "--edition", file, *["--player", "Ada"] * 2).stdout
