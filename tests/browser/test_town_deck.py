"""A town's cards in the workshop, and wherever they go from there."""

import pytest
from playwright.sync_api import expect

from tests import layout
from tests.browser.test_deck import expect_saved, keys
from tests.browser.test_shelf import play
from tests.browser.test_speech import spoken, with_voices
from tests.own_cards import LONG_WORDS
from tests.printed import PrintedSet
from tests.scenes.cards import WAITING_CARD, open_deck
from tests.scenes.printing import print_from_sheet
from tests.screens import PHONE, VOICES
from tests.shelves import Shelf, own_town

pytestmark = pytest.mark.slow

BOXED = own_town()["deck"]
KEY = {"card": "jail-free", "words": "Grandma has a key", "picture": "dog"}
WITH_KEY = [KEY if card == KEY["card"] else card for card in BOXED]


def reword_the_key(screen):
    open_deck(screen, own_town())(".deck-card").nth(BOXED.index(KEY["card"])).tap()
    screen.page.get_by_label("Your own words").press_sequentially(KEY["words"])
    screen.choose("Picture", "Dog")
    expect(screen(".card-preview .card-picture .art-dog")).to_be_visible()
    screen.choose("Done")
    expect_saved(screen, *WITH_KEY)
    return screen


@pytest.mark.one_screen
def test_a_reworded_card_is_saved_undone_and_then_shown_and_spoken_in_a_game(new_screen):
    screen = reword_the_key(with_voices(new_screen(size=PHONE), VOICES))
    screen.choose("Undo", "Undo")
    expect_saved(screen, *BOXED)
    screen.choose("Redo", "Redo", "Close", "Play")
    screen(".home").wait_for()
    screen.server.luck.top_cards = [KEY["card"]]
    screen.server.luck.faces.append(3)
    play(screen)
    screen.tap_until(WAITING_CARD)
    expect(screen(".chance-card .card-words")).to_have_text(KEY["words"])
    expect(screen(".chance-card .card-picture .art-dog")).to_be_visible()
    assert any(text.startswith(KEY["words"]) for _, text in spoken(screen))


def test_a_keyboard_rewords_a_card_and_nothing_changes_what_the_deck_does(screen):
    open_deck(screen, own_town())
    expect(screen(".deck-pane button")).to_have_count(len(BOXED))
    while not screen(".deck-card:focus").count():
        keys(screen, "Tab")
    keys(screen, "Delete", "Backspace", "Enter")
    expect(screen(".card-preview")).to_be_focused()
    expect(screen(".card-sheet .dialog-body .button:visible")).to_have_text(["Picture", "Done"])
    keys(screen, "Tab", "Tab")
    screen.page.keyboard.type("Home time")
    keys(screen, "Enter", "Escape")
    expect(screen(".deck-card:focus")).to_have_accessible_name("Home time. Go to GO.")
    expect_saved(screen, {"card": "go-to:0", "words": "Home time"}, *BOXED[1:])
    keys(screen, "Control+z")
    expect_saved(screen, *BOXED)


def test_it_goes_by_its_file_to_another_shelf_and_is_printed_there(screen, new_screen):
    reword_the_key(screen).open("workshop").choose("More for Our town")
    with screen.page.expect_download() as download:
        screen.choose("Save as a file")
    other = new_screen().open("workshop")
    other("input[type=file]").set_input_files(download.value.path())
    print_from_sheet(other)
    assert Shelf(other.api).all()[0]["edition"]["deck"] == WITH_KEY
    assert PrintedSet.of(other).count("Cards", KEY["words"]).total() == 1


@pytest.mark.parametrize("own", [{"words": LONG_WORDS}, {"picture": "dog"}])
def test_every_card_has_room_for_its_words_on_a_phone(new_screen, own):
    screen = new_screen(locale="de-DE", size=layout.SMALL_PHONE)
    open_deck(screen, own_town() | {"deck": [{"card": card} | own for card in BOXED]})
    found = []
    for card in screen(".deck-card").all():
        card.click()
        screen(".card-sheet").wait_for()
        found += layout.faults(screen)
        keys(screen, "Escape")
        screen(".card-sheet").wait_for(state="detached")
        found += layout.faults(screen)
    layout.expect_none(found)
