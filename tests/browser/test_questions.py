"""The questions that a child can get wrong, and what is kept of her answers."""

import re

import pytest
from playwright.sync_api import expect

from tests import layout
from tests.scenes.questions import in_round
from tests.screens import SIZES
from tests.servers import BLUE, RED, wait_until

pytestmark = [pytest.mark.one_screen, pytest.mark.slow]


def kept(screen, skill):
    """How the one such exercise went, once it is finished."""

    def rows():
        practice = screen.api.private("GET", "/summary").json()["practice"]
        return [row for row in practice if row["skill"] == skill]

    wait_until(rows)
    (row,) = rows()
    assert row["done"] == 1
    return "unaided" if row["alone"] else "helped" if row["helped"] else "done"


def expect_begun(screen, first, help):
    """Waits until the open exercise has been stored like this."""

    def begun():
        exercises = screen.api.private("GET", "/scene?resume=true").json()["exercises"]
        return [(each["first"], each["help"]) for each in exercises if each["open"]]

    wait_until(lambda: begun() == [(first, help)])


def answer(screen, control):
    screen.ready()
    screen.tap(control)


def test_she_picks_her_landing_from_all_six_and_a_reload_forgets_no_wrong_try(screen):
    in_round(screen, 2, "count", [4]).tap_until(".guessing")
    expect(screen(".tile.glowing")).to_have_count(6)
    answer(screen, screen(".tile").nth(9))
    expect_begun(screen, 9, 1)
    screen.open_game()(".guessing").wait_for()
    answer(screen, screen(".tile").nth(11))
    expect(screen(".sentence")).to_have_text("Good try! Find the number 4 on the path.")
    expect(screen(".hop-mark")).to_have_text([*"123456"])
    expect_begun(screen, 9, 2)
    answer(screen, screen(".tile").nth(10))
    assert kept(screen, "land") == "helped"
    screen(".hopping").wait_for()
    screen.open_game()(".hopping").wait_for()
    screen.take_turn()
    assert kept(screen, "hop") == "unaided"


@pytest.mark.parametrize(("tabs", "result"), [(0, "done"), (1, "unaided")])
def test_enter_alone_is_done_for_her_and_tab_and_enter_is_her_choice(screen, tabs, result):
    in_round(screen, 2, "count", [1]).tap_until(".guessing")
    screen.ready()
    while tabs and not screen(".tile.glowing:focus").count():
        screen.page.keyboard.press("Tab")
    while screen.ready() and screen(".guessing").count():
        screen.press_enter()
    assert kept(screen, "land") == result


def test_with_two_dice_the_question_comes_once_and_before_the_cards(screen):
    faces = [6, 1, 6, 6, 6, 6, 4, 1]
    screen.start(RED | {"level": "count"}, BLUE, faces=faces, rules={"two_dice": True})
    screen.after(6).tap_until(".guessing, .way")
    expect(screen(".sentence")).to_have_text("Ada, where would this 4 take you?")
    answer(screen, screen(".tile").nth(10))
    assert kept(screen, "land") == "unaided"
    expect(screen.open_game()(".way")).to_have_count(2)
    screen.tap_until(".guessing, .hopping")
    expect(screen(".guessing")).to_have_count(0)


def test_who_has_more_shows_no_total_and_a_reload_puts_the_same_question(screen):
    def held():
        screen.ready()
        labels = [hand.get_attribute("aria-label") for hand in screen(".handful").all()]
        return [[int(note) for note in re.findall(r"\d", label)] for label in labels]

    in_round(screen, 3, "count")
    hers, his = held()
    assert len(hers) == len(his) == 2
    expect(screen(".cash:visible")).to_have_count(0)
    screen.open_game()
    assert held() == [hers, his]
    sums = [sum(hers), sum(his)]
    same = sums[0] == sums[1]
    answer(screen, screen(".same") if same else screen(".handful").nth(sums.index(max(sums))))
    screen.expect_told("Your roll, Ada!")
    assert kept(screen, "compare") == "unaided"
    screen.open_game().ready()
    expect(screen(".handful")).to_have_count(0)


@pytest.mark.needs_server
def test_who_has_more_is_not_asked_again_after_a_reload_at_a_railroad(screen):
    in_round(screen, 3, "count", [3]).ready()
    expect(screen(".handful")).to_have_count(2)
    screen.api.move()
    screen.api.private("POST", "/practice", skill="hop", seat=0, step=screen.version(), first=1)
    assert screen.state()["to_move"] == 0
    screen.open_game().ready()
    expect(screen(".handful")).to_have_count(0)
    expect(screen.button("Roll the die")).to_be_focused()


def test_nothing_adds_up_an_exact_sum_for_her_and_too_much_is_wrong(screen):
    in_round(screen, 3, "pay", [4]).tap_until(".note-pile:visible")
    for value in 3, 1:
        screen(".note-pile").nth(value - 1).tap()
    expect(screen(".debt .dot.full, .so-far:visible")).to_have_count(0)
    screen.button("Done").tap()
    expect_begun(screen, 4, 1)
    screen.open_game().tap_until(".note-pile:visible")
    for value in 2, 1:
        screen(".note-pile").nth(value - 1).tap()
    screen.button("Done").tap()
    screen.expect_told("Exactly right!")
    assert kept(screen, "exact") == "helped"


def test_a_reload_returns_to_the_change_and_not_to_the_counter(screen):
    in_round(screen, 3, "change", [4]).tap_until(".answer")
    question = screen(".sentence").text_content()
    screen.open_game().ready()
    expect(screen(".sentence")).to_have_text(question)


def test_she_counts_her_money_before_any_total_or_winner_is_told_and_only_once(screen):
    in_round(screen, 2, "pay").ready()
    screen.api.act({"close": True})
    screen(".spread").wait_for()
    screen.open_game()(".spread").wait_for()
    expect(screen(".cash:visible, .total")).to_have_count(0)
    expect(screen("[role=log]")).not_to_contain_text("wins")
    answer(screen, screen.button(f"${screen.state()['cash'][0]}"))
    screen(".counted").wait_for()
    screen.open_game().button("What we practised").tap()
    row = screen("tbody tr", has_text="Counting your money")
    expect(row.locator("td")).to_have_text(["1", "0", "0"])


@pytest.mark.parametrize("cash", [29, 84])
def test_every_note_that_she_must_count_is_in_sight(screen, cash):
    screen.start(RED | {"level": "pay"}, BLUE, faces=[6, 1], rules={"starting_cash": [cash, 31]})
    screen.after(2).ready()
    screen.api.act({"close": True})
    screen(".spread").wait_for()
    for size in SIZES:
        screen.resize(size)
        assert screen(".spread-notes").evaluate("all => all.scrollHeight <= all.clientHeight"), size


@pytest.mark.needs_server
def test_an_automatic_step_up_is_told_before_her_first_sum(screen):
    ada = RED | {"level": "auto", "profile": "a" * 16, "driver": "panda"}
    screen.start(ada, BLUE, faces=[6, 1, 6, 6, 4, 4, 2, 2, 2]).after(8)
    for step in range(9):
        answered = {"step": step, "first": 4, "notes": [2, 2], "other_notes": [2, 1]}
        screen.api.private("POST", "/practice", skill="compare", seat=0, **answered)
    screen.tap_until(".guessing")
    answer(screen, screen(".tile").nth(14))
    screen(".hopping").wait_for()
    screen.tap_until(".counter")
    screen.expect_told("Well done, Ada! You have reached Pay!")


@pytest.mark.needs_server
def test_without_the_exercises_the_computer_counts_and_they_are_fetched_again(screen):
    screen.expects_failed_requests = True
    screen.context.route("**/counting/exercises.js*", lambda route: route.abort())
    in_round(screen, 1, "count", [6, 6, 4]).take_turn()
    screen.context.unroute("**/counting/exercises.js*")
    screen.tap_until(".guessing")


_SHOW_WORTH = """async (hands, notes) => {
  const base = `/static/${document.body.dataset.build}/js`;
  const { dotsOfNotes } = await import(`${base}/screens/counting/dots.js`);
  for (const worth of hands) worth.replaceChildren(dotsOfNotes(notes));
}"""


@pytest.mark.needs_server
def test_the_dots_of_the_richest_handfuls_fit_in_their_hands(screen):
    """The game's id picks the handfuls, so the scene shows only one pair of the many."""
    in_round(screen, 4, "pay").ready()
    faults = []
    for notes in [5, 5], [5, 5, 5], [5] * 6:
        screen(".held-worth").evaluate_all(_SHOW_WORTH, notes)
        found = layout.faults_at(screen, [*layout.TIGHT_SIZES, *layout.ROOMY_SIZES])
        faults += [f"{notes} {fault}" for fault in found]
    layout.expect_none(faults)
