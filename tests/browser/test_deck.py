"""The workshop's cards."""

import pytest
from playwright.sync_api import expect

from tests.own_cards import CHANCE, GRANDMA, OWN_CARDS, family_park
from tests.scenes.cards import open_deck
from tests.screens import PHONE
from tests.servers import wait_until
from tests.shelves import Shelf

pytestmark = pytest.mark.slow

ICE, VISIT = OWN_CARDS[::4]


def with_deck(screen, *cards):
    return open_deck(screen, family_park() | {"deck": [ICE, VISIT, *cards]})


def expect_saved(screen, *cards):
    def saved():
        return Shelf(screen.api).all()[0]["edition"]["deck"]

    wait_until(lambda: saved() == [*cards])


def keys(screen, *names):
    for name in names:
        screen.page.keyboard.press(name)


@pytest.mark.one_screen
def test_a_finger_adds_rewords_copies_and_removes_a_card_and_all_can_be_undone(new_screen):
    screen = with_deck(new_screen(size=PHONE))
    screen.choose("Pay", "More", "More", "Get money")
    screen.page.get_by_label("Your own words").press_sequentially("<b>Good  dog</b> ")
    expect(screen(".card-preview .card-words")).to_have_text("<b>Good dog</b>")
    expect(screen(".card-preview .card-sum")).to_have_text("+$4")
    screen.choose("Picture", "Dog", "Copy")
    new = {"card": "collect:4", "words": "<b>Good dog</b>", "picture": "dog"}
    expect_saved(screen, new, new, ICE, VISIT)
    screen(".deck-card").nth(2).tap()
    screen.choose("Remove")
    expect_saved(screen, new, new, VISIT)
    # Removing, copying, the picture, all the typing, the kind, both steps, and adding.
    for _ in range(4):
        screen.choose("Undo")
    expect_saved(screen, "collect:4", ICE, VISIT)
    for _ in range(3):
        screen.choose("Undo")
    expect_saved(screen, ICE, VISIT)
    expect(screen.button("Undo")).to_have_attribute("aria-disabled", "true")


def test_a_keyboard_does_it_all_and_never_loses_its_place(screen):
    with_deck(screen, "pay:1", "collect:1")
    while not screen(".deck-card:focus").count():
        keys(screen, "Tab")
    keys(screen, "ArrowRight", "Enter")
    expect(screen(".card-preview")).to_be_focused()
    keys(screen, *["Tab"] * 5, "Enter")
    expect(screen(".card-place:focus")).to_have_accessible_name("Grandma")
    keys(screen, "Home", "Enter")
    expect(screen(".card-where")).to_be_focused()
    keys(screen, "Tab", "Tab", "Enter", "Tab")
    screen.page.keyboard.type("Home time")
    keys(screen, "Enter", "Escape")
    expect(screen(".deck-card:focus")).to_have_accessible_name("Home time. Go to GO.")
    home = {"card": "go-to:0", "words": "Home time"}
    keys(screen, "End", "Delete")
    expect(screen(".deck-card:focus")).to_have_accessible_name("Pay the bank $1.")
    expect_saved(screen, ICE, home, "pay:1")
    keys(screen, "Control+z")
    expect_saved(screen, ICE, home, "pay:1", "collect:1")


def test_a_problem_shows_on_its_card_until_it_is_mended(screen):
    with_deck(screen, f"go-to:{CHANCE}", "free-booth:black")
    expect(screen(".deck-card.faulty .card-fault")).to_contain_text(["another card", "this colour"])
    screen(".deck-card").nth(2).tap()
    screen(".card-where").tap()
    expect(screen.button("Chance")).to_have_count(0)
    screen.choose("Grandma")
    expect(screen(".card-sheet .card-fault")).to_have_count(0)
    screen.choose("Done")
    screen(".deck-card.faulty").tap()
    screen(".card-where").tap()
    screen.choose("Balloon Stand and Grandma", "Done")
    expect_saved(screen, ICE, VISIT, f"go-to:{GRANDMA}", "free-booth:purple")
    expect(screen(".card-fault")).to_have_count(0)


def test_a_deck_can_be_neither_emptied_nor_overfilled(screen):
    with_deck(screen, *["pay:1"] * 96)
    screen.choose("Pay", "Done")
    expect(screen(".deck-notice")).to_contain_text("99 cards at the most")
    expect(screen.button("Pay")).to_have_attribute("aria-disabled", "true")
    screen(".deck-card").first.tap()
    expect(screen.button("Copy")).to_have_attribute("aria-disabled", "true")
    screen.choose("Done")
    expect(screen(".deck-card").first).to_be_focused()
    keys(screen, "End", *["Delete"] * 100)
    expect_saved(screen, "pay:2")
    expect(screen(".deck-notice")).to_contain_text("the last card")


def test_undoing_a_new_card_closes_its_sheet(screen):
    with_deck(screen).choose("Go there", "Undo")
    expect(screen(".card-sheet")).to_have_count(0)
    expect(screen(".deck-card")).to_have_count(2)


def test_a_cards_buttons_need_no_scrolling_on_a_phone_either_way_up(screen):
    with_deck(screen)(".deck-card").first.tap()
    for size in (360, 640), (640, 360), (844, 340):
        screen.resize(size)
        for name in "Remove", "Copy", "Done":
            expect(screen.button(name)).to_be_in_viewport(ratio=0.99)
