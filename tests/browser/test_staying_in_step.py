"""In `pair`, Ada at the host's screen is about to roll, and Ben is the guest."""

import pytest
from playwright.sync_api import expect

from tests.servers import BLUE, GUEST, RED, Process


def go_offline(screen):
    screen.expects_failed_requests = True
    screen.context.set_offline(True)
    expect(screen(".offline")).to_contain_text("We cannot reach the park.")


def play_unseen(pair, turns):
    while (state := pair[0].state())["turns"] < turns:
        pair[state["to_move"]].api.move()


@pytest.mark.slow
def test_a_device_that_drops_off_plays_what_it_missed(pair):
    host, guest = pair
    go_offline(guest)
    host.server.luck.faces.extend([2, 3, 4])
    play_unseen(pair, 3)
    guest.context.set_offline(False)
    guest.expect_told("Ada lands on Puppet Show.")
    guest.ready()
    guest.expect_in_step()
    expect(guest(".offline")).to_have_count(0)


@pytest.mark.slow
def test_a_device_that_is_far_behind_skips_ahead(pair):
    guest = pair[1]
    go_offline(guest)
    play_unseen(pair, 12)
    guest.context.set_offline(False)
    guest.expect_in_step()
    expect(guest("[role=log]")).not_to_contain_text("rolls")


@pytest.mark.slow
def test_dialogs_stay_true_after_a_skip_ahead(pair):
    host, guest = pair
    guest.choose("Menu", "Who plays")
    with guest.page.expect_response("**/scene*"):
        play_unseen(pair, 12)
    host.api.private("POST", "/cover", seat=1, cover="bot")
    expect(guest("dialog li", has_text="Ben")).to_contain_text("robot")
    guest.choose("Close", "The story so far")
    expect(guest(".story .turn").nth(7)).to_be_attached()


def test_a_roll_tapped_offline_counts_once(screen):
    screen.start(faces=[6, 1, 2]).after(2).ready()
    go_offline(screen)
    with screen.page.expect_event("requestfailed", lambda request: "actions" in request.url):
        screen.tap()
    screen.context.set_offline(False)
    screen.expect_told("Ben's turn!")
    screen.ready()
    assert screen.version() == 3


@pytest.mark.slow
def test_a_roll_that_a_silent_socket_swallows_goes_by_http_and_counts_once(screen):
    screen.expects_failed_requests = True
    screen.page.route_web_socket("**/socket", lambda socket: None)

    def lose_the_answer(route):
        screen.api.http.post(route.request.url.split("/", 3)[3], json=route.request.post_data_json)
        route.abort()

    screen.page.route("**/actions", lose_the_answer, times=1)
    screen.start(faces=[6, 1, 2]).after(2).take_turn()
    assert screen.actions == ["http", "http"]
    assert screen.version() == 3
    screen.expect_in_step()


@pytest.mark.slow
def test_of_two_tabs_that_act_at_once_one_wins_and_the_other_follows(screen):
    screen.expects_failed_requests = True
    screen.start(faces=[6, 1, 2]).after(2)
    held = []

    def hold_actions(socket):
        server = socket.connect_to_server()

        def sent(message):
            if '"act"' not in message:
                return server.send(message)
            held.append((server, message))
            for each, action in held if len(held) == 2 else ():
                each.send(action)
            return None

        socket.on_message(sent)

    screen.context.route_web_socket("**/socket", hold_actions)
    tabs = [screen.page, screen.context.new_page()]
    for screen.page in tabs:
        screen.open_game().ready()
    for screen.page in tabs:
        screen.tap()
    for screen.page in tabs:
        screen.expect_told("Ben's turn!")
        screen.expect_in_step()
        expect(screen("dialog, .offline")).to_have_count(0)
    assert screen.version() == 3


@pytest.mark.slow
def test_every_screen_carries_on_when_the_server_is_killed_and_restarted(database, new_screen):
    with Process("--database", database) as server:
        host, guest = screens = new_screen(server), new_screen(server)
        host.api.start(RED, GUEST, own_die=True)
        host.api.admit(guest.api, 1)
        host.api.act({"roll": 6})
        guest.api.act({"roll": 1})
        for screen in screens:
            screen.expects_failed_requests = True
            screen.open_game().expect_told("Ada's turn!")
        server.stop()
        for screen in screens:
            screen(".offline").wait_for()
        server.start()
        host.api.act({"roll": 2})
        for screen in screens:
            screen.expect_told("Ada lands on Balloon Stand.")
            expect(screen(".offline")).to_have_count(0)


@pytest.mark.slow
def test_the_others_play_on_when_the_host_closes_the_tab(screen, new_screen):
    guest = new_screen()
    screen.start(RED | {"bot": "gentle"}, GUEST, faces=[1, 6, 2, 3]).api.admit(guest.api, 1)
    screen.open_game().expect_told("Waiting for Ben to come back.")
    screen.page.close()
    guest.open_game().take_turn()
    guest.take_turn()
    guest.expect_told("Ada lands on Cotton Candy.")


@pytest.mark.slow
def test_the_host_covers_for_someone_who_left_and_gives_the_seat_back(pair):
    host, guest = pair
    host.server.luck.faces.extend([2, 3, 4, 4, 1])
    host.take_turn()
    guest.page.goto("about:blank")
    host(".stand-in").tap()
    host("li", has_text="Ben").get_by_role("button", name="Robot plays").tap()
    expect(host.button("Robot plays")).to_have_count(0)
    host.button("Play here").tap()
    host.button("Give back").wait_for()
    host.button("Close").tap()
    host.expect_told("Ben lands on Cotton Candy.")
    host.take_turn()
    host.take_turn()
    host.expect_told("Ben lands on Magic Show.")
    for name in "Menu", "Who plays", "Give back":
        host.button(name).tap()
    expect(guest.open_game()(".panel").last).to_have_accessible_name(
        "Ben: $28. Booths left: 10. On this screen."
    )


@pytest.mark.slow
def test_one_device_holds_two_seats_of_three(screen, new_screen):
    guest = new_screen()
    screen.start(RED, GUEST, BLUE | {"car": "green", "name": "Cy", "open": True}, faces=[1, 6, 2])
    for seat in 1, 2:
        screen.api.admit(guest.api, seat)
    screen.api.move()
    guest.open_game().take_turn()
    guest.expect_told("Cy rolls 2.")
