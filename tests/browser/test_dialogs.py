"""A dialog is wholly gone before the next key or tap, however slowly the browser draws."""

import pytest
from playwright.sync_api import expect

from tests.own_cards import family_park
from tests.scenes.cards import open_deck
from tests.servers import BLUE, RED

pytestmark = pytest.mark.slow

# Chromium says that a dialog has closed only with its next frame. Here that frame never comes.
NO_WORD_OF_CLOSING = """
  addEventListener("close", (event) => event.isTrusted && event.stopPropagation(), true);
"""


@pytest.fixture
def screen(screen):
    screen.context.add_init_script(NO_WORD_OF_CLOSING)
    return screen


def test_an_answer_has_counted_before_the_next_key(screen):
    open_deck(screen, family_park())(".deck-card").nth(4).tap()
    screen(".card-where").tap()
    for key in "Home", "Enter", "Tab":
        screen.page.keyboard.press(key)
    expect(screen(".card-preview")).to_have_accessible_name("Hear it again: Grandma! Go to GO.")
    expect(screen.button("Picture")).to_be_focused()


def test_each_escape_closes_one_dialog_and_leads_back_to_what_opened_it(screen):
    card = open_deck(screen, family_park())(".deck-card").nth(4)
    card.tap()
    screen(".card-where").tap()
    for left, opener in (2, screen(".card-where")), (1, card), (0, screen(".park-tools > *").first):
        screen.page.keyboard.press("Escape")
        expect(screen("dialog")).to_have_count(left)
        expect(opener).to_be_focused()


def test_what_the_mouse_opened_and_a_key_answered_opens_again_by_a_key(screen):
    open_deck(screen, family_park())(".deck-card").nth(4).click()
    screen(".card-where").click()
    screen.press_enter()
    expect(screen(".card-where")).to_be_focused()
    screen.press_enter()
    expect(screen(".card-places")).to_be_visible()


def test_giving_up_the_choice_of_a_file_leaves_its_dialog_open(screen):
    open_deck(screen, family_park())(".deck-card").first.tap()
    screen.choose("Picture")
    screen(".picture-chooser input[type=file]").dispatch_event("cancel")
    expect(screen(".picture-chooser")).to_be_visible()


def test_another_page_takes_the_dialogs_away(screen):
    screen.start(RED, BLUE).open_game().choose("Menu")
    screen.choose("First screen")
    expect(screen.button("Continue")).to_be_visible()
    expect(screen("dialog")).to_have_count(0)
