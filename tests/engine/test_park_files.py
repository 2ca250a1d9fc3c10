"""Edition format 2: its file, its own pictures, its limits, and parks that are not ready yet."""

import json
from pathlib import Path

import pytest
from hypothesis import given

from monopoly_junior import Game, MalformedInput, Player
from monopoly_junior.engine import record
from monopoly_junior.engine.editions import pictures, reader, validity
from monopoly_junior.engine.editions.cards import Collect, GoTo, Pay
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.rooms import views
from monopoly_junior.terminal.park_list import list_park
from tests.command import run
from tests.engine.test_editions import CHANCE, TEXT, park
from tests.strategies import parks

FILE = Path(__file__).parents[1] / "formats" / "edition-2.park.json"
SAMPLE = json.loads(FILE.read_text("utf-8"))
DRAWING, PHOTO = SAMPLE["pictures"]
BOTS = [Player("red", bot="sharp"), Player("blue", bot="gentle")]


def test_the_sample_is_read_whole_and_written_as_it_was():
    street = reader.find_edition(FILE)
    assert street.cards[1] == GoTo(2, words="Grandma has baked!", picture=f"own:{DRAWING}")
    assert street.cards[8:10] == (Pay(3, words="Rex ate a shoe."), Collect(2))
    assert street.pictures[DRAWING].strokes[2] == pictures.Stroke("sky", 160, (500, 650))
    assert reader.to_file_text(street) == FILE.read_text("utf-8")


@given(parks())
def test_any_park_comes_back_from_its_file(edition):
    assert reader.from_bytes(reader.to_file_text(edition).encode()) == edition


@pytest.mark.parametrize(
    ("data", "version"),
    [
        (park(format=2, pictures={}), 1),
        (park(deck=[{"card": "go-to:0", "words": " ", "picture": ""}]), 1),
        (park({2: {"name": "Grandma", "picture": "pony-ride"}}), 1),
        (park({2: {"picture": "dog"}}), 2),
        (park({1: CHANCE | {"kind": "picnic"}}), 2),
        (park(deck=["pay:1"]), 2),
        (park(deck=["collect:1"]), 2),
        (park(deck=[{"card": "go-to:0", "words": "Home!"}]), 2),
        (park(deck=[{"card": "go-to:0", "picture": "go"}]), 2),
    ],
)
def test_a_park_is_written_in_the_oldest_format_that_holds_it(data, version):
    assert reader.from_data(data).to_json()["format"] == version


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("form", ["{}", "\r\n  {}", "```json\n{}\n```"])
def test_a_park_is_known_by_its_content_however_it_was_saved(tmp_path, encoding, form):
    text = form.format(json.dumps(SAMPLE, indent=2, ensure_ascii=False))
    (tmp_path / "park.toml").write_bytes(text.encode(encoding))
    assert reader.find_edition(tmp_path / "park.toml").to_json() == SAMPLE


@pytest.mark.parametrize("note", ["// Ours", "# Ours"])
def test_a_note_above_json_is_named_as_the_fault(note):
    with pytest.raises(MalformedInput, match=f"line 1, column 1: is not JSON .*: {note}$"):
        reader.from_bytes(f"{note}\r\n{json.dumps(SAMPLE)}".encode())


def test_toml_has_the_new_cards_however_they_are_typed():
    typed = '"Pay: $3", { Card = "COLLECT:2", Words = “ Well  done! ”, Picture = "Tree House" },'
    edition = reader.from_bytes(TEXT.replace('"go-to:0",', typed).encode())
    assert edition.cards[:2] == (Pay(3), Collect(2, words="Well done!", picture="tree-house"))


@pytest.mark.parametrize("language", languages())
def test_the_card_in_the_notes_of_a_starter_file_can_be_copied(language):
    text = starter_text(language)
    (note,) = (line for line in text.splitlines() if "{ card" in line)
    edition = reader.from_toml(text.replace("deck = [", f"deck = [\n{note[1:]}"))
    assert (edition.deck[0], edition.cards[0].picture) == ("pay:3", "beach")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"deck": ["pay:0"]}, "^deck: card 1: .* from 1 to 99, not 0"),
        ({"deck": ["pay:1", "collect:100"]}, "^deck: card 2: .* from 1 to 99, not 100"),
        ({"deck": ["colect:1"]}, 'did you mean "collect"'),
        ({"deck": ["pay 3"]}, 'must look like .* "pay:3"'),
        ({"deck": [{"words": "Hello"}]}, 'card 1: "card" is missing'),
        ({"deck": [{"card": "pay:1", "word": "Hi"}]}, 'did you mean "words"'),
        ({"deck": [{"card": "pay:1", "words": "x" * 101}]}, "words: is longer than 100"),
        ({"deck": [{"card": "pay:1", "words": 3}]}, "words: must be text"),
        ({"deck": [{"card": "pay:1", "picture": "dogs"}]}, 'picture: .* did you mean "dog"'),
        ({"deck": [{"card": "pay:1", "picture": "own:me"}]}, 'card 1: picture: .*"me"'),
        ({"deck": [{"card": "pay:1", "picture": "own:" + "0" * 32}]}, "card 1: its picture"),
        ({"deck": ["pay:1"] * 100}, "from 1 to 99 cards"),
        ({"deck": ["free-booth:brown"]}, "^deck: card 1: no amusement has the colour brown"),
        ({"pictures": {}}, rf"^space 2 \(Grandma\): its picture, own:{DRAWING}, is not among"),
        ({"pictures": {DRAWING: "<svg/>"}}, "^pictures: .* must be a set of keys"),
    ],
)
def test_a_wrong_card_or_picture_names_the_place_and_the_cause(changes, message):
    with pytest.raises(MalformedInput, match=message):
        reader.from_data(SAMPLE | changes)


def test_a_game_and_a_park_are_not_taken_for_each_other(tmp_path):
    Game(BOTS, edition=FILE).save(tmp_path / "game.json")
    with pytest.raises(MalformedInput, match="holds saved games, not a park"):
        reader.find_edition(tmp_path / "game.json")
    with pytest.raises(MalformedInput, match="holds a park, not a game"):
        Game.load(FILE)


def test_a_picture_that_nothing_shows_is_not_passed_on():
    spare = SAMPLE["pictures"] | {"0" * 32: SAMPLE["pictures"][PHOTO]}
    assert reader.from_data(SAMPLE | {"pictures": spare}).to_json() == SAMPLE


def test_pictures_can_be_kept_apart_and_put_back():
    whole = reader.from_data(SAMPLE)
    named = whole.without_pictures().to_json()
    assert "pictures" not in named
    apart = reader.from_data(named, contents=False)
    assert apart.own_pictures == (DRAWING, PHOTO)
    assert apart.with_pictures(whole.pictures) == whole


def test_a_record_keeps_the_pictures_and_is_refused_without_them(tmp_path):
    Game(BOTS, edition=FILE).save(tmp_path / "game.json")
    saved = Game.load(tmp_path / "game.json").to_record()
    assert saved["edition"] == SAMPLE
    del saved["edition"]["pictures"]
    with pytest.raises(MalformedInput, match=r"^edition: space 2 .* its picture"):
        Game.from_record(saved)


@pytest.mark.parametrize(
    ("start", "size", "message"),
    [(TEXT, 50_001, "limit of 50 kB"), ("{", 8_000_001, "limit of 8000 kB")],
    ids=["TOML", "JSON"],
)
def test_each_kind_of_file_has_its_own_limit(start, size, message):
    with pytest.raises(MalformedInput, match=message):
        reader.from_bytes(start.ljust(size).encode())


def test_millions_of_brackets_never_reach_the_parser(monkeypatch):
    monkeypatch.delattr(json, "loads")
    with pytest.raises(MalformedInput) as refused:
        reader.from_bytes(b'{"deck": [' + b"{}," * 2_000_000 + b"{}]}")
    assert refused.value.cause == "too_many_tokens"


@pytest.mark.slow
@pytest.mark.parametrize(("strokes", "points"), [(4000, 1), (1, 40_000)], ids=["dots", "lines"])
def test_the_fullest_park_fits_its_file_and_a_long_game_s_record(tmp_path, strokes, points):
    drawing = {"strokes": [{"crayon": "red", "width": 1, "points": [0, 0] * points}] * strokes}
    count = pictures.MAX_PARK_BYTES // pictures.picture_size(pictures.picture_from_json(drawing))
    ids = [f"{number:032x}" for number in range(count)]
    words = "\u202e" * 100
    deck = [
        {"card": "collect:9", "words": words, "picture": f"own:{ids[n % count]}"} for n in range(99)
    ]
    full = reader.from_data(park(deck=deck, pictures=dict.fromkeys(ids, drawing)))
    (tmp_path / "park").write_text(reader.to_file_text(full), "utf-8")
    Game(BOTS, edition=tmp_path / "park").save(tmp_path / "game")
    assert Game.load(tmp_path / "game").state.edition == full
    room_for_actions = record.MAX_FILE_BYTES - (tmp_path / "game").stat().st_size
    assert room_for_actions > 150_000 * len('{"booth": null}, ')


def test_a_draft_tells_every_problem_at_its_place_and_can_be_drawn():
    spaces = {1: CHANCE | {"kind": "go"}, 2: {"colour": "red"}, 4: CHANCE | {"kind": "rest-rooms"}}
    spaces |= dict.fromkeys([16, 22, 23, 24, 26, 27, 28], CHANCE)
    draft = reader.draft(park(spaces, deck=["pay:1", "go-to:9", "free-booth:green"]))
    assert [(each.cause, each.spaces, each.cards) for each in validity.problems(draft)] == [
        ("go_first", (1,), ()),
        ("not_a_pair", (2, 18, 19), ()),
        ("not_a_pair", (3,), ()),
        ("only_one", (4, 10), ()),
        ("needs_space", (8,), ()),
        ("endless_railroad", (21,), ()),
        ("go_to_chance", (), (1,)),
        ("unused_colour", (), (2,)),
    ]
    assert [card["spaces"] for card in views.board(draft)["deck"]] == [(), (9,), ()]
    assert reader.draft(draft.to_json()) == draft


def test_a_screen_is_told_what_each_card_does_and_where_the_general_ride_is():
    board = views.board(reader.from_data(SAMPLE))
    assert board["deck"][7] == {
        "id": "pay:3",
        "kind": "pay",
        "spaces": (),
        "colour": None,
        "car": None,
        "amount": 3,
        "words": "Ice cream for all!",
        "picture": "beach",
    }
    assert (board["deck"][3]["colour"], board["deck"][3]["spaces"]) == ("purple", (2, 3))
    general = [number for number, space in enumerate(board["spaces"]) if space["ride"] == "general"]
    assert general == [2, 3, 6, 7, 20]


def test_edition_check_lists_a_family_s_cards_and_pictures():
    assert list(list_park(reader.from_data(SAMPLE), catalogue()))[33:] == [
        "Pay cards: $1, $3, $3",
        "Collect cards: $2, $5",
        "Card 2 (go-to:2) says: Grandma has baked!",
        "Card 8 (pay:3) says: Ice cream for all!",
        "Card 9 (pay:3) says: Rex ate a shoe.",
        "Card 11 (collect:5) says: Happy birthday, Zoë!",
        "Own drawings: 1; own photos: 1",
        "Zoë's street is ready to play, with 11 cards.",
    ]


def test_own_words_are_only_text_in_a_terminal(tmp_path):
    deck = [{"card": "pay:9", "words": "\x1b[2J[red]{amount}\u202e"}]
    (tmp_path / "park").write_text(json.dumps(SAMPLE | {"deck": deck}))
    players = "--player bot:sharp --player bot:gentle --seed 1 --edition park --save game"
    told = run("play", *players.split(), cwd=tmp_path).stdout
    assert "“\ufffd[2J[red]{amount}\ufffd” The card says: pay the bank $9!" in told


@pytest.mark.parametrize(
    ("picture", "in_german"), [("pony-ride", "Dog"), ("dog", "Hund"), (f"own:{'a' * 32}", "Hund")]
)
def test_an_everyday_name_in_a_park_of_format_1_is_the_familys_own(picture, in_german):
    park = reader.built_in("classic").to_json()
    park["spaces"][2] |= {"name": "Dog", "picture": picture}
    edition = reader.from_data(park, contents=False)
    assert edition.spaces[2].name_in(catalogue("de")) == in_german
    assert views.board(edition)["spaces"][2]["key"] == (None if in_german == "Dog" else "dog")


def test_a_card_of_format_1_is_not_confused_by_an_everyday_names_translation():
    park = reader.built_in("classic").to_json() | {"deck": ["go-to:Jardin"]}
    park["spaces"][2]["name"], park["spaces"][3]["name"] = "Garden", "Jardín"
    assert reader.from_data(park).deck == ("go-to:3",)
