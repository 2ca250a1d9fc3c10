import json
import re

import pytest
from playwright.sync_api import expect

from monopoly_junior.engine.editions.reader import find_edition
from monopoly_junior.language.catalogue import catalogue, languages
from tests.scenes import press
from tests.screens import STUCK_VOICES, VOICES
from tests.servers import GUEST, RED

pytestmark = pytest.mark.one_screen

ONLINE = VOICES[:1]
NO_VOICE = "No voice on this device. How to get one"


def with_voices(screen, voices):
    screen.context.add_init_script(f"{STUCK_VOICES}; window.voices = {json.dumps(voices)};")
    return screen


def spoken(screen):
    return [(voice, text) for voice, text in screen.page.evaluate("window.spoken") if text]


def talking(screen):
    screen.context.add_init_script(STUCK_VOICES)
    screen.start(faces=[6, 1, 3, 2]).after(2).ready()
    screen.page.evaluate("voices => { window.voices = voices; }", VOICES)
    return screen


def test_speech_that_never_ends_holds_nothing_up_and_stays_on_the_device(screen):
    talking(screen).take_turn()
    assert {voice for voice, _ in spoken(screen)} == {"english"}
    said = [text for _, text in spoken(screen)]
    assert said[:5] == ["1", "2", "3", "Cotton Candy", "Ada pays the bank $1 for a booth."]


@pytest.mark.slow
def test_speech_is_switched_off_by_itself_and_stays_off(screen):
    talking(screen).button("Menu").tap()
    with screen.saving():
        screen.button("Voice").tap()
    screen.button("Close").tap()
    screen.take_turn()
    assert spoken(screen) == []
    with_voices(screen, VOICES).open_game().button("Menu").tap()
    expect(screen.button("Voice")).to_have_attribute("aria-pressed", "false")
    expect(screen.button("Sounds")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
def test_a_grown_up_hears_and_chooses_a_voice_which_then_reads_the_game(screen):
    voices = [
        {"name": name, "voiceURI": name, "lang": lang, "localService": True, "default": True}
        for name, lang in [("Albert", "en-US"), ("Moira", "en-IE"), ("Samantha", "en-US")]
    ]
    with_voices(screen, voices).open().choose("For grown-ups", "Choose a voice", "Hear it")
    with screen.saving():
        screen.page.get_by_label("Moira Ireland").check()
    assert [voice for voice, _ in spoken(screen)] == ["Samantha", "Moira"]
    screen.start().open_game().ready()
    assert {voice for voice, _ in spoken(screen)} == {"Moira"}


@pytest.mark.slow
def test_with_no_voice_the_first_screen_says_so_once_and_the_switch_shows_off(screen):
    screen.page.clock.install()
    with_voices(screen, ONLINE).open().button("Play").wait_for()
    screen.page.clock.fast_forward(2000)
    expect(screen.button(NO_VOICE)).to_be_visible()
    with screen.saving():
        screen.press_enter()
    screen.ready()
    screen.choose("Menu")
    expect(screen.button("Voice")).to_have_attribute("aria-pressed", "false")
    screen.choose("Voice")
    expect(screen(".voices")).to_contain_text("Then close the browser")
    assert spoken(screen) == []
    screen.page.evaluate(
        "all => { window.voices = all; speechSynthesis.onvoiceschanged(); }", VOICES
    )
    expect(screen(".voices")).not_to_contain_text("Then close the browser")
    screen.choose("Close")
    expect(screen.button("Voice")).to_have_attribute("aria-pressed", "true")
    screen.open().button("Continue").wait_for()
    expect(screen(".no-voice")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.needs_server
def test_a_guest_with_no_voice_is_told_while_waiting_at_the_door(screen, host):
    host.start(RED, GUEST)
    screen.open(f"join={host.private('POST', '/invite').json()['code']}").tap()
    expect(screen.button(NO_VOICE)).to_be_visible()
    [guest] = host.people()["guests"]
    with screen.saving():
        host.private("POST", "/welcome", guest=guest["number"], seat=1, welcome=True)
    screen.open().button("Continue").wait_for()
    expect(screen(".no-voice")).to_have_count(0)


@pytest.mark.parametrize("locale", ["en-US", "de-DE"])
@pytest.mark.slow
@pytest.mark.needs_server
def test_an_online_voice_gets_no_name_in_a_whole_game(new_screen, locale):
    screen = with_voices(new_screen(locale=locale), [ONLINE[0] | {"lang": locale}])
    park = find_edition("classic").to_json() | {"name": "Xq park"}
    for number, space in enumerate(park["spaces"]):
        space["name"] = f"Xq's (no. {number})"
    children = {"car": "red", "name": "Xqa", "level": "change"}, {"car": "blue", "name": "xqa"}
    guest, rules = screen.server.client(), {"closing_round": 5, "optional_buying": True}
    third = {"car": "green", "name": "Zoë-Xq 李", "open": True}
    screen.start(
        *children, third, edition=park, rules=rules, banker=0, cards=["go-to:0"], faces=[6, 1, 1, 1]
    )
    screen.api.admit(guest, 2)
    screen.api.private("POST", "/cover", seat=2, cover="bot")
    screen.open_game().ready()
    press(screen, "menu")
    press(screen, "speech")
    screen(".voices [type=checkbox]").check()
    for _ in range(2):
        screen.page.keyboard.press("Escape")
    with guest.socket():
        screen(".banner.back").wait_for()
    for _ in range(3):
        screen.tap_until(".die[aria-disabled=false]:not(.hopping *)")
        screen.tap()
    screen.tap_until(".die[aria-disabled=false]:not(.hopping *)")
    for opens in screen(".tile").nth(2), screen(".panel").first:
        opens.dispatch_event("click")
        screen("dialog[open]").wait_for()
        screen.page.keyboard.press("Escape")
    press(screen, "menu")
    press(screen, "guide")
    screen(".rule").evaluate_all("all => all.forEach((rule) => rule.click())")
    for _ in range(2):
        screen.page.keyboard.press("Escape")
    screen.play_to_the_end()
    screen(".caption").dispatch_event("click")
    said = [text for _, text in spoken(screen)]
    assert [text for text in said if re.search("xq|zoë|李", text, re.IGNORECASE)] == []
    cars = [catalogue(locale[:2]).say(f"car.{car}") for car in ("red", "blue", "green")]
    assert all(car in said[-1] + said[-2] for car in cars)
    expect(screen(".podium")).to_contain_text("Zoë-Xq 李")


@pytest.mark.parametrize("language", languages())
def test_no_line_joins_a_letter_to_a_name_which_would_hide_it_from_the_filter(language):
    name = r"\{(players?|other|space|twin|name)\}"
    lines = catalogue(language).lines.values()
    assert [line for line in lines if re.search(rf"\w{name}|{name}\w", line)] == []


@pytest.mark.slow
def test_effects_play_through_the_silent_switch_only_while_they_are_on(screen):
    screen.context.add_init_script("navigator.audioSession = { type: 'auto' };")
    screen.open().choose("For grown-ups")
    assert screen.page.evaluate("navigator.audioSession.type") == "playback"
    screen.choose("Sounds")
    assert screen.page.evaluate("navigator.audioSession.type") == "auto"
