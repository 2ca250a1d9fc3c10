"""Watching a game again."""

import json

import pytest
from playwright.sync_api import expect

from monopoly_junior import Game, Player
from tests.browser.test_moving import offer
from tests.scenes.replay import slide_to, step_until, watch_from
from tests.server.test_watching import RICH_TOWN
from tests.servers import BLUE, GUEST, RED

pytestmark = [pytest.mark.one_screen, pytest.mark.slow]


def finished(screen, moves=12, *players, **more):
    """Gives the state at each version."""
    states = [screen.start(*players, **more).state()]
    states += [screen.api.move().json()["state"] for _ in range(moves)]
    return [*states, screen.api.act({"close": True}).json()["state"]]


def expect_at(screen, version, state):
    expect(screen.button("Play")).to_be_visible()
    expect(screen.page.get_by_role("slider")).to_have_value(str(version))
    expect(screen(".cash")).to_have_text([f"${cash}" for cash in state["cash"]])


def watch_to(screen, last):
    """Waits for one move at a time, since on a busy machine all of them outlast one wait."""
    reached = "(place) => document.querySelector('.remote input')?.valueAsNumber >= place"
    for place in range(1, last + 1):
        screen.page.wait_for_function(reached, arg=place, polling=50)


def stored(screen):
    routes = "games", "preferences", f"games/{screen.api.game}/summary"
    return [screen.api.http.get(f"/api/private/{route}").json() for route in routes]


@pytest.mark.parametrize(
    ("more", "cards"),
    [
        ({"rules": {"two_dice": True, "optional_buying": True}}, []),
        (RICH_TOWN, ["jail-free", "birthday:1", "token:red", "up-to:5"]),
    ],
    ids=["two dice", "town"],
)
def test_from_the_ending_it_plays_through_asks_nothing_and_changes_nothing(screen, more, cards):
    counter = RED | {"level": "change", "profile": "a" * 16, "driver": "fox"}
    faces = [3, 3, 6, 6, 6, 6] if cards else []
    finished(screen, 24, counter, BLUE, cards=cards, faces=faces, banker=1, **more)
    screen.open_game()(".ending").wait_for()
    before, told = stored(screen), []
    screen.page.expose_function("told", lambda what: told.append(what))
    screen.page.evaluate("""() => new MutationObserver(() => {
      const sheet = document.querySelector(".replay .sheet");
      if (sheet) told(sheet.classList[1]);
    }).observe(document.body, { childList: true, subtree: true })""")
    screen.choose("Watch the game")
    watch_to(screen, screen.version())
    expect(screen.button("From the start")).to_be_focused()
    screen.expect_in_step()
    expect(screen(".caption")).to_contain_text("Hooray!")
    assert {*told} == {"chance", "offers" if cards else "ways"}
    assert stored(screen) == before
    screen.page.go_back()
    expect(screen.button("Again!")).to_be_focused()


def test_taps_and_keys_steer_it_and_a_reload_keeps_the_place(screen):
    states = finished(screen, faces=[6, 1, 1], cards=["go-to:14"])
    watch_from(screen, 2)
    step_until(screen, ".chance-card")
    expect(screen.button("Play")).to_be_focused()
    expect(screen(".chance-card")).to_be_visible()
    screen.choose("One step forward")
    expect_at(screen, 3, states[3])
    expect(screen(".chance-card, .flight")).to_have_count(0)
    screen.choose("One step forward")
    expect_at(screen, 4, states[4])
    screen.choose("One step back", "One step back")
    expect_at(screen, 2, states[2])
    lane = screen(".lane").bounding_box()
    screen.page.touchscreen.tap(lane["x"] + lane["width"] * 9 / 13, lane["y"])
    expect_at(screen, 9, states[9])
    screen.page.get_by_role("slider").press("ArrowRight")
    expect_at(screen, 10, states[10])
    expect(screen.page.get_by_role("slider")).to_be_focused()
    screen.page.wait_for_function("() => history.state.place === 10")
    screen.page.reload()
    expect_at(screen, 10, states[10])
    screen.press_enter()
    expect(screen.button("From the start")).to_be_focused()


@pytest.mark.parametrize(
    ("more", "asked", "card", "count", "question"),
    [
        ({"rules": {"two_dice": True}, "faces": [6, 1, 4, 6]}, 4, ".way", 2, "4 or 6"),
        ({"edition": "town", "faces": [3], "cards": ["up-to:5"]}, 1, ".offer-card", 5, "far"),
    ],
    ids=["two dice", "town"],
)
def test_a_choice_that_waits_is_shown_after_a_jump_or_a_step(
    screen, more, asked, card, count, question
):
    states = finished(screen, asked + 2, **more)
    watch_from(screen, 0)
    slide_to(screen, asked)
    expect(screen(card)).to_have_count(count)
    expect(screen(".caption")).to_contain_text(question)
    screen.choose("One step back")
    expect(screen(card)).to_have_count(0)
    screen.choose("One step forward")
    expect_at(screen, asked, states[asked])
    expect(screen(card)).to_have_count(count)
    screen.choose("One step forward")
    expect_at(screen, asked + 1, states[asked + 1])
    expect(screen(card)).to_have_count(0)


def test_playing_on_begins_at_the_place_and_back_returns_there(screen):
    states, old = finished(screen), screen.api.game
    watch_from(screen, 7)
    screen.choose("Play on from here")
    expect(screen.button("Play on from here")).to_have_attribute("aria-disabled", "false")
    screen.choose("Play on from here")
    screen.follow_game()
    assert screen.api.game != old
    assert screen.state() == states[7]
    screen.ready()
    screen.page.go_back()
    expect_at(screen, 7, states[7])
    # The new game can be watched too, from its own start.
    moved = screen.api.move().json()["state"]
    watch_from(screen, 0)
    expect_at(screen, 0, states[7])
    screen.choose("Play")
    expect(screen(".caption")).to_contain_text("The game has got this far.")
    expect(screen(".cash")).to_have_text([f"${cash}" for cash in moved["cash"]])


def test_robots_that_end_a_played_on_game_at_once_are_seen_to_move(screen):
    robots = {"car": "blue", "name": "Ben", "bot": "sharp"}, {"car": "green", "bot": "gentle"}
    screen.start(RED, *robots, faces=[6, 1, 1, 6, 6, 6], rules={"closing_round": 1})
    assert [screen.api.move().json()["state"]["over"] for _ in range(2)] == [False, True]
    screen.server.luck.faces.extend([2, 6])
    watch_from(screen, 4)
    screen.choose("Play on from here")
    expect(screen.button("Play on from here")).to_have_attribute("aria-disabled", "false")
    screen.choose("Play on from here")
    screen(".ending").wait_for()
    screen.expect_told("Ben rolls")


def test_a_record_of_bots_alone_is_watched_as_it_is_opened_and_from_our_games(screen):
    game = Game([Player("red", bot="sharp"), Player("blue", bot="gentle")], seed=1)
    game.play_bots()
    screen.open().choose("For grown-ups", "Our games")
    offer(screen, json.dumps(game.to_record()).encode())
    screen("dialog[open]", has_text="The game is here.").wait_for()
    screen.choose("Watch the game")
    screen(".replay .table").wait_for()
    slide_to(screen, 9999)
    expect(screen(".cash")).to_have_text([f"${cash}" for cash in game.state.cash])
    screen.choose("Stop watching", "For grown-ups", "Our games")
    screen(".games").wait_for()
    screen.choose("Watch the game")
    expect(screen.button("Pause")).to_be_focused()


@pytest.mark.needs_server
def test_a_guest_who_watches_goes_on_with_the_host_and_is_told_if_removed(new_screen):
    host, guest = new_screen(), new_screen()
    guest.expects_failed_requests = True
    number = host.start(RED, GUEST).api.admit(guest.api, 1)
    host.api.move()
    host.api.act({"close": True})
    old = host.api.game
    watch_from(guest, 1)
    assert not host.api.people()["seats"][1]["connected"]
    guest.expect_in_game(host.api.private("POST", "/again", latest=old).json()["id"])
    guest.api.game = old
    watch_from(guest, 1)
    host.api.private("DELETE", f"/guests/{number}")
    expect(guest("[role=alert]:visible")).to_contain_text("taken this device out")
