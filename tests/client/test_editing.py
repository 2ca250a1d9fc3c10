"""The editor's changes, judged by the engine."""

import json
from random import Random

from monopoly_junior.engine.editions import reader, validity
from monopoly_junior.rooms import views
from monopoly_junior.rooms.shelf.views import kit
from tests.client.test_model import node

KIT = kit()
CLASSIC = reader.built_in("classic")
SPACES = range(1, len(CLASSIC.spaces))
VALUES = {
    "swap": SPACES,
    "setColour": KIT["colours"],
    "setPicture": [*KIT["names"]],
    "setKind": [each["kind"] for each in KIT["kinds"]],
}


def edited(*edits):
    """Thirty parks, each after up to sixty of these edits, with the boards that the editor drew."""
    rng = Random(1)
    runs = [
        [(edit, rng.choice(SPACES), rng.choice(VALUES[edit])) for edit in rng.choices(edits, k=n)]
        for n in range(2, 62, 2)
    ]
    results = json.loads(node("edit-at-random.js", given=json.dumps({"kit": KIT, "runs": runs})))
    return [(reader.draft(each["edition"]), each["board"]) for each in results]


def places_on_cards(edition):
    return [
        sorted(edition.spaces[space].name for space in edition.spaces_of(card))
        for card in edition.cards
    ]


def test_swapping_and_painting_leave_a_playable_park_whose_cards_name_the_same_places():
    for park, _ in edited("swap", "setColour"):
        assert validity.problems(park) == []
        assert places_on_cards(park) == places_on_cards(CLASSIC)


def test_any_edits_draw_the_engines_board_and_leave_only_spaces_to_add():
    causes = set()
    for park, drawn in edited(*VALUES):
        board = json.loads(json.dumps(views.board(park)))
        assert drawn == board | {"spaces": [space | {"ride": None} for space in board["spaces"]]}
        assert all(space["key"] for space in drawn["spaces"])
        assert all(len(pair) <= 2 for pair in park.pairs.values())
        causes |= {fault.cause for fault in validity.problems(park)}
    assert causes == {"not_a_pair", "needs_space"}
