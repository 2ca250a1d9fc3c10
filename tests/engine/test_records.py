import json
import tracemalloc
from pathlib import Path

import pytest

from monopoly_junior import Game, IllegalAction, MalformedInput, Player, Roll
from monopoly_junior.engine.editions import reader

TESTS = Path(__file__).parents[1]
SAMPLES = sorted([*TESTS.glob("examples/*.json"), *TESTS.glob("formats/record-*.json")])


def a_record(**changes):
    game = Game([Player("red", "Zoë"), Player("blue", "小明", bot="gentle")], seed=1)
    return game.to_record() | {"actions": [{"roll": 6}, {"roll": 1}, {"roll": 2}]} | changes


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_reaches_its_state(path):
    expected = json.loads(path.read_text("utf-8"))["expect"]
    assert expected.items() <= Game.load(path).state.to_json().items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_opens_however_it_was_saved(tmp_path, encoding):
    text = json.dumps(a_record(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert Game.load(tmp_path / "game.json").to_record() == a_record()


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"format": 4}, MalformedInput, "format: 4 is from a later version"),
        ({"deck": ["go-to:0"]}, MalformedInput, "deck: the count of"),
        ({"edition": "../secret.toml"}, MalformedInput, "edition: .* is not one of"),
        ({"actions": [{"roll": 1}, {"roll": 7}]}, MalformedInput, "action 2: roll: .* 1 to 6"),
        ({"actions": [{"roll": True}]}, MalformedInput, "action 1: roll"),
        ({"actions": [{"roll": None}]}, MalformedInput, "action 1: a roll needs its face"),
        ({"actions": [{"roll": 1, "booth": 2}]}, MalformedInput, "exactly one"),
        ({"actions": [{"close": False}]}, MalformedInput, "exactly one"),
        ({"actions": [{"close": 1}]}, MalformedInput, "exactly one"),
        ({"actions": [{"booth": None}]}, IllegalAction, "action 1: a roll is due"),
        ({"actions": [{"close": True}, {"roll": 1}]}, IllegalAction, "action 2: .* over"),
        ({"players": [{"car": "red", "name": "x" * 101}] * 2}, MalformedInput, "player 1: name"),
    ],
)
def test_a_wrong_record_names_the_place_and_the_cause(changes, error, message):
    with pytest.raises(error, match=message):
        Game.from_record(a_record(**changes))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b'{"format": 1, "players": [', "line 1, column 27: the file is cut off"),
        (b"hello", "is not JSON"),
        (b'{"deck": [1,\n]}', "line 1, column 12: there is a comma too many"),
        (b'{"edition": "classic"\n"deck": []}', 'line 1, column 22: .* missing after "classic"'),
        (b"```json\n{\nhello}\n```\n", "line 3, column 1: is not JSON from here on: hello}"),
        (b"[]", "must be a set of keys"),
        (b"[" * 100_000, "nested deeper"),
        (b"[" * 40 + b"]" * 40, "nested deeper"),
        (b"1" * 5000, "too many digits"),
        (b" " * 10_000_001, "larger than the limit"),
        (b'{"format": 1, "format": 1}', "given twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_names_the_file_and_the_cause(tmp_path, content, message):
    (tmp_path / "game.json").write_bytes(content)
    with pytest.raises(MalformedInput, match=rf"game\.json: .*{message}"):
        Game.load(tmp_path / "game.json")


def test_a_loaded_game_has_the_events_and_notes_of_the_one_that_was_saved():
    played = Game([Player("red", bot="sharp"), Player("blue", bot="gentle")], seed=1)
    played.play_bots(max_turns=10)
    loaded = Game.from_record(played.to_record())
    for _ in range(2):
        for game in played, loaded:
            game.play(Roll(2) if not game.state.choices else game.legal_actions()[0])
        assert (loaded.events, loaded.notes(0)) == (played.events, played.notes(0))


def test_loading_takes_memory_by_the_records_size_and_not_by_its_events():
    chance = {"kind": "chance", "name": "Chance", "picture": "chance"}
    park = reader.built_in("classic").to_json() | {"deck": ["free-booth:purple"] * 99}
    park["spaces"][4:] = [chance] * 28
    changes = {"edition": park, "deck": park["deck"], "rules": {"safe_booths": True}}
    game = Game.from_record(a_record(actions=[], **changes), seed=1)
    for _ in range(300):
        game.play(game.legal_actions()[0])
    record = game.to_record()
    tracemalloc.start()
    try:
        assert Game.from_record(record).state == game.state
        _, most_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert most_bytes < 4 * len(game.events)
