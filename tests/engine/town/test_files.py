"""A town's records, and the files of home-made towns."""

import copy
import json
import pickle
from pathlib import Path

import pytest

from monopoly_junior import Game, IllegalAction, MalformedInput, Player
from monopoly_junior.engine.editions import reader, validity
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.language.catalogue import catalogue, languages
from tests.engine.town.scene import BOARDWALK, GO_TO_JAIL, JAIL, TOWN, ZOO, Town
from tests.scenario import ADA, BEN

TESTS = Path(__file__).parents[2]
PLAYERS = [Player("red", "Ada"), Player("blue", "Ben")]


@pytest.mark.parametrize(
    "path", sorted(TESTS.glob("examples/town/*.json")), ids=lambda path: path.stem
)
def test_an_example_reaches_its_state_and_is_written_as_it_was_read(path):
    record, game = json.loads(path.read_text("utf-8")), Game.load(path)
    assert game.state.to_json() == record.pop("expect")
    assert game.to_record() == record


def a_record(**changes):
    return Game(PLAYERS, edition="town", first=BEN, seed=1).to_record() | changes


def test_a_record_is_format_2_and_with_no_first_the_first_seat_starts():
    record = a_record()
    assert (record["format"], record["edition"], record.pop("first")) == (2, "town", BEN)
    assert Game.from_record(record).state.to_move == ADA


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"first": 2}, MalformedInput, "first: must be a whole number from 0 to 1, not 2"),
        ({"rules": {"two_dice": True}}, MalformedInput, "two_dice: is not a house rule"),
        ({"rules": {"mixed_note": True}}, MalformedInput, 'did you mean "mixed_notes"'),
        ({"edition": "classic"}, MalformedInput, 'deck: .* "classic"; .* set "edition" to "town"'),
        ({"deck": TOWN.deck[:-1]}, MalformedInput, 'deck: the count of "token:yellow" is 0'),
        ({"actions": [{"choose": None}]}, IllegalAction, "action 1: a roll is due"),
    ],
)
def test_a_wrong_record_names_the_place_and_the_cause(changes, error, message):
    with pytest.raises(error, match=message):
        Game.from_record(a_record(**changes))


def test_a_parks_record_and_state_gain_no_key_and_pass_over_first():
    record = Game(PLAYERS).to_record()
    game = Game.from_record(record | {"first": "Ada"})
    assert game.to_record() == record
    assert not {"first", "jailed", "held"} & {*record, *game.state.to_json()}


def test_a_copy_of_a_game_is_the_same_game():
    game = Game([Player("red", bot="sharp"), Player("blue", bot="gentle")], edition="town")
    game.play_bots(5)
    copies = copy.deepcopy(game), pickle.loads(pickle.dumps(game))
    game.play_bots()
    for other in copies:
        other.play_bots()
        assert other.state == game.state


def test_the_sample_of_a_home_made_town_plays_by_its_own_prices():
    town = reader.find_edition(TESTS / "formats" / "edition-2-town.toml")
    assert (town.name, town.spaces[ZOO].name) == ("Our street", "Grandma's Farm")
    assert reader.from_bytes(reader.to_file_text(town).encode()) == town
    assert Town(edition=town).lands_on(ZOO).cash[ADA] == 20 - 7


@pytest.mark.parametrize("language", languages())
def test_the_starter_is_the_boxs_town_under_another_name(language):
    town = reader.from_toml(starter_text(language, ruleset=TOWN.ruleset))
    assert town.name == catalogue(language).lines["starter.name@town"]
    assert town.to_json() | {"name": "town"} == TOWN.to_json()


def changed(space=None, deck=None, **changes):
    data = TOWN.to_json()
    (data if space is None else data["spaces"][space]).update(changes)
    return data | {"deck": [(deck or {}).get(card, card) for card in TOWN.deck]}


def test_a_town_forgives_the_ways_in_which_people_type():
    deck = {
        "free:10": "Free: Skate Park",
        "colour:pink+dark-blue": "Color: Pink + Dark Blue",
        "colour:orange+green": "colour:green+orange",
        "jail-free": "Jail Free",
        "token:red": "TOKEN: Red",
    }
    assert reader.from_data(changed(deck=deck, ruleset="Town")) == TOWN


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (changed(ruleset="twon"), 'ruleset: "twon" is not known; did you mean "town"'),
        (changed(ruleset="park"), 'has 32 spaces; for one of 24, set "ruleset" to "town"'),
        (
            reader.built_in("classic").to_json() | {"ruleset": "town"},
            'has 24 spaces; for one of 32, set "ruleset" to "park"',
        ),
        (changed() | {"spaces": []}, "spaces: a board has 24 spaces, and this one has 0"),
        (changed(JAIL, kind="railroad"), r'space 6 \(Jail\): kind: "railroad" is not'),
        (changed(JAIL, kind="chance"), r'space 6 \(Jail\): must stay of kind "jail"'),
        (changed(ZOO, colour="red"), r"space 20 \(Zoo\): must keep the colour green"),
        (changed(GO_TO_JAIL, price=2), '"go-to-jail" has no price'),
        (changed(ZOO, price=0), "price: must be a whole number from 1 to 99"),
        (changed(deck={"pay:2": "pay:3"}), 'deck: card 13: .* "pay:3" is one too many'),
        (changed(deck={"pay:2": "jail-free"}), 'deck: card 16: .* "jail-free" is one too many'),
        (changed(deck={"pay:2": "free-booth:red"}), 'card 13: "free-booth" is not'),
        (changed(deck={"up-to:5": "up-to"}), 'card 11: "up-to" must look like "go-to:23"'),
        (changed(deck={"jail-free": "jail-free:1"}), "card 16: .* must look like"),
        (changed() | {"deck": TOWN.deck[1:]}, 'deck: .* "go-to:0" is missing'),
    ],
)
def test_a_town_changes_only_names_pictures_and_prices(data, message):
    with pytest.raises(MalformedInput, match=message):
        reader.from_data(data)


def test_a_draft_has_each_of_its_faults_with_the_place_to_mend():
    draft = reader.draft(changed(ZOO, colour="red", deck={"go-to:0": "go-to:1"}))
    assert [(fault.cause, fault.spaces, fault.cards) for fault in validity.problems(draft)] == [
        ("town_colour", (ZOO,), ()),
        ("town_card_extra", (), (0,)),
        ("town_card_missing", (), ()),
    ]


def test_a_park_may_have_the_towns_pictures_but_not_its_cards_or_kinds():
    data = reader.built_in("classic").to_json()
    data["spaces"][2]["picture"] = "zoo"
    assert reader.from_data(data).format == 2
    with pytest.raises(MalformedInput, match='card 1: "jail-free" must look like "go-to:14"'):
        reader.from_data(data | {"deck": ["jail-free"]})
    data["spaces"][2]["kind"] = "property"
    with pytest.raises(MalformedInput, match='kind: "property" is not'):
        reader.from_data(data)


def test_a_ride_that_a_family_called_library_keeps_its_name_in_every_language():
    data = reader.built_in("classic").to_json()
    data["spaces"][2]["name"] = "Library"
    assert reader.from_data(data).spaces[2].name_in(catalogue("de")) == "Library"
    assert TOWN.spaces[8].name_in(catalogue("de")) != "Library"


def story(town):
    narrator = Narrator(catalogue(), PLAYERS, town.edition)
    return [narrator.tell(event) for event in town.events]


def test_the_story_is_in_the_towns_words():
    assert story(Town(top=["go-to:23"]).owns(BEN, BOARDWALK).has(ADA, 0).draws())[2:] == [
        "The card says: go to Boardwalk!",
        "Ada goes to Boardwalk.",
        "Ada owes $5, and has nothing left.",
        "Ada has run out of money.",
        "Ben is the richest in town, and wins!",
    ]
    assert story(Town().lands_on(ZOO))[3] == "Ada puts a sold sign on Zoo."


def test_a_jail_with_another_name_is_called_by_it():
    town = Town(edition=reader.from_data(changed(JAIL, name="the Tower"))).lands_on(GO_TO_JAIL)
    assert story(town)[2] == "Oops! Off goes Ada to the Tower."
