import json
from pathlib import Path

from monopoly_junior import Game, Player, Roll
from tests.command import run

EXAMPLE = Path(__file__).parents[1] / "examples" / "redraw.json"


def test_a_broken_file_gets_one_line_and_the_others_still_replay(tmp_path):
    (tmp_path / "cut.json").write_bytes(EXAMPLE.read_bytes()[:200])
    result = run("replay", tmp_path / "cut.json", EXAMPLE, "--json")
    assert result.returncode == 1
    assert json.loads(result.stdout) == json.loads(EXAMPLE.read_text())["expect"] | {"asks": None}
    (line,) = result.stderr.splitlines()
    assert "cut.json: line 5" in line


def test_a_name_is_told_as_text(tmp_path):
    game = Game([Player("red", "[bold]{x}\x1b]0;"), Player("blue")])
    game.play(Roll(3))
    game.save(tmp_path / "game.json")
    assert "[bold]{x}\ufffd]0; rolls 3." in run("replay", tmp_path / "game.json").stdout
