"""Two dice on the screen. In `throwing`, Ada is on GO, and about to take the first turn."""

import pytest
from playwright.sync_api import expect

from monopoly_junior.engine.editions.reader import find_edition
from tests.scenes import ODD_PARK
from tests.screens import STUCK_VOICES, VOICES
from tests.servers import BLUE, GUEST, RED, ROBOT, wait_until

slow, one_screen = pytest.mark.slow, pytest.mark.one_screen
RULES = {"two_dice": True}
WAYS = ".way[aria-disabled=false]"


def throwing(screen, *faces, level="watch"):
    screen.start(RED | {"level": level}, BLUE, faces=[6, 1, *faces], rules=RULES).after(2).ready()
    return screen


def glowing(screen):
    return screen(".tile").evaluate_all(
        "all => all.flatMap((tile, space) => (tile.matches('.glowing') ? [space] : []))"
    )


@one_screen
def test_one_tap_throws_both_and_the_chosen_die_is_the_one_to_count(screen):
    throwing(screen, 6, 2, level="count").tap()
    expect(screen(WAYS)).to_have_count(2)
    assert glowing(screen) == [2, 6]
    expect(screen(".outcome")).to_have_text(["−$1", "−$2"])
    screen.tap(screen.button("2: Balloon Stand. You buy a booth for $1."))
    screen(".hopping").wait_for()
    expect(screen(".die .pip")).to_have_count(2)
    assert (screen.version(), screen.state()["position"]) == (5, [2, 0])


@slow
def test_the_cards_are_spoken_and_can_be_heard_again(screen):
    screen.context.add_init_script(STUCK_VOICES)
    throwing(screen, 5, 1).page.evaluate("(voices) => { window.voices = voices; }", VOICES)
    screen.tap()
    screen(WAYS).first.wait_for()
    screen.tap(screen(".caption"))
    said = "Ada, will you go 1 or 5? 1: Chance. You take a card. "
    said += "5: Yellow Line Railroad. You roll again."
    wait_until(lambda: screen.page.evaluate("spoken").count(["english", said]) == 2)


@slow
def test_alike_faces_drive_at_once(screen):
    throwing(screen, 2, 2).tap()
    screen.expect_told("Both dice are the same. Off you go, Ada!")
    screen.expect_told("Ben's turn!")
    assert screen.version() == 4


@slow
@one_screen
def test_a_reload_between_the_dice_or_before_the_choice_loses_nothing(screen):
    screen.start(faces=[6, 1, 6, 2], rules=RULES).after(3).ready()
    screen.expect_told("Ada, roll the other die.")
    expect(screen(".die .pips").first).to_have_attribute("data-face", "6")
    screen.tap()
    screen(WAYS).first.wait_for()
    screen.page.reload()
    expect(screen(WAYS)).to_have_count(2)
    screen.tap(screen(".tile").nth(2))
    screen.expect_told("Ada lands on Balloon Stand.")
    assert screen.version() == 5


@slow
def test_each_die_counts_once_when_its_answer_is_lost(screen):
    screen.expects_failed_requests = True
    screen.page.route_web_socket("**/socket", lambda socket: socket.close())
    lost = set()

    def lose_each_first_answer(route):
        move = route.request.post_data_json
        if move["version"] in lost:
            return route.continue_()
        lost.add(move["version"])
        screen.api.act(move["action"], move["version"])
        return route.abort()

    screen.page.route("**/actions", lose_each_first_answer)
    throwing(screen, 6, 2).tap()
    expect(screen(WAYS)).to_have_count(2)
    assert (lost, screen.version()) == ({2, 3}, 4)


@slow
def test_a_second_tab_throws_nothing_and_sees_the_card_that_was_picked(screen):
    first = throwing(screen, 6, 2).page
    second = screen.page = screen.context.new_page()
    screen.open_game().ready()
    screen.page = first
    screen.tap()
    screen.tap(screen(WAYS).last)
    screen.expect_told("Ben's turn!")
    expect(screen("[role=log]")).not_to_contain_text("picks")
    screen.page = second
    screen.expect_told("Ada picks the 6.")
    assert (len(screen.actions), screen.version()) == (3, 5)


@slow
def test_a_guest_sees_the_spaces_glow_and_has_no_card_to_tap(new_screen):
    host, guest = new_screen(), new_screen()
    host.start(RED, GUEST, faces=[6, 1, 6, 2], rules=RULES).api.admit(guest.api, 1)
    host.api.move()
    guest.api.move()
    host.open_game().ready()
    guest.open_game().expect_told("Waiting for Ada.")
    host.tap()
    wait_until(lambda: glowing(guest) == [2, 6])
    expect(guest(".way")).to_have_count(0)
    host.tap(host(WAYS).first)
    guest.expect_told("Ada picks the 2.")
    guest.ready()
    assert glowing(guest) == []


@slow
def test_real_dice_are_entered_one_after_the_other(screen):
    screen.start(own_die=True, rules=RULES).open_game()
    for face, line in (6, "Ada, roll your"), (1, "Ben, roll your"), (6, "two dice"), (2, "other"):
        expect(screen(".caption")).to_contain_text(line)
        screen.ready()
        screen.tap(screen.button(str(face)))
    expect(screen(WAYS)).to_have_count(2)
    assert glowing(screen) == [2, 6]


@slow
@pytest.mark.parametrize("level", ["watch", "change"])
def test_enter_alone_plays_a_robot_in_a_home_made_park_with_other_house_rules(screen, level):
    rules = RULES | {"closing_round": 4, "optional_buying": True, "fees_to_bank": True}
    park = find_edition(ODD_PARK).to_json()
    screen.start(RED | {"level": level}, ROBOT, rules=rules, edition=park, faces=[6, 1, 2, 2, 3, 4])
    screen.open_game()
    while screen.ready() and "picks the" not in screen("[role=log]").text_content():
        screen.press_enter()
    screen.play_to_the_end(screen.press_enter)
    assert screen.state()["turns"] == 8


@slow
@one_screen
def test_the_first_screen_pairs_it_with_a_closing_time_and_remembers(screen):
    def rules_played():
        screen.tap(screen(".starts button:has(> .art-play)"))
        screen.follow_game()
        screen.ready()
        screen.api.act({"close": True})
        return screen.api.get("/record").json().get("rules", {})

    screen.open().choose("Two dice")
    assert rules_played() == {"two_dice": True, "closing_round": 20}
    expect(screen.open().button("Two dice")).to_have_attribute("aria-pressed", "true")
    screen.choose("By the box")
    assert rules_played() == {}
