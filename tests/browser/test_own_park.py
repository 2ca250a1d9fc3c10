from pathlib import Path

import pytest
from playwright.sync_api import expect

from monopoly_junior import Game
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.lab import simulate
from tests import layout
from tests.screens import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.one_screen]

MARKUP = "<img src=x onerror=f()>"


def offer(screen, content, button="Open a park or town"):
    with screen.page.expect_file_chooser() as chooser:
        screen.button(button).tap()
    chooser.value.set_files({"name": "ours.toml", "mimeType": "text/plain", "buffer": content})


def test_a_park_is_downloaded_mended_opened_played_and_remembered(screen):
    screen.expects_failed_requests = True
    screen.open().button("For grown-ups").tap()
    with screen.page.expect_download() as download:
        screen.button("Get a file to start from").tap()
    assert download.value.suggested_filename == "my-park.toml"
    text = Path(download.value.path()).read_text("utf-8").replace("Pony Ride", MARKUP)

    mistakes = {
        text.replace('purple", price = 1', 'purple", price = 0', 1): "space 2 (Balloon Stand)",
        text * 100: "is larger than the limit of 50 kB",
    }
    for spoilt, cause in mistakes.items():
        offer(screen, spoilt.encode())
        expect(screen("[role=alert]:visible")).to_contain_text(f"ours.toml: {cause}")
        screen.button("Close").tap()
    offer(screen, text.replace("\n", "\r\n").encode("utf-16"))
    expect(screen(".edition")).to_contain_text("My park is ready to play, with 25 cards.")
    screen.button("Close").tap()
    screen.tap(screen.button("Play"))
    screen.follow_game()
    screen.ready()
    expect(screen(".tile .name").nth(23)).to_have_text(MARKUP)
    screen.api.act({"close": True})
    assert Game.from_record(screen.api.get("/record").json()).state.edition.name == "My park"
    screen.open().button("For grown-ups").tap()
    expect(screen.page.get_by_label("My park")).to_be_checked()


@pytest.mark.needs_server
def test_the_labs_report_stands_alone_and_keeps_names_as_text(screen, tmp_path):
    file = tmp_path / "park.toml"
    file.write_text(
        starter_text()
        .replace("Pony Ride", MARKUP)
        .replace("My park", MARKUP)
        .replace("Magic Show", "W" * 60),
        "utf-8",
    )
    results = simulate(3, 200, seed=1, edition=file, backend="python", workers=1)
    screen.page.set_content(results.to_html())
    expect(screen(".board li").nth(23)).to_have_text(f"{MARKUP}{results.landings[23]:.2f}")
    expect(screen("table").first).to_contain_text(f"{results.win_rate[0]:.2%}")
    expect(screen("img, script, link")).to_have_count(0)
    assert screen.requests == []
    screen.expect_accessible()
    screen.resize(PHONE)
    assert screen.page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


def test_a_german_family_gets_german_notes_and_is_told_of_a_slip_in_german(new_screen):
    screen = new_screen(locale="de-DE")
    screen.expects_failed_requests = True
    screen.open().button("Für Erwachsene").tap()
    with screen.page.expect_download() as download:
        screen.button("Vorlage herunterladen").tap()
    text = Path(download.value.path()).read_text("utf-8")
    assert text.startswith("# Dein eigener Park")
    text = text.replace('"go-to:14"', "„go-to:Wasserrutsche“")

    offer(
        screen, text.replace("price = 3 }", "price = 2,50 }", 1).encode(), "Park oder Stadt öffnen"
    )
    line = text[: text.index("price = 3 }")].count("\n") + 1
    told = screen("[role=alert]:visible")
    expect(told).to_contain_text(f"Zeile {line}: price muss eine ganze Zahl in Ziffern sein")
    expect(told).to_contain_text('name = "Water Slide"')
    assert layout.faults_at(screen) == []
    screen.page.keyboard.press("Escape")
    offer(screen, text.encode(), "Park oder Stadt öffnen")
    expect(screen(".edition")).to_contain_text("Mein Park ist spielbereit")
