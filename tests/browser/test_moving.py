"""Taking games to another device in a file."""

import json

import pytest
from playwright.sync_api import expect

from monopoly_junior import Game
from tests.servers import BLUE, RED
from tests.storage.samples import FORMATS

pytestmark = [pytest.mark.one_screen, pytest.mark.slow]


def offer(screen, content):
    with screen.page.expect_file_chooser() as chooser:
        screen.button("Open a file").tap()
    chooser.value.set_files({"name": "ours.json", "mimeType": "text/plain", "buffer": content})


def test_everything_is_saved_to_one_file_and_opened_on_another_device(screen, new_screen):
    screen.start(RED, BLUE).after(6).ready()
    screen.open().page.get_by_label("Red: name").fill("Zoë")
    screen.choose("For grown-ups", "Our games")
    with screen.page.expect_download() as download:
        screen.choose("Save everything")
    other = new_screen().open()
    other.choose("For grown-ups", "Our games")
    offer(other, download.value.path().read_bytes())
    expect(other("dialog[open]").last).to_contain_text("1 game was added.")
    other.choose("Take them")
    expect(other.page.get_by_label("Red: name")).to_have_value("Zoë")
    other.open().tap(other.button("Continue"))
    other.follow_game()
    assert other.state() == screen.state()
    other.take_turn()


def test_a_damaged_file_says_why_and_a_terminals_record_opens(screen):
    screen.expects_failed_requests = True
    record = (FORMATS / "record-1.json").read_bytes()
    backup = json.loads((FORMATS / "backup-1.json").read_bytes())
    damaged = {
        record[:200]: "the file is cut off",
        json.dumps(backup | {"preferences": {"pace": 0}}).encode(): "its settings are damaged",
    }
    screen.open().choose("For grown-ups", "Our games")
    for content, cause in damaged.items():
        offer(screen, content)
        expect(screen("[role=alert]:visible")).to_contain_text(cause)
        screen.choose("Close")
    screen.open().choose("For grown-ups", "Our games")
    expect(screen(".no-games")).to_contain_text("There are no games yet.")
    offer(screen, record.decode().encode("utf-16"))
    screen("dialog[open]", has_text="The game is here.").wait_for()
    screen.choose("Open")
    screen.follow_game()
    screen.ready()
    assert screen.state() == Game.from_record(json.loads(record)).state.to_json()
