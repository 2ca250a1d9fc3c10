"""Park or town on the first screen, and who is youngest."""

import re

import pytest
from playwright.sync_api import expect

from tests import layout
from tests.scenes import FOUR
from tests.screens import STUCK_VOICES

slow = pytest.mark.slow


def visit(screen, name):
    screen.button(name).tap()
    screen(".youngest").wait_for(state="visible" if name == "Town" else "detached")


def record_of_play(screen):
    screen.tap(screen("button:has(.art-play)"))
    screen.follow_game()
    screen.ready()
    screen.api.act({"close": True})
    screen(".ending").wait_for()
    return screen.api.get("/record").json()


@pytest.mark.one_screen
def test_the_town_is_one_tap_away_and_the_youngest_starts(screen):
    expect(screen.open().button("Park")).to_have_attribute("aria-pressed", "true")
    assert [url for url in screen.requests if url.endswith(("town.json", "town.css"))] == []
    visit(screen, "Town")
    expect(screen(".line-up .art-token-blue")).to_be_visible()
    expect(screen.button("Two dice")).to_have_count(0)
    screen.choose("Who is youngest? Toy car starts.", "Boat")
    expect(screen(".car-blue > .goes-first")).to_be_visible()
    record = record_of_play(screen)
    assert (record["edition"], record["first"], record.get("rules", {})) == ("town", 1, {})
    expect(screen.open().button("Who is youngest? Boat starts.")).to_be_visible()


@slow
@pytest.mark.one_screen
def test_the_cog_has_each_rulesets_own_house_rules_and_cash(screen):
    screen.open().choose("Two dice", "For grown-ups")
    cash = screen.page.get_by_role("spinbutton", name=re.compile("Red|Toy car"))
    screen.page.get_by_label("24 cards").check()
    screen.page.get_by_label("Nobody's booth is ever taken away.").check()
    cash.fill("40")
    screen.page.get_by_label("The town, 24 spaces").check()
    expect(cash).to_have_value("20")
    expect(screen(".house-rules [type=checkbox]")).to_have_count(1)
    screen(".house-rules [type=checkbox]").check()
    cash.fill("25")
    screen.button("Close").tap()
    screen(".youngest").wait_for()
    assert record_of_play(screen)["rules"] == {"mixed_notes": True, "starting_cash": [25, 20]}
    visit(screen.open(), "Park")
    record = record_of_play(screen)
    assert record["edition"] == "classic-24"
    in_park = {"safe_booths": True, "two_dice": True, "closing_round": 20}
    assert record["rules"] == in_park | {"starting_cash": [40, 31]}


@slow
@pytest.mark.one_screen
def test_each_game_shows_its_own_pieces_whichever_is_chosen(screen):
    screen.start().start(edition="town").open()
    expect(screen(".convoy .art-token-red")).to_be_visible()
    expect(screen(".line-up .art-token-red")).to_have_count(0)
    screen.choose("For grown-ups", "Our games")
    expect(screen(".games .art-car-red")).to_have_count(2)
    expect(screen(".games .art-token-red")).to_have_count(1)


@slow
def test_a_home_made_town_has_its_sign_and_is_still_there_after_the_park(screen, tmp_path):
    visit(screen.open(), "Town")
    screen.button("For grown-ups").tap()
    with screen.page.expect_download() as download:
        screen.button("Get a file to start from").tap()
    assert download.value.suggested_filename == "my-town.toml"
    path = tmp_path / "ours.toml"
    path.write_bytes(download.value.path().read_bytes().replace(b"My town", b"Oakton"))
    screen("input[type=file]").set_input_files(path)
    expect(screen.page.get_by_role("radio", name="Oakton")).to_be_checked()
    screen.button("Close").tap()
    expect(screen(".park-sign")).to_have_text("Oakton")
    visit(screen, "Park")
    expect(screen(".park-sign")).to_have_count(0)
    visit(screen, "Town")
    expect(screen(".park-sign")).to_have_text("Oakton")
    assert record_of_play(screen)["edition"]["name"] == "Oakton"


@slow
def test_a_town_that_did_not_load_says_so_and_comes_at_the_next_tap(screen):
    screen.expects_failed_requests = True
    screen.page.route("**/town.css", lambda route: route.abort(), times=1)
    screen.open().button("Town").tap()
    expect(screen("[role=alert]")).to_contain_text("could not be fetched")
    screen.button("Close").tap()
    visit(screen, "Town")


@slow
@pytest.mark.parametrize(("locale", "font"), [("de-DE", 16), ("es-ES", 16), ("fr-FR", 32)])
def test_a_small_phone_shows_all_of_it_and_a_note_without_scrolling(new_screen, locale, font):
    screen = new_screen(locale=locale).start(*FOUR)
    screen.context.add_init_script(STUCK_VOICES)
    layout.set_font(screen, font)
    screen.open()
    for picture, cars in ("ferris-wheel", 0), ("houses", 4):
        screen(f".rulesets .art-{picture}").tap()
        expect(screen(".line-up [class*=art-token]")).to_have_count(cars)
        for size in layout.SMALL_PHONE, layout.SMALL_PHONE_SIDEWAYS:
            screen.resize(size)
            expect(screen(".no-voice:not(.waiting)")).to_be_in_viewport(ratio=1)
