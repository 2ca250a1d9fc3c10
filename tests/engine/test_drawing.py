import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from monopoly_junior import Game, Player, Roll
from monopoly_junior.engine.drawing import captions, pieces, svg
from monopoly_junior.engine.editions.model import COLOURS
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.rules.choice import QUESTIONS

HOSTILE = '"/><script>alert(1)</script>&\x00\x1b\uffff\u202e'


def elements(drawn):
    return [*ElementTree.fromstring(drawn._repr_svg_()).iter()]


def texts(drawn):
    return [each.text for each in elements(drawn) if each.tag.endswith("text")]


def places_of(drawn, paint):
    """The numbers of the spaces that have a shape of this colour."""
    *tiles, _ = ElementTree.fromstring(drawn._repr_svg_())[1:]
    return [
        n for n, tile in enumerate(tiles) if paint in (each.get("fill") for each in tile.iter())
    ]


def test_it_shows_cars_owners_cash_and_the_waiting_choice():
    game = Game(
        [Player("blue", "Ada"), Player("red")], rules={"two_dice": True, "closing_round": 9}
    )
    for face in 6, 1, 2, 2, 6, 3:
        game.play(Roll(face))
    shown = {"Ada", "$30", "11 booths left", "Red picks a die", "2 turns so far, round 1 of 9"}
    assert shown | {"Rolled: 6 and 3 · Choices: 3, 6"} <= {*texts(game)}
    assert places_of(game, pieces.GLOW) == [3, 6]
    blue = "#1f6ccf"
    assert places_of(replace(game.state, position=(9, 0)), blue) == [2, 9]
    assert "Blue" in texts(game.state)


def test_it_shows_jail_and_kept_cards():
    state = Game([Player("green"), Player("red")], edition="town").state
    visiting = replace(state, position=(6, 6), held=(("jail-free",), ()))
    jailed = replace(visiting, jailed=(True, False))
    assert {"Cat", "12 signs left · in jail · jail card"} <= {*texts(jailed)}
    assert len(elements(jailed)) == len(elements(visiting)) + 1


@pytest.mark.parametrize("edition", ["classic", "town"])
def test_it_shows_the_ending(edition):
    game = Game([Player(car, car[0], bot="random") for car in CARS], edition=edition, seed=2)
    game.play_bots()
    (winner,) = game.state.winners
    assert f"{CARS[winner][0]} wins!" in texts(game)
    assert sum("ran out of money" in line for line in filter(None, texts(game))) == 1
    assert any(
        "share the win" in (line or "") for line in texts(replace(game.state, winners=(0, 1)))
    )
    assert len(game._repr_svg_()) < 20_000


def test_every_colour_and_choice_can_be_drawn():
    assert ({*pieces.BANDS}, {*captions._ASKS}) == ({*COLOURS}, {*QUESTIONS})


def test_the_decks_order_makes_no_difference():
    games = [Game([Player("red"), Player("blue")], edition="town", seed=seed) for seed in (1, 2)]
    assert games[0].to_record()["deck"] != games[1].to_record()["deck"]
    assert games[0]._repr_html_() == games[1]._repr_html_()


def test_names_stay_text_and_nothing_reaches_outside_the_picture():
    game = Game([Player("red", HOSTILE), Player("blue")])
    park = game.state.edition
    spaces = tuple(replace(space, name=HOSTILE) for space in park.spaces)
    for drawn in game, replace(game.state, edition=replace(park, name=HOSTILE, spaces=spaces)):
        found = elements(drawn)
        assert {each.tag.partition("}")[2] for each in found} == {
            "svg",
            "g",
            "rect",
            "path",
            "text",
        }
        assert not {"id", "class", "style", "href"} & {key for each in found for key in each.attrib}
        assert any('"/><script>' in (line or "") for line in texts(drawn))
        image = ElementTree.fromstring(drawn._repr_html_())
        assert (image.tag, {*image.attrib}) == ("img", {"src", "alt", "style"})
        assert b64decode(image.get("src").partition(",")[2]).decode() == drawn._repr_svg_()


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Merry-Go-Round", ["Merry-Go-", "Round"]),
        ("Grandma's enormous vegetable garden", ["Grandma's", "enormous…"]),
        ("园" * 40, ["园" * 6, "园" * 5 + "…"]),
    ],
)
def test_a_long_name_is_broken_and_cut(name, lines):
    assert svg.wrapped(name, 6, 2) == lines


def test_nothing_of_it_is_imported_until_a_notebook_asks():
    code = "from monopoly_junior import Game; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "engine.state" in loaded
    assert "drawing" not in loaded
