"""A family's own cards and pictures, and the picnic, at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_counting import lay, practised
from tests.browser.test_speech import ONLINE, spoken, with_voices
from tests.own_cards import PICNIC, SUN, SUN_ID, family_park
from tests.scenes import counting
from tests.scenes.cards import WAITING_CARD, drawing
from tests.screens import VOICES

pytestmark = pytest.mark.slow

SUN_RAYS = "path.line-orange"


def said(screen):
    return [" ".join(text.split()) for _, text in spoken(screen)]


@pytest.mark.parametrize(("voices", "words"), [(VOICES, "Ice cream for Rosa. "), (ONLINE, "")])
def test_own_words_are_spoken_first_and_only_on_the_device(new_screen, voices, words):
    screen = with_voices(new_screen(preferences={"onlineVoice": True}), voices)
    drawing(screen, "pay:3").tap_until(WAITING_CARD)
    screen(".caption").tap()
    assert said(screen)[-2:] == [f"{words}The card says: pay the bank $3!"] * 2


@pytest.mark.one_screen
def test_a_card_shows_what_it_does_and_its_picture_hangs_at_the_stall(screen):
    drawing(screen, "pay:3", "pay").tap_until(WAITING_CARD)
    expect(screen(f".card-picture {SUN_RAYS}")).to_have_count(1)
    expect(screen(".card-words")).to_have_text("Ice cream for Rosa")
    expect(screen(".card-deed .card-sum")).to_have_text("\N{MINUS SIGN}$3")
    expect(screen(".card-deed .art-bank")).to_be_visible()
    screen.tap_until(".note-pile:visible")
    expect(screen(f".ware {SUN_RAYS}")).to_have_count(1)
    expect(screen(".ware")).to_have_accessible_name("Ice cream for Rosa")
    lay(screen, 2, 1)
    screen.choose("Done")
    screen.expect_told("Ben's turn!")
    assert (screen.state()["cash"], practised(screen)[0, "pay"]) == ([28, 31], (1, 1))
    assert sum(url.endswith(SUN_ID) for url in screen.requests) <= 1


def test_99_is_counted_out_with_change_and_a_reload_comes_back_to_the_card(screen):
    drawing(screen, "pay:99", "change", rules={"starting_cash": [300, 31]}).tap_until(".counter")
    screen.open_game().tap_until(".note-pile:visible")
    expect(screen(".ware .art-dog")).to_be_visible()
    lay(screen, *[5] * 9, *[4] * 10, *[3] * 5)
    screen.choose("Done")
    screen(".answer[aria-disabled=false]", has_text="$1").tap()
    screen.expect_told("Ben's turn!")
    assert screen.state()["cash"][0] == 201
    assert practised(screen)[0, "pay"] == practised(screen)[0, "change"] == (1, 1)


def test_a_card_that_costs_more_than_she_has_takes_what_is_left_and_ends_the_game(screen):
    drawing(screen, "pay:99", "pay").tap_until(".counter")
    screen.expect_told("It costs $99, and Ada has $31.")
    screen.play_to_the_end()
    assert screen.state()["cash"] == [0, 31]


def test_the_banker_counts_out_what_a_card_gives_even_after_a_reload(screen):
    drawing(screen, "collect:12", banker=1).tap_until(".tray")
    screen.open_game().tap_until(".tray")
    screen.expect_told("Ada has a lucky card. Banker Ben, count out $12!")
    lay(screen, 4, 4, 4)
    screen.choose("Done")
    screen.expect_told("Ada gets $12 from the bank.")
    assert practised(screen) == {(1, "bank"): (1, 1)}
    screen.api.act({"close": True})
    assert screen.api.get("/record").json()["notes"] == {"0": [4, 4, 4]}


def test_two_dice_show_own_pictures_and_a_picnic_costs_nothing(screen):
    park = family_park()
    (pile,) = (space for space in park["spaces"] if space["kind"] == "loose-change")
    pile["picture"] = SUN
    park["spaces"][4] = {"kind": "show", "name": "Cinema", "picture": "fireworks", "price": 2}
    counting(screen, "watch", [4, PICNIC], edition=park, rules={"two_dice": True}).tap_until(".way")
    expect(screen(f".way .outcome.costs {SUN_RAYS}")).to_have_count(1)
    screen.tap(screen.button("5: Picnic. Nothing to pay."))
    screen.expect_told("Ada stops for a picnic.")
    screen.expect_told("Ben's turn!")
    screen(".tile").nth(PICNIC).tap()
    expect(screen(".close-up p")).to_have_text("Picnic. Time for a snack. It costs nothing.")
