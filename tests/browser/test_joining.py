import pytest
from playwright.sync_api import expect

from tests.command import run
from tests.servers import GUEST, RED


def let_in(host, guest, car):
    guest.ready()
    guest.button(car).tap()
    badge = guest(".guest-badge").get_attribute("aria-label")
    expect(host(".knock .guest-badge").last).to_have_accessible_name(badge)
    host.button("Let in").tap()
    if car.endswith("was mine"):
        host(".narrow").get_by_role("button", name="Give the car").tap()
    guest.follow_game()
    if not car.startswith("Just"):
        guest(".faces").get_by_role("button", name="Fox").tap()


def test_a_guest_types_the_code_picks_a_car_and_is_let_in_with_one_tap(screen, new_screen):
    code = screen.start(RED, GUEST, faces=[1, 6, 2]).open_game()("p.code").inner_text()
    guest = new_screen().open()
    guest.button("Join a game").tap()
    guest("input.code").fill(f" {code.lower()} ")
    guest.press_enter()
    let_in(screen, guest, "Blue")
    screen.tap()
    expect(screen(".sentence")).to_have_text("Waiting for Ben.")
    expect(screen(".panel").last).to_have_accessible_name("Ben: $31. Booths left: 12. Connected.")
    guest.take_turn()
    screen.expect_told("Ben rolled the highest, and starts!")


@pytest.mark.slow
def test_a_watcher_sees_the_table_and_has_nothing_to_tap(screen, new_screen):
    screen.start(faces=[6, 1, 1], cards=["free-booth:red"]).after(2).ready()
    link = screen.api.private("POST", "/invite").json()["link"]
    watcher = new_screen()
    watcher.page.goto(link)
    let_in(screen, watcher, "Just watch")
    watcher.expect_told("Waiting for Ada.")
    screen.take_turn()
    watcher.expect_told("Ada puts a booth on Video Arcade.")
    watcher.expect_told("Waiting for Ben.")
    expect(watcher("[data-main][aria-disabled=false]")).to_have_count(0)


@pytest.mark.slow
def test_a_guest_returns_in_another_browser_and_the_old_one_is_removed(pair, new_screen):
    host, old = pair
    new = new_screen().open(f"join={host.api.private('POST', '/invite').json()['code']}")
    let_in(host, new, "Blue was mine")
    host.take_turn()
    new.take_turn()
    host.expect_told("Ben rolls")

    old.expects_failed_requests = True
    for name in "Menu", "Who plays":
        host.button(name).tap()
    expect(host("li", has_text="A guest who plays Ben").locator(".art-car-blue")).to_be_visible()
    host("li", has_text="A guest who watches").get_by_role("button").tap()
    expect(host("dialog").last).to_contain_text("for good, from all your games?")
    host.button("Remove").tap()
    expect(old("h1")).to_have_text("This game is closed.")


@pytest.mark.slow
def test_a_link_from_the_servers_machine_restores_a_lost_host(server, screen, new_screen):
    screen.start(faces=[6, 1, 2]).after(2)
    options = ["--database", server.database, "--public-url", server.page_url]
    link = run("games", "host", screen.api.game, *options).stdout.strip()
    screen.expects_failed_requests = True
    found = new_screen()
    found.page.goto(link)
    found.take_turn()
    found.expect_told("Ada rolls 2.")
    assert "host=" not in found.page.url


@pytest.mark.slow
def test_a_knock_is_taken_back_changed_and_turned_away(screen, new_screen):
    code = screen.start(RED, GUEST).open_game()("p.code").inner_text().replace(" ", "")
    guest = new_screen().open(f"join={code}")
    guest.tap()
    expect(screen(".knock")).to_contain_text("Someone would like to play as Ben.")
    guest(".wished [aria-disabled=false]").wait_for()
    guest.press_enter()
    expect(guest(".guest-badge")).to_be_focused()
    guest.button("Never mind").tap()
    expect(screen(".knock")).to_have_count(0)
    guest.ready()
    guest.button("Just watch").tap()
    expect(screen(".knock")).to_contain_text("Someone would like to watch.")
    screen.button("Not now").tap()
    expect(guest("h1")).to_have_text("Not this time. You can ask again.")


@pytest.mark.slow
def test_a_guest_sees_that_they_asked_for_a_car_and_what_came_of_it(pair):
    host, guest = pair
    guest.choose("Menu", "Who plays", "Ask for this car")
    expect(guest("dialog .asked")).to_contain_text("You asked to play as Ada.")
    host(".knock").wait_for()
    guest.button("Never mind").tap()
    expect(host(".knock")).to_have_count(0)
    guest.button("Ask for this car").tap()
    host.button("Not now").tap()
    expect(guest("dialog .refused")).to_contain_text("Not this time.")


@pytest.mark.slow
def test_a_car_is_made_free_again_in_the_lobby(screen, new_screen):
    guest = new_screen()
    screen.start(RED, GUEST, {"car": "green", "open": True}).api.admit(guest.api, 1)
    guest.open_game().button("Free the car").tap()
    expect(guest(".seats li", has_text="Free car")).to_have_count(2)
    guest(".seats li", has_text="Green").get_by_role("button", name="Ask for this car").tap()
    expect(guest(".seats li", has_text="Green")).to_contain_text("On this screen")
