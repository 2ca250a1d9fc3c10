"""Filters that stop sockets, answers that get lost, and servers and browsers that will not do."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from monopoly_junior.rooms.commands import play
from tests.polling import Filter, held
from tests.servers import GUEST, RED, Server, wait_until

pytestmark = pytest.mark.slow

slow = pytest.mark.slow
# Firefox denies these too, and a page that touches one as it loads stays blank.
DENIED_WITH_COOKIES = """
  const get = () => { throw new DOMException("denied", "SecurityError"); };
  for (const api of window.name ? [] : ["BroadcastChannel", "localStorage", "sessionStorage"])
    Object.defineProperty(window, api, { get });
"""


@pytest.fixture
def behind_filter(database, new_screen):
    """Gives screens behind one filter."""

    def make(sockets, count=1):
        school = stack.enter_context(Filter(sockets))
        school.before(stack.enter_context(Server(database, public_url=school.page_url)))
        screens = [new_screen(school) for _ in range(count)]
        for screen in screens:
            screen.expects_failed_requests = True
        return screens

    with ExitStack() as stack:
        yield make


@pytest.mark.parametrize(
    "sockets", ["refused", pytest.param("ignored", marks=slow), pytest.param("cut", marks=slow)]
)
def test_a_family_knocks_plays_and_parts_with_no_socket(behind_filter, sockets):
    host, guest = behind_filter(sockets, 2)
    host.start(RED, GUEST, faces=[6, 1, 2, 3]).open_game()
    guest.page.goto(host.api.private("POST", "/invite").json()["link"])
    guest.button("Blue").tap()
    host.button("Let in").tap()
    guest.follow_game()
    guest(".faces button").first.tap()
    host.tap()
    guest.tap()
    host.take_turn()
    guest.expect_told("Ada lands on Balloon Stand.")
    guest.take_turn()
    host.expect_told("Ben lands on Cotton Candy.")
    for screen in host, guest:
        screen.expect_in_step()
        expect(screen(".offline, .panel .art-offline")).to_have_count(0)

    host.api.act({"close": True})
    guest(".ending").wait_for()
    following = host.api.private("POST", "/again", latest=host.api.game).json()["id"]
    for screen in host, guest:
        screen.expect_in_game(following)
    guest(".panel").first.wait_for()
    with guest.page.expect_response(lambda answer: "/scene" in answer.url and answer.status == 404):
        host.api.private("DELETE", "/guests/1")


@slow
def test_a_screen_goes_back_to_a_socket_when_it_can(behind_filter):
    [screen] = behind_filter("refused")
    with screen.page.expect_request(lambda request: '"wait":true' in (request.post_data or "")):
        screen.start(faces=[6, 1, 2, 3]).after(2).take_turn()
    with screen.page.expect_event("requestfailed", lambda request: request.url.endswith("/news")):
        screen.server.sockets = "passed"
    screen.take_turn()
    assert screen.actions == ["http", "socket"]


@slow
def test_more_tabs_than_a_browser_has_connections_keep_in_step(monkeypatch, behind_filter):
    monkeypatch.setattr("monopoly_junior.server.live.polls.HOLD_SECONDS", 10**6)
    [screen] = behind_filter("refused")
    screen.start(faces=[6, 1, 2]).after(2)
    tabs = [screen.context.new_page() for _ in range(7)]
    for screen.page in tabs:
        with screen.page.expect_request(lambda request: '"wait":true' in (request.post_data or "")):
            screen.open_game()
    wait_until(lambda: held(screen.server.behind, screen.api.game) == 3)
    screen.take_turn()
    for screen.page in tabs:
        screen.expect_told("Ada lands on Balloon Stand.")


@slow
def test_a_lost_answer_to_play_makes_one_game(screen):
    def lose_the_answer(route):
        request = route.request
        headers = {"idempotency-key": request.headers["idempotency-key"]}
        screen.api.http.post("/api/games", json=request.post_data_json, headers=headers)
        route.abort()

    screen.expects_failed_requests = True
    screen.page.route("**/api/games", lose_the_answer, times=1)
    screen.open().tap(screen.button("Play"))
    screen.follow_game()
    assert [game["id"] for game in screen.api.http.get("/api/private/games").json()] == [
        screen.api.game
    ]


@slow
def test_a_lasting_fault_is_told_with_a_way_on(monkeypatch, screen):
    screen.expects_failed_requests = True
    screen.start(faces=[6, 1, 2]).after(2)
    with monkeypatch.context() as patch:
        patch.setattr(play, "act", lambda *_: 1 / 0)
        screen.tap()
        expect(screen("dialog")).to_contain_text("Something went wrong")
        screen.expect_accessible()
    screen.button("Try again").tap()
    screen.expect_told("Ada lands on Balloon Stand.")
    expect(screen("dialog")).to_have_count(0)


@slow
def test_a_database_that_cannot_be_written_is_named_over_any_dialog(server, screen):
    screen.expects_failed_requests = True
    screen.start(faces=[6, 1, 2]).after(2).ready()
    server.store.database._connection.execute("PRAGMA query_only = ON")
    screen.tap()
    expect(screen(".offline")).to_contain_text("not allowed to save")
    screen.button("Menu").tap()
    expect(screen("dialog .offline")).to_be_visible()
    screen.button("Close").tap()
    expect(screen("body > .offline")).to_be_visible()
    server.store.database._connection.execute("PRAGMA query_only = OFF")
    screen.expect_told("Ada lands on Balloon Stand.")
    expect(screen(".offline")).to_have_count(0)


def test_blocked_cookies_are_told_in_plain_words(monkeypatch, new_screen):
    screen = new_screen(locale="de-DE")
    screen.expects_failed_requests = True
    screen.page.add_init_script(DENIED_WITH_COOKIES)
    with monkeypatch.context() as patch:
        # To the server, a browser that keeps no cookie is one that sends none.
        patch.setattr("monopoly_junior.server.http.guard.cookie_parser", lambda header: {})
        expect(screen.open()("dialog")).to_contain_text("Dieser Browser blockiert Cookies.")
    screen.page.evaluate("window.name = 'allowed from the next load'")
    screen.button("Noch einmal versuchen").tap()
    screen.tap(screen(".starts button"))
    screen.follow_game()
