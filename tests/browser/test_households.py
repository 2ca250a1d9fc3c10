"""People outlive a game. In `pair`, Ada is at the host's screen, and Ben is the guest."""

import json

import pytest
from playwright.sync_api import expect

from tests.screens import STUCK_VOICES, VOICES
from tests.servers import GUEST, RED

pytestmark = pytest.mark.slow


def code_of(host):
    return host.api.private("POST", "/invite").json()["code"]


def finish(host, *others):
    host.api.act({"close": True})
    for screen in host, *others:
        screen(".counted").wait_for()
    return host.api.game


def another_game(screen, old):
    screen.page.wait_for_url(lambda url: "#game=" in url and old not in url)
    screen.follow_game()
    return screen.api.game


def test_again_brings_everyone_and_an_old_game_can_still_be_looked_at(pair):
    host, guest = pair
    code, first = code_of(host), finish(host, guest)
    guest.tap()
    second = another_game(guest, first)
    host.expect_in_game(second)
    guest.open(f"join={code}").expect_in_game(second)

    guest.open(f"game={first}")(".counted").wait_for()
    finish(host)
    guest.ready()
    guest.expect_in_game(first)
    # Again on the old game makes a new one, and does not show the ending of its successor.
    guest.tap()
    third = another_game(guest, first)
    assert third != second
    assert not guest.state()["over"]
    host.expect_in_game(third)


def test_a_slower_screen_sees_its_last_move_and_its_ending_before_it_moves_on(pair):
    host, guest = pair
    first = host.api.game
    # Play rests while the menu is open.
    guest.button("Menu").tap()
    host.server.luck.faces.append(2)
    host.api.move()
    finish(host)
    host.tap()
    second = another_game(host, first)
    guest.page.evaluate("""() => {
      window.told = document.querySelector("[role=log]");
    }""")
    guest.expect_in_game(first)
    guest.button("Close").tap()
    guest.expect_in_game(second)
    told = guest.page.evaluate("window.told.textContent")
    assert "Ada lands on Balloon Stand." in told
    assert "Ben wins" in told


def test_a_guest_who_taps_again_reaches_the_game_that_the_host_has_begun(pair):
    host, guest = pair
    finish(host, guest)
    host.start(RED, GUEST)
    guest.tap()
    guest.expect_in_game(host.api.game)
    expect(guest(".panel").last).to_have_accessible_name(
        "Ben: $31. Booths left: 12. On this screen."
    )


def test_the_link_leads_to_the_game_that_the_host_is_playing(pair):
    host, guest = pair
    code, left = code_of(host), host.api.game
    host.start(RED, GUEST)
    # The guest was let in before, so there is no knock.
    guest.open(f"join={code}").tap()
    guest.expect_in_game(host.api.game)
    with host.page.expect_response("**/resume"):
        host.open(f"game={left}")
    guest.open(f"join={code}").expect_in_game(left)


def test_a_guest_of_an_earlier_game_is_removed_from_that_too(pair):
    host, guest = pair
    guest.expects_failed_requests = True
    host.start().open_game().choose("Menu", "Who plays")
    host("li", has_text="A guest who is not in this game").get_by_role("button").tap()
    host(".narrow").get_by_role("button", name="Remove").tap()
    expect(guest("h1")).to_have_text("This game is closed.")
    assert guest.api.http.get("/api/private/games").json() == []


@pytest.mark.parametrize(
    ("cover", "line"), [("bot", "A robot is driving your car"), ("host", "Someone is driving")]
)
def test_both_sides_are_told_when_a_covered_child_comes_back(pair, cover, line):
    host, guest = pair
    guest.page.goto("about:blank")
    host(".panel .art-offline").wait_for()
    host.api.private("POST", "/cover", seat=1, cover=cover)
    guest.context.add_init_script(STUCK_VOICES)
    guest.context.add_init_script(f"window.voices = {json.dumps(VOICES)}")
    expect(guest.open_game()(".covered")).to_contain_text(line)
    expect(host(".back")).to_contain_text("Ben is back!")
    assert any(line in text for _, text in guest.page.evaluate("window.spoken"))
    if cover == "bot":
        guest.press_enter()
    else:
        host.button("Give back").tap()
    for screen in pair:
        expect(screen(".banner")).to_have_count(0)
    assert guest.api.people()["seats"][1]["mine"]
