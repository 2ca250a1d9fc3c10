"""Counting in the town, at home and in a class."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_counting import practised
from tests.classes import Teacher
from tests.scenes.teacher import open_class
from tests.screens import PHONE
from tests.servers import BLUE, GUEST, RED, ROBOT, wait_until
from tests.towns import CHOOSING, IN_JAIL, start_town

pytestmark = pytest.mark.slow

PAYING = {"level": "pay"}


def pay_with(screen, *piles):
    screen.tap_until(".note-pile:visible")
    for pile in piles:
        screen(".note-pile").nth(pile).tap()
    screen.choose("Done")


def test_a_present_is_counted_on_the_givers_own_device_and_outlives_a_reload(new_screen):
    host, guest = new_screen(), new_screen(size=PHONE)
    start_town(host, RED, GUEST | PAYING, cards=["birthday:1"], faces=[3]).api.admit(guest.api, 1)
    host.open_game().ready()
    guest.open_game().expect_told("Waiting for Ada.")
    host.take_turn()
    host.expect_told("Waiting for Ben.")
    guest.expect_told("Ada has a birthday! Ben, give $1 as a present.")
    guest.page.reload()
    pay_with(guest, 0)
    expect(guest(".cash")).to_have_text(["$21", "$19"])
    # Once it is stored, a reload has nothing to come back to.
    wait_until(lambda: guest.api.private("GET", "/scene?resume=true").json()["version"] == 1)
    expect(host(".counter")).to_have_count(0)


@pytest.mark.parametrize(
    ("script", "before", "after"),
    [
        ({"faces": [1, 1]}, ["$19", "$20"], ["$20", "$19"]),
        ({"cards": ["birthday:1"], "faces": [3]}, ["$20", "$20"], ["$21", "$19"]),
    ],
    ids=["rent", "present"],
)
def test_counting_holds_up_only_the_payers_screen(new_screen, script, before, after):
    host, guest = new_screen(), new_screen(size=PHONE)
    start_town(host, RED, GUEST | PAYING, **script).api.admit(guest.api, 1)
    host.open_game().ready()
    guest.open_game().expect_told("Waiting for Ada.")
    host.take_turn()
    guest.tap_until(".note-pile:visible")
    expect(host(".cash")).to_have_text(after)
    expect(guest(".cash")).to_have_text(before)
    pay_with(guest, 0)
    expect(guest(".cash")).to_have_text(after)


@pytest.mark.one_screen
def test_a_child_with_nothing_left_is_not_sent_to_the_counter_by_a_robots_birthday(screen):
    more = {"cards": ["birthday:1"], "faces": [1, 3], "rules": {"starting_cash": [1, 9]}}
    start_town(screen, RED | PAYING, ROBOT, **more).open_game()
    pay_with(screen, 0)
    screen.play_to_the_end()
    assert screen.state()["bankrupt"] == 0
    expect(screen("[role=log]")).not_to_contain_text("as a present")


@pytest.mark.one_screen
def test_at_change_the_jail_fee_is_paid_with_a_larger_note(screen):
    start_town(screen, RED | {"level": "change"}, BLUE, **IN_JAIL, faces=[6]).open_game()
    pay_with(screen, 2)
    screen(".answer", has_text="$2").tap()
    screen.expect_told("You get $2 back!")
    wait_until(lambda: practised(screen).get((0, "change")) == (1, 1))


def test_she_hops_the_steps_that_she_chose_and_the_banker_counts_in_ones(screen):
    script = {"cards": ["up-to:5", "go-to:0"], "played": CHOOSING["up-to"]["played"], "faces": [3]}
    start_town(screen, RED | {"level": "count"}, BLUE, **script, banker=1).open_game()
    screen.tap_until(".hopping")
    screen.tap_until(".tray")
    steps = screen.state()["position"][0] - 3
    screen.expect_told(f"Ada, hop along and count to {steps}!")
    assert (0, "hop") in practised(screen)
    expect(screen(".note-pile")).to_have_count(1)
    pay_with(screen, 0, 0)
    wait_until(lambda: practised(screen).get((1, "bank")) == (1, 1))


def test_enter_alone_finishes_a_game_in_which_every_kind_of_sum_is_counted(screen):
    cards, faces = ["token:red", "birthday:1", "pay:2"], [3, 6, 3, 6, 1, 6, 2, 6]
    more = {"cards": cards, "faces": faces, "rules": {"closing_round": 4}, "banker": 0}
    start_town(screen, RED | PAYING, BLUE | {"level": "change"}, **more)
    screen.open_game().play_to_the_end(screen.press_enter)
    assert {skill for _, skill in practised(screen)} >= {"hop", "pay", "change", "total"}
    assert {alone for _, alone in practised(screen).values()} == {0}


def test_a_teacher_picks_the_town_and_the_youngest_at_a_tablet_starts(server, new_screen):
    desk, screen = new_screen(), new_screen()
    teacher = Teacher(server, client=desk.api)
    teacher.admit(screen.api).post("group", pupils=teacher.pupils[:2])
    screen.open(f"tablet={teacher.code}").ready()
    open_class(desk, teacher.url).choose("Game set-up", "Two dice")
    desk(".edition").get_by_label("town").check()
    expect(desk.button("Town")).to_have_attribute("aria-pressed", "true")
    desk.choose("Park")
    expect(desk.button("Two dice")).to_have_attribute("aria-pressed", "true")
    desk.choose("Town")
    expect(desk(".edition").get_by_label("town")).to_be_checked()
    expect(desk.button("Two dice")).to_have_count(0)
    desk.choose("Short game", "Done")
    screen(".group-seat .art-token-blue").wait_for()
    assert teacher.look()["lesson"]["rules"] == {"closing_round": 10}
    screen.choose("Play")
    screen.ready()
    screen(".who-starts .options button").nth(1).tap()
    screen.follow_game()
    assert (screen.state()["to_move"], screen.state()["cash"]) == (1, [20, 20])


def test_again_asks_who_is_youngest_once_the_class_has_moved_to_the_town(server, screen):
    screen.expects_failed_requests = True
    teacher = Teacher(server)
    teacher.admit(screen.api).play(*teacher.pupils[:2])
    screen.open(f"tablet={teacher.code}").tap()
    screen(".die").wait_for()
    screen.api.act({"close": True})
    screen.play_to_the_end(screen.press_enter)
    teacher.post("/lesson", edition="town")
    screen.tap_until(".who-starts")
    screen(".who-starts .options button").nth(1).tap()
    screen.follow_game()
    assert (screen.state()["to_move"], screen.state()["cash"]) == (1, [20, 20])
