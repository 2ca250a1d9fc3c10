"""The town at the table: whole games, jail, a birthday, a sale and the endings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_whole_games import expect_the_true_ending
from tests.scenes import FOUR
from tests.scenes.rides import hold_at
from tests.scenes.town_table import A_DEAR_BIRTHDAY, A_SALE, A_TIE
from tests.screens import PHONE
from tests.servers import GUEST, RED, ROBOT
from tests.towns import A_SIX_FROM_JAIL, IN_JAIL, start_town

pytestmark = pytest.mark.slow

SHORT_OF_CASH = {"starting_cash": [9, 9]}
PARK_WORDS = re.compile(r"booth|amusement|\bfee\b|the park|Loose Change|bankrupt", re.IGNORECASE)
# Keeps all that is ever written, on the screen or for a screen reader.
_KEEP_WORDS = """
  window.written = new Set();
  const keep = (node) => written.add(node.textContent).add(node.ariaLabel);
  new MutationObserver((changes) => changes.forEach(({ target }) => keep(target))).observe(
    document, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
"""


def token_is_on_its_tile(screen, seat, space):
    token, tile = screen(".car").nth(seat).bounding_box(), screen(".tile").nth(space).bounding_box()
    return all(
        tile[at] <= token[at] and token[at] + token[size] <= tile[at] + tile[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.one_screen
def test_a_whole_game_by_touch_in_the_towns_own_words(new_screen):
    screen = new_screen(size=PHONE, reduced_motion="no-preference")
    start_town(screen, RED, ROBOT, rules=SHORT_OF_CASH).open_game().expect_told("Ada, you start.")
    screen.page.evaluate(_KEEP_WORDS)
    screen.play_to_the_end()
    expect_the_true_ending(screen)
    written = screen.page.evaluate("[...written].join(' ')")
    assert "Sold signs left" in written
    assert PARK_WORDS.findall(written) == []


def test_enter_alone_plays_a_town_game_to_the_end(screen):
    start_town(screen, first=1, rules=SHORT_OF_CASH).open_game().expect_told("Ben, you start.")
    screen.play_to_the_end(screen.press_enter)
    expect_the_true_ending(screen)
    expect(screen.button("Again!")).to_be_focused()


def test_a_whole_game_on_two_devices(new_screen):
    host, guest = new_screen(), new_screen(size=PHONE)
    start_town(host, RED, GUEST, rules=SHORT_OF_CASH).api.admit(guest.api, 1)
    screens = [host.open_game(), guest.open_game()]
    for _ in range(500):
        for screen in [each for each in screens if not each.ended()]:
            screen.tap_if_asked()
        if all(screen.ended() for screen in screens):
            break
    for screen in screens:
        expect_the_true_ending(screen)


def test_she_is_shown_her_way_out_as_she_goes_in(screen):
    start_town(screen, **A_SIX_FROM_JAIL, faces=[6]).open_game()
    hold_at(screen, ".tip-card[data-rule=way-out]")
    expect(screen(".caption")).to_contain_text("Next turn you pay $1, and off you go.")
    expect(screen(".tip-card .art-note-1")).to_be_visible()
    expect(screen(".cell .bars")).to_be_visible()
    expect(screen(".cash")).to_have_text(["$20", "$20"])


@pytest.mark.one_screen
def test_jail_outlasts_a_reload_and_opens_for_the_fee(screen):
    start_town(screen, **IN_JAIL, faces=[6]).open_game()
    screen.expect_told("Roll, and $1 opens the door.")
    assert token_is_on_its_tile(screen, 0, 6)
    expect(screen(".tile").nth(6)).to_have_accessible_name(re.compile(r"Inside: Ada\.$"))
    expect(screen(".panel").first).to_have_accessible_name(re.compile("In jail"))
    screen.take_turn()
    expect(screen(".bars").filter(visible=True)).to_have_count(0)
    expect(screen(".cash").first).to_have_text("$19")


@pytest.mark.slow
def test_several_in_jail_have_a_cell_each_and_the_last_has_the_corners(screen):
    start_town(screen, played=[6] * 6, faces=[6]).open_game().ready()
    expect(screen(".car .bars").filter(visible=True)).to_have_count(2)
    expect(screen(".cell .bars")).to_be_hidden()
    name = screen(".board .kind-jail .name")
    expect(name).to_be_visible()
    sign, token = name.bounding_box(), screen(".car.jailed").first.bounding_box()
    assert sign["y"] + sign["height"] <= token["y"]
    screen.take_turn()
    expect(name).to_be_hidden()
    expect(screen(".car .bars").filter(visible=True)).to_have_count(0)
    expect(screen(".cell .bars")).to_be_visible()


def test_a_visitor_stays_on_the_road_and_sees_no_bars(screen):
    start_town(screen, faces=[6]).open_game().take_turn()
    screen.expect_told("Ada stops by to wave!")
    expect(screen("[role=log]")).not_to_contain_text("Jail")
    assert not token_is_on_its_tile(screen, 0, 6)
    expect(screen(".bars").filter(visible=True)).to_have_count(0)


def test_a_birthday_changes_no_number_early_and_names_all_who_ran_out(screen):
    start_town(screen, *FOUR, **A_DEAR_BIRTHDAY).open_game().tap()
    screen(".chance-card[aria-disabled=false]").wait_for()
    assert screen.state()["cash"] == [4, 0, 0, 6]
    expect(screen(".cash")).to_have_text(["$5", "$0", "$0", "$5"])
    screen.tap()
    screen.expect_told("Ben and Cy have run out of money. Let's count!")
    expect_the_true_ending(screen)
    expect(screen(".party")).to_have_count(0)


def test_a_whole_lap_ends_in_a_sale_and_the_sign_changes_hands(screen):
    start_town(screen, **A_SALE).open_game().ready()
    theatre, before = screen(".tile").nth(14), screen.state()["cash"]
    expect(theatre.locator(".price")).to_have_text("6")
    screen.api.act({"choose": 14})
    screen.expect_told("Ben's turn!")
    expect(screen(".cash")).to_have_text([f"${before[0] + 2 - 3}", f"${before[1] + 3}"])
    expect(theatre.locator(".booth.car-red")).to_be_visible()
    expect(theatre.locator(".price")).to_have_text("3")
    expect(screen(".panel .booths")).to_have_text(["3", "5"])


def test_the_podium_shows_how_a_tie_was_broken(screen):
    start_town(screen, *FOUR, **A_TIE).open_game()
    screen.expect_told("Ada, Ben, Cy and Di have the same! Now their places count too.")
    expect(screen(".worth")).to_have_text(["+$2", "+$0", "+$0", "+$0"])
    expect(screen(".winner .player")).to_have_text(["Ada"])


def test_with_her_own_die_she_still_hears_how_the_door_opens(screen):
    played = [{"roll": face} for face in IN_JAIL["played"]]
    start_town(screen, played=played, own_die=True).open_game()
    screen(".own-face").first.wait_for()
    expect(screen(".caption")).to_contain_text("Roll, and $1 opens the door.")


def test_a_game_that_ends_with_her_in_jail_leaves_no_bare_cell(screen):
    start_town(screen, played=[*IN_JAIL["played"], {"close": True}]).open_game()
    screen(".counted").wait_for()
    expect(screen(".board .art-jail")).to_be_visible()
    expect(screen(".cell .bars")).to_be_hidden()


def test_it_is_the_town_that_cannot_be_reached(screen):
    start_town(screen).open_game().ready()
    screen.expects_failed_requests = True
    screen.context.set_offline(True)
    expect(screen(".offline")).to_contain_text("We cannot reach the town.")
