import pytest
from playwright.sync_api import expect

from monopoly_junior.engine.editions.reader import find_edition
from tests.scenes import ODD_PARK, counting, with_long_names
from tests.screens import PHONE
from tests.servers import GUEST, RED, ROBOT

pytestmark = pytest.mark.one_screen

SHORT = {"closing_round": 3}


def practised(screen):
    rows = screen.api.private("GET", "/summary").json()["practice"]
    return {(row["seat"], row["skill"]): (row["done"], row["alone"]) for row in rows}


def lay(screen, *values):
    for value in values:
        screen(".note-pile").nth(value - 1).tap()


def at_the_counter(screen, level="pay", card="go-to:14", **more):
    """Ada owes $3 for the Water Slide, and her wallet is open."""
    counting(screen, level, [1], [card], **more).tap_until(".note-pile:visible")


@pytest.mark.parametrize(
    ("level", "skills"),
    [
        ("count", {"hop", "land", "compare"}),
        ("pay", {"hop", "land", "pay", "exact", "total"}),
        ("change", {"hop", "land", "pay", "change", "total"}),
    ],
)
@pytest.mark.slow
def test_enter_alone_finishes_a_game_at_each_level_and_none_of_it_counts_as_unaided(
    screen, level, skills
):
    screen.start(RED | {"level": level}, ROBOT, rules=SHORT, faces=[6, 1, 6, 6, 6, 6, 2, 6])
    screen.open_game().play_to_the_end(screen.press_enter)
    assert {skill for _, skill in practised(screen)} == skills
    rows = screen.api.private("GET", "/summary").json()["practice"]
    assert {(row["alone"], row["helped"]) for row in rows} == {(0, 0)}


@pytest.mark.slow
def test_a_keyboard_player_who_picks_the_notes_pays_unaided(screen):
    at_the_counter(screen)
    for key in "Tab", "Tab", "Enter", "Enter":
        screen.page.keyboard.press(key)
    screen.expect_told("Ben's turn!")
    assert practised(screen)[0, "pay"] == (1, 1)


@pytest.mark.slow
@pytest.mark.needs_server
def test_two_devices_play_at_different_levels_with_the_guest_as_banker(new_screen):
    screens = host, guest = new_screen(), new_screen(size=PHONE)
    players = RED | {"level": "count"}, GUEST | {"level": "change"}
    host.start(*players, banker=1, rules=SHORT, faces=[6, 1, 1, 2], cards=["go-to:0"])
    host.api.admit(guest.api, 1)
    host.open_game().tap()
    guest.open_game().tap()
    host.take_turn()
    # The host's screen has moved on, while the banker's waits at the tray.
    host.expect_told("Waiting for Ben.")
    guest(".tray").wait_for()
    guest.ready()
    lay(guest, 5)
    expect(guest(".laid")).to_have_count(0)
    while not all(screen(".counted").count() for screen in screens):
        for screen in screens:
            screen.tap_if_asked()
    assert set(practised(host)) >= {(0, "hop"), (1, "hop"), (1, "pay"), (1, "bank")}
    assert (0, "pay") not in practised(host)
    assert host.api.get("/record").json()["notes"]["0"] == [1, 1]


@pytest.mark.slow
def test_hops_queue_however_fast_they_come_and_the_next_space_works_too(new_screen):
    screen = new_screen(pace=0.1)
    counting(screen, "count", [6]).tap_until(".hopping")
    for _ in range(2):
        screen.tap(screen(".tile").nth(1))
    expect(screen(".die .pip.hollow")).to_have_count(5)
    screen(".die").evaluate("die => { for (let n = 0; n < 5; n++) die.click(); }")
    screen.expect_told("Ada lands on Puppet Show.")
    assert (screen.version(), practised(screen)) == (3, {(0, "hop"): (1, 1)})


def test_a_wrong_hop_brings_help_and_is_not_unaided(screen):
    counting(screen, "count", [6]).tap_until(".hopping")
    for _ in range(2):
        screen.tap(screen(".tile").nth(3))
    expect(screen(".hop-mark")).to_have_text([*"123456"])
    expect(screen(".die .pip.hollow")).to_have_count(6)
    screen.take_turn()
    assert practised(screen) == {(0, "hop"): (1, 0)}


@pytest.mark.slow
def test_one_hop_too_many_is_not_unaided_either(screen):
    counting(screen, "count", [6]).tap_until(".hopping")
    screen(".die").evaluate("die => { for (let n = 0; n < 7; n++) die.click(); }")
    screen.expect_told("Ada lands on Puppet Show.")
    assert (screen.version(), practised(screen)) == (3, {(0, "hop"): (1, 0)})


def test_notes_fill_the_dots_can_be_taken_back_and_are_the_ones_that_leave(screen):
    at_the_counter(screen)
    lay(screen, 2, 4)
    expect(screen(".debt .dot.full")).to_have_count(6)
    screen.button("Take back $2").tap()
    screen.button("Done").tap()
    screen.expect_told("Ben's turn!")
    screen.open_game().ready()
    screen(".panel").first.tap()
    expect(screen(".fan .art-note-1")).to_have_count(6)
    expect(screen(".fan .art-note-4")).to_have_count(0)


@pytest.mark.slow
def test_wrong_answers_bring_help_in_three_steps_and_cost_nothing(screen):
    at_the_counter(screen)
    for line in (
        "Good try! Ada, pay the bank $3 for your booth.",
        "Not yet. Try again! Count the empty dots. Still to go: $3.",
    ):
        screen.button("Done").tap()
        expect(screen(".sentence")).to_have_text(line)
    expect(screen(".debt .dot")).to_have_text(["1", "2", "3"])
    lay(screen, 1)
    expect(screen(".sentence")).to_have_text("Count the empty dots. Still to go: $2.")
    lay(screen, 2)
    expect(screen(".sentence")).to_have_text("That is enough. Tap the tick!")
    screen.button("Take back $1").tap()
    expect(screen(".sentence")).to_have_text("Count the empty dots. Still to go: $1.")
    screen.button("Help").tap()
    expect(screen(".note-pile.lit")).to_have_accessible_name("3 notes of $3")
    screen.take_turn()
    screen.expect_told("Exactly right!")
    expect(screen(".cash").first).to_have_text("$28")
    assert practised(screen)[0, "pay"] == (1, 0)


@pytest.mark.slow
def test_the_change_is_picked_from_three_and_grown_ups_get_a_page_to_print(screen):
    at_the_counter(screen, "change")
    lay(screen, 5)
    screen.tap_until(".answer")
    expect(screen(".answer")).to_have_count(3)
    expect(screen.button("Help")).to_be_focused()
    screen.button("$2").tap()
    screen.expect_told("Ben's turn!")
    screen.api.act({"close": True})
    screen(".spread").wait_for()
    screen.tap_until(".counted")
    screen.button("What we practised").tap()
    screen.page.emulate_media(media="print")
    row = screen("tbody tr", has_text="Working out change")
    expect(row.locator("td")).to_have_text(["1", "0", "0"])
    expect(screen("main")).to_be_hidden()


@pytest.mark.slow
def test_a_large_sum_keeps_every_note_in_sight_and_its_dots_large(new_screen):
    screen, park = with_long_names(new_screen(size=(360, 600))), find_edition(ODD_PARK).to_json()
    at_the_counter(screen, card="go-to:30", edition=park, rules={"starting_cash": [999, 31]})
    for value, count in (1, 3), (2, 1), (3, 1), (4, 1), (5, 17):
        pile = screen(".note-pile").nth(value - 1)
        pile.evaluate("(pile, count) => { while (count--) pile.click(); }", count)
    expect(screen(".laid")).to_have_text(["×3", "", "", "", "×17"])
    for heap in screen(".laid").all():
        expect(heap).to_be_in_viewport(ratio=1)
    expect(screen(".debt .bar")).to_have_text("$97")
    expect(screen(".debt .dot:not(.full)")).to_have_count(2)
    assert screen(".debt .dot").first.bounding_box()["width"] >= 20
    screen(".laid").last.tap()
    expect(screen(".debt .bar")).to_have_text("$92")


@pytest.mark.slow
def test_a_renamed_loose_change_is_paid_under_its_own_picture(screen):
    park = find_edition("classic").to_json()
    park["spaces"][16] |= {"name": "Wishing Well", "picture": "water-slide"}
    at_the_counter(screen, card="go-to:8", edition=park)
    expect(screen(".keeper .art-water-slide")).to_be_visible()


@pytest.mark.slow
def test_a_child_who_owes_too_much_hands_over_what_is_left(screen):
    at_the_counter(screen, card="go-to:30", rules={"starting_cash": [3, 31]})
    screen.expect_told("It costs $5, and Ada has $3.")
    expect(screen(".dot.forgiven")).to_have_count(2)
    screen.button("Do it for me").tap()
    screen.expect_told("Ada has run out of money.")


@pytest.mark.slow
def test_a_level_changes_in_mid_game_and_is_remembered(screen):
    counting(screen, "watch", [2]).ready()
    for name in "Menu", "Counting":
        screen.button(name).tap()
    with screen.saving():
        screen.page.get_by_role("button", name="Count", exact=True).first.tap()
    for _ in range(2):
        screen.page.keyboard.press("Escape")
    screen.tap_until(".hopping")
    expect(screen.open().button("Red: counting level Count")).to_be_visible()
