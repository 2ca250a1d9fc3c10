import json
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

from monopoly_junior import Game, Player
from tests.command import COMMAND, run, started
from tests.lab.own_bots import Moody

ROOT = Path(__file__).parents[2]
GAME = ("--player", "bot:clever", "--rule", "two_dice=true", "--seed", "1", "--max-turns", "6")
TELLTALE = """
import subprocess, sys
open("imported", "w").close()
class Bot:
    def choose(self, state, rng):
        return state.choices[0]
class Stuck:
    def choose(self, state, rng):
        print("stuck", flush=True)
        while True:
            pass
class Delegating(Stuck):
    def __init__(self):
        self.helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(90)"])
"""


@pytest.fixture
def save(tmp_path):
    (tmp_path / "mine.py").write_text(TELLTALE)
    return tmp_path / "game.json"


def test_it_plays_the_game_that_it_plays_from_python(save):
    bot = "bot:tests.terminal.own_bots:Chatty"
    result = run("play", "--player", bot, *GAME, "--save", save, cwd=ROOT)
    players = [Player("red", bot=Moody()), Player("blue", bot="clever")]
    game = Game(players, rules={"two_dice": True}, seed=1)
    game.play_bots(6)
    assert Game.load(save).to_record()["actions"] == game.to_record()["actions"]
    assert "Let me think" in result.stderr
    assert "Let me think" not in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("lab.own_bots:Clumsy", "failed: ZeroDivisionError"),
        ("lab.own_bots:Cheat", "space 0 is not on offer"),
        ("lab.own_bots:Fatal", "ended its process"),
        ("terminal.own_bots:Wordy", 'not "the red one"'),
        ("terminal.own_bots:Absorbed", "gave no answer in 2 s"),
    ],
)
def test_a_fault_ends_in_one_line_with_the_game_saved_at_that_choice(save, bot, message):
    flags = "--player", f"bot:tests.{bot}", "--bot-time", 2, "--save", save
    result = run("play", *flags, *GAME, cwd=ROOT)
    hint, fault = result.stderr.splitlines()
    assert hint.endswith(f"--player red=bot:tests.{bot}")
    assert (result.returncode, bot in fault, message in fault) == (1, True, True)
    state = Game.load(save).state
    assert (state.to_move, state.asks) == (0, "die")


@pytest.mark.slow
def test_a_bot_that_is_not_found_leaves_no_save(save):
    result = run("play", "--player", "bot:mine:Nobody", *GAME, "--save", save, cwd=save.parent)
    assert (result.returncode, "has no attribute 'Nobody'" in result.stderr) == (1, True)
    assert not save.exists()


@pytest.mark.slow
def test_only_the_printed_flag_brings_it_back_and_never_the_record(save):
    folder = save.parent
    hint = run("play", "--player", "mine:Bot", *GAME, "--save", save, cwd=folder).stderr
    (folder / "imported").unlink()
    assert "--player red=bot:mine:Bot" in run("play", "--resume", save, cwd=folder).stdout
    assert run("replay", "--step", save, cwd=folder).returncode == 0
    forged = json.loads(save.read_text())
    forged["players"][0]["bot"] = "mine:Bot"
    (folder / "forged.json").write_text(json.dumps(forged))
    assert run("play", "--resume", "forged.json", cwd=folder).returncode == 1
    assert not (folder / "imported").exists()
    turns = Game.load(save).state.turns
    run("play", *shlex.split(hint.partition(" play ")[2]), "--max-turns", 4, cwd=folder)
    assert Game.load(save).state.turns == turns + 4


@pytest.mark.slow
def test_a_resumed_game_hands_a_car_to_a_bot_and_changes_nothing_else(save):
    Game([Player("red", "Team:Ada"), Player("green", "Ben")]).save(save)
    for flag, status in ("Cy", 2), ("bot:sharp", 2), ("blue=bot:sharp", 1), ("green=bot:sharp", 0):
        assert run("play", "--resume", save, "--player", flag).returncode == status
    assert Game.load(save).players == (
        Player("red", "Team:Ada"),
        Player("green", "Ben", bot="sharp"),
    )


@pytest.mark.slow
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_neither_a_hanging_bot_nor_its_programs_outlive_the_game(save, sent):
    command = [*COMMAND, "play", "--player", "mine:Delegating", *GAME, "--bot-time", "999"]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with started(command, cwd=save.parent, text=True, **pipes) as process:
        assert process.stderr.readline() == "stuck\n"
        process.send_signal(sent)
        # The bot and its program share the pipe, so this returns only when all have ended.
        _, told = process.communicate(timeout=60)
    assert ("--player red=bot:mine:Delegating" in told) == (sent == signal.SIGINT)
