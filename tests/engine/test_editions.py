from pathlib import Path

import pytest

from monopoly_junior import Game, MalformedInput, Player
from monopoly_junior.engine.editions import reader

CLASSIC = reader.built_in("classic")
TEXT = reader.built_in_file("classic").read_text(encoding="utf-8")
CHANCE = {"kind": "chance", "name": "Chance", "picture": "chance"}


def park(spaces=(), **changes):
    data = CLASSIC.to_json() | changes
    for number, space in dict(spaces).items():
        data["spaces"][number] = space if "kind" in space else data["spaces"][number] | space
    return data


def test_the_built_in_editions_share_a_board_and_have_their_own_decks():
    other = reader.built_in("classic-24")
    assert other.spaces == CLASSIC.spaces
    prices = [space.price for space in CLASSIC.spaces if space.colour]
    assert prices == [1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5]
    go_to = [[int(c[6:]) for c in e.deck if c.startswith("go-to")] for e in (CLASSIC, other)]
    assert go_to == [
        [0, 5, 8, 13, 14, 21, 24, 26, 29, 30],
        [0, 8, 11, 13, 14, 18, 21, 24, 26, 27, 29, 30],
    ]
    copies = [[e.deck.count(f"free-booth:{c}") for c in e.pairs] for e in (CLASSIC, other)]
    assert copies == [[1, 2, 2, 2, 2, 2, 2, 2], [1, 2, 1, 2, 1, 2, 1, 2]]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("light-blue", "Light Blue"),
        ("price = 2", 'price = "2"'),
        ("price = 2", 'Price = "$2"'),
        ("colour", "color"),
        ('name = "GO"', "name\xa0= “GO”"),
        ("go-to:14", "Go To: water slide"),
    ],
)
def test_other_ways_of_typing_give_the_same_park(ours, theirs):
    assert reader.from_toml(TEXT.replace(ours, theirs)) == CLASSIC


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (park() | {"spaces": []}, "32 spaces"),
        (park({1: CHANCE | {"kind": "go"}}), "no other may be"),
        (park({2: {"price": 100}}), r"space 2 \(Balloon Stand\): price: .* 1 to 99"),
        (park({2: {"prise": 1}}), 'did you mean "price"'),
        (park({2: {"colour": "red"}}), "exactly two amusements"),
        (park({1: CHANCE | {"kind": "rest-rooms"}}), "only one space"),
        (park({10: CHANCE}), 'needs a space of kind "rest-rooms"'),
        (park({16: CHANCE}), 'needs a space of kind "loose-change"'),
        (park(dict.fromkeys([22, 23, 24, 26, 27, 28], CHANCE)), "space 21 .* never end"),
        (park(deck=[]), "from 1 to 99 cards"),
        (park(deck=["go-to:1"]), "card 1: .* Chance"),
        (park(deck=["go-to:32"]), "from 0 to 31"),
        (park(deck=["free-booth:brown"]), "card 1"),
        (park(format=3), "later version"),
    ],
)
def test_an_invalid_park_names_the_place_and_the_cause(data, message):
    with pytest.raises(MalformedInput, match=message):
        reader.from_data(data)


def test_a_record_embeds_a_home_made_park_whole():
    file = Path(__file__).parents[1] / "formats" / "edition-1.toml"
    record = Game([Player("red"), Player("blue")], edition=file).to_record()
    assert Game.from_record(record).state.edition.spaces[2].name == "Zoë's Zoo"
