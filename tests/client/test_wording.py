"""Names, lists, plurals and home-made spaces in sentences, alike in terminal and browser."""

import json
import re
from dataclasses import asdict, replace

import pytest

from monopoly_junior import Player, events
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.narration import Narrator, line_for
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.rooms import views
from monopoly_junior.rooms.messages import type_name
from monopoly_junior.web.files import WEB
from tests.catalogue_keys import PARK, TOWN, every_event, tips_in
from tests.client.test_model import node
from tests.own_cards import HOUSE, OWN_CARDS, SUN, family_park

OWN = {
    "go": ("Gate (west)", "ferris-wheel"),
    "loose-change": ("Oma's Treasure", "haunted-house"),
    "rest-rooms": ("Dungeon", "magic-show"),
    "go-to-rest-rooms": ("Trapdoor", "water-slide"),
    "chance": ("Oracle", "puppet-show"),
}
RENAMED = replace(
    PARK,
    spaces=tuple(
        replace(space, name=OWN[space.kind][0], picture=OWN[space.kind][1])
        if space.kind in OWN
        else space
        for space in PARK.spaces
    ),
)
MIAS = [Player("red", "Mia"), Player("blue", "mia")]
ISABEL = [Player("red"), Player("blue", "Isabel")]
FEE = events.Paid(0, 1, 1, 1, "fee", 0)


def on_screen(language="en", players=ISABEL, edition=PARK, **rules):
    scene = {"players": [*map(asdict, players)], "board": views.board(edition)}
    given = {
        "language": language,
        "catalogue": catalogue(language).lines,
        "box": {"notes": [1, 2, 3]},
        "scene": {**scene, "rules": rules},
        "lines": [line_for(event, edition)._asdict() for event in every_event()],
        "happenings": [
            {"type": type_name(type(each)), "screen": {"path": [1]}, **asdict(each)}
            for each in every_event()
        ],
    }
    return json.loads(node("tell.js", given=json.dumps(given)))


def told(event, language="en", players=ISABEL, edition=PARK):
    return Narrator(catalogue(language), players, edition).tell(event)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("players", "edition"), [(MIAS, RENAMED), (ISABEL, PARK)])
def test_browser_and_terminal_tell_the_same_story(language, players, edition):
    story = [told(event, language, players, edition) for event in every_event()]
    assert on_screen(language, players, edition)["story"] == story


@pytest.mark.parametrize("language", languages())
def test_browser_and_terminal_tell_the_same_story_of_the_town(language):
    happened, narrator = [*every_event(TOWN)], Narrator(catalogue(language), ISABEL, TOWN)
    given = {
        "language": language,
        "catalogue": catalogue(language).lines,
        "scene": {"players": [*map(asdict, ISABEL)], "board": views.board(TOWN)},
        "lines": [line_for(event, TOWN)._asdict() for event in happened],
    }
    told_there = json.loads(node("tell-story.js", given=json.dumps(given)))
    assert told_there == [*map(narrator.tell, happened)]


@pytest.mark.parametrize("language", languages())
def test_a_renamed_space_keeps_neither_its_stock_name_nor_its_picture(language):
    screen = on_screen(language, edition=RENAMED)
    said = " ".join(
        [*screen["story"], *(strip["line"] for strip in screen["guide"] + screen["tips"])]
    )
    stock = [catalogue(language).say(f"space.{kind}") for kind in OWN]
    assert [name for name in stock if re.search(rf"\b{name}\b", said)] == []
    assert all(name in said for name, _ in OWN.values())
    drawn = {picture for strip in screen["guide"] for picture in strip["cause"] + strip["effect"]}
    assert drawn >= {picture for _, picture in OWN.values()}
    assert drawn.isdisjoint(OWN)


def test_every_tip_can_come_up_and_is_one_sentence_with_pictures_that_exist():
    tips = on_screen()["tips"]
    assert {tip["rule"] for tip in tips} == tips_in("tips.js")
    assert all(re.fullmatch(r"[^.!?{]+\.", tip["line"]) for tip in tips)
    drawn = {path.stem for path in WEB.glob("art/*/*.svg")} | {"booth:red", "booth:blue"}
    pictures = {picture for tip in tips for picture in tip["cause"] + tip["effect"]}
    assert pictures - drawn == {"red-train"}


def test_namesakes_are_told_apart_by_their_cars():
    assert told(FEE, players=MIAS) == "Red Mia pays Blue mia $1."
    assert told(FEE, players=[Player("red"), Player("blue", "Red")]) == "Red pays Blue Red $1."
    assert told(FEE) == "Red pays Isabel $1."


def test_in_the_town_a_nameless_player_is_called_by_the_token():
    assert told(FEE, edition=TOWN) == "Toy car pays Isabel $1 in rent."
    assert told(FEE, players=MIAS, edition=TOWN) == "Mia (Toy car) pays mia (Boat) $1 in rent."


def test_a_card_of_two_colours_names_both():
    drew = events.Drew(0, "colour:orange+green")
    assert "any orange or green place" in told(drew, edition=TOWN)
    assert "ein oranges oder grünes Feld" in told(drew, "de", edition=TOWN)


def test_a_card_to_the_space_that_is_an_order_does_not_say_go_to_twice():
    (space,) = PARK.find("go-to-rest-rooms")
    assert told(events.Drew(0, f"go-to:{space}")) == "The card says: Go to the Rest Rooms!"
    assert told(events.Moved(0, 1, space, "card")) == "Red follows the card."


@pytest.mark.parametrize(
    ("last", "listed"),
    [("Isabel", "e Isabel"), ("Hilda", "e Hilda"), ("Íñigo", "e Íñigo"), ("Yago", "y Yago")],
)
def test_spanish_and_follows_the_sound_after_it(last, listed):
    assert catalogue("es").list_of(["Ana", "Rojo", last]) == f"Ana, Rojo {listed}"


def test_french_drops_a_vowel_before_a_vowel():
    assert catalogue("fr").say("invite.to-play", player="Anna").endswith("qu'Anna.")
    assert catalogue("fr").say("invite.to-play", player="Léo").endswith("que Léo.")


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["0 turns played", "1 turn played", "11 turns played"]),
        ("fr", ["0 tour joué", "1 tour joué", "11 tours joués"]),
    ],
)
def test_a_count_picks_its_languages_form(language, lines):
    assert [catalogue(language).say("end.turns", count=count) for count in (0, 1, 11)] == lines


def test_the_guide_follows_the_house_rules():
    def lines(screen):
        return {strip["line"] for strip in screen["guide"]}

    switches = {"fees_to_bank": True, "optional_buying": True, "safe_booths": True}
    box, house = on_screen(), on_screen(closing_round=1, starting_cash=[9, 31], **switches)
    assert lines(box) - lines(house) == {
        "No booth here? Pay the bank, and put up yours.",
        "At a show, you put money on Loose Change.",
        "Land on Loose Change, and it is all yours.",
    }
    assert lines(house) - lines(box) == {
        "Money at the start: $9 for Red and $31 for Isabel.",
        "No booth here? If you like, pay the bank and put up yours.",
        "Nobody's booth is ever taken away.",
        "At a show, you pay the bank.",
        "After one round, the park closes, and whoever has the most wins.",
    }
    (pile,) = PARK.find("loose-change")
    assert box["spaces"][pile].endswith("Right now: $3.")
    assert house["spaces"][pile] == "Loose Change. In this game, no money is put here."


def test_the_guide_leaves_out_what_the_park_lacks():
    show = PARK.spaces[PARK.find("show")[0]]
    spaces = tuple(show if space.kind == "railroad" else space for space in PARK.spaces)
    guide = on_screen(chance_after_railroad=True)["guide"]
    without = on_screen(edition=replace(PARK, spaces=spaces), chance_after_railroad=True)["guide"]
    assert [strip["cause"] for strip in guide if strip not in without] == [
        ["yellow-train"],
        ["yellow-train", "chance"],
    ]


@pytest.mark.parametrize("language", languages())
def test_a_story_without_names_has_none_left(language):
    screen = on_screen(language, MIAS, RENAMED)
    names = ["Mia", "mia", *(name for name, _ in OWN.values())]
    assert [name for name in names if name in " ".join(screen["nameless"])] == []
    fee = screen["story"].index(told(FEE, language, MIAS))
    assert screen["nameless"][fee] == told(FEE, language, [Player("red"), Player("blue")])


def with_every_card(park):
    return reader.from_data(park | {"deck": [*OWN_CARDS, *PARK.deck, *park["deck"][-1:]]})


@pytest.fixture(scope="module")
def family():
    return on_screen(edition=with_every_card(family_park()))


def test_own_words_come_before_what_a_card_does_and_never_leave_the_device(family):
    said = [" ".join(line.split()) for line in family["cards"]]
    assert said[0] == "Ice cream for Rosa. Pay the bank $3."
    assert said[3:5] == ["The bank gives you $12.", "Grandma! Go to Grandma."]
    assert [line.strip() for line in family["namelessCards"][: len(OWN_CARDS)]] == [
        "Pay the bank $3.",
        "Pay the bank $99.",
        "The bank gives you $2.",
        "The bank gives you $12.",
        "Go to your own place.",
        "A free booth on Balloon Stand or your own place.",
    ]


def test_the_guide_has_the_new_cards_and_the_picnic_in_the_parks_own_pictures(family):
    new = [strip for strip in family["guide"] if re.search("some cards|Picnic", strip["line"])]
    assert [[*strip.values()] for strip in new] == [
        [[SUN, "note-3"], ["bank"], "With some cards, you pay the bank."],
        [["birthday-cake", "bank"], ["note-2"], "With some cards, the bank gives you money."],
        [["picnic"], ["check"], "At Picnic, you just have a break."],
    ]


def test_a_tip_shows_the_very_space_and_card_that_it_is_about():
    park = family_park()
    last = max(n for n, space in enumerate(park["spaces"]) if space["kind"] == "chance")
    park["spaces"][last]["picture"] = HOUSE
    park["deck"].append(OWN_CARDS[0])
    tips = {tip["rule"]: tip for tip in on_screen(edition=with_every_card(park))["tips"]}
    assert tips["chance"]["cause"] == [HOUSE]
    assert (tips["card-pay"]["cause"][0], tips["card-pay"]["effect"]) == (SUN, ["bank"])
    assert tips["card-collect"]["cause"] == [SUN, "bank"]
