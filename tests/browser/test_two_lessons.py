"""Two lessons a week apart, all in browsers. Her report must equal what the children really did."""

import csv
import time
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.children import WORTH, Group, Tally, numbers_in
from tests.servers import Server

pytestmark = pytest.mark.slow

WEEK = timedelta(weeks=1)
# With no GPU, every pixel takes time.
SMALL = (800, 600)
PASTED = "Class 1b\n\nNo.\tFirst name\tSurname\n" + "".join(
    f"{number}\t{name}\tLee\n"
    for number, name in enumerate(["Zoë", "Ada", "Ben", "Chloé", "Dev", "Emma", "Finn"], 1)
)
# Dev stays on Automatic. Finn is away both weeks, and Zoë in the first.
LEVELS = {"Ada": "Count", "Ben": "Pay", "Chloé": "Change", "Emma": "Watch", "Zoë": "Change"}
CHILDREN = ["Ada", "Ben", "Chloé", "Dev", "Emma", "Finn", "Zoë"]
SEATING = [
    [["Ada"], ["Ben", "Chloé"], ["Dev", "Emma"]],
    [["Chloé"], ["Zoë", "Ada", "Emma"], ["Ben"]],
]
# Played in each lesson before she calls the last.
ROUNDS = [3, 1]
SKILLS = {
    "Counting spaces": "hop",
    "Counting on": "land",
    "Who has more?": "compare",
    "Paying": "pay",
    "Paying exactly": "exact",
    "Change": "change",
    "Adding up": "total",
}
_ROWS = """(rows) => rows.map((row) => [...row.children].map((cell) =>
  (cell.querySelector(".unseen, .skill-name") ?? cell).textContent))"""


def make_class(desk):
    """Gives the link that the QR code holds."""
    desk.open().choose("For grown-ups", "For a class")
    desk(".my-classes").wait_for()
    desk.choose("Make a class")
    desk(".names textarea").fill(PASTED)
    desk.choose("Show the list", "Keep 7 names")
    desk(".class-key").wait_for()
    desk.choose("I have kept it")
    desk(".teacher").wait_for()
    desk.choose("Pupils")
    for name, level in LEVELS.items():
        with desk.page.expect_response("**/pupils/*"):
            desk.page.get_by_label(f"How much does {name} count?").select_option(label=level)
    with desk.page.expect_response("**/invite") as invitation:
        desk.choose("Lesson")
    return invitation.value.json()["link"]


def hold_lesson(desk, tablets, seating, tally):
    def pause(tablet):
        desk.button("Eyes on me").click()
        expect(tablet(".curtain")).to_be_visible()
        tablet.press_enter()
        desk.button("Carry on").click()
        for each in tablets:
            expect(each(".curtain")).to_have_count(0)

    groups = [Group(*seated, tally, pause) for seated in zip(tablets, seating, strict=True)]
    for group in groups:
        group.sit_down()
    for card, names in zip(desk(".live-card").all(), seating, strict=True):
        expect(card.locator(".live-who li")).to_have_text(names)
    for group in groups:
        counting = [name for name in group.names if LEVELS.get(name) != "Watch"]
        while group.hops < ROUNDS[tally.week] * len(counting):
            group.play_on()
    desk.choose("Last round", "Last round")
    desk.button("Allow new games").wait_for()
    for group in groups:
        while not group.is_finished:
            group.play_on()
        group.screen.choose("All done")
        expect(group.screen(".goodbye")).to_be_visible()
    expect(desk(".live-status")).to_have_text(["Finished"] * len(tablets))


def counts_in(cell):
    """Without help, with help and done for her, from a cell's own words."""
    attempts, *outcomes = numbers_in(cell) or [0] * 4
    assert attempts == sum(outcomes)
    return outcomes


def check_the_table(desk, tally, weeks):
    (_, *heads), *rows = desk(".class-table tr").evaluate_all(_ROWS)
    tried = [head for head, skill in SKILLS.items() if any(tally.of(CHILDREN, skill, weeks))]
    assert sorted(heads) == sorted(tried)
    expected = {
        name: [tally.of(children, SKILLS[head], weeks) for head in heads]
        for name, children in {"Whole class": CHILDREN, **{c: [c] for c in CHILDREN}}.items()
    }
    assert {name: [*map(counts_in, cells)] for name, *cells in rows} == expected


def check_her_page(desk, child, tally):
    desk(".class-table .pupil", has_text=child).click()
    desk(".child-report .child-page").wait_for()
    rows = desk(".child-report .weeks-chart tbody tr").evaluate_all(_ROWS)
    present = [week for week, groups in enumerate(SEATING) if any(child in g for g in groups)]
    columns = [*([week] for week in present), present]
    assert {SKILLS[head]: [*map(counts_in, cells)] for head, *cells in rows} == {
        skill: [tally.of([child], skill, weeks) for weeks in columns]
        for skill in SKILLS.values()
        if any(tally.of([child], skill, present))
    }
    missed = {question: n for (who, question), n in tally.missed.items() if who == child}
    listed = desk(".child-report .missed-sums tbody tr").evaluate_all(_ROWS)
    assert len(listed) >= min(5, len(missed))
    for question, right, given, times in listed:
        assert right != given
        assert int(times) <= missed["Add up" if question.startswith("Add up") else question]
    desk.page.keyboard.press("Escape")


def check_the_spreadsheet(desk, tally, weeks):
    """Each week is its first and last day."""
    with desk.page.expect_download() as saving:
        desk.choose("Spreadsheet (CSV)")
    _, *rows = csv.reader(saving.value.path().read_text("utf-8-sig").splitlines())
    assert sorted(rows) == sorted(
        [child, *map(str, [*days, head, sum(counts), *counts])]
        for child in CHILDREN
        for week, days in enumerate(weeks)
        for head, skill in SKILLS.items()
        if any(counts := tally.of([child], skill, [week]))
    )


def test_her_report_equals_what_the_children_did_in_two_lessons(new_screen, tmp_path, monkeypatch):
    # A school where it is midday, so that no week ends while the test runs.
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    today = datetime.now(ZoneInfo(zone)).date()
    monday = today - timedelta(today.weekday())
    tally, database, now = Tally(), tmp_path / "school.sqlite", time.time

    with monkeypatch.context() as last_week:
        last_week.setattr(time, "time", lambda: now() - WEEK.total_seconds())
        with Server(database) as server:
            desk = new_screen(server, size=(1366, 768), timezone_id=zone)
            link, tablets = make_class(desk), [new_screen(server, size=SMALL) for _ in range(3)]
            for number, tablet in enumerate(tablets, 1):
                tablet.page.goto(link)
                expect(tablet(".tablet-number")).to_have_text(f"{number}")
                assert not any(name in tablet.page.content() for name in CHILDREN)
            desk.choose("Let all 3 in", "Hide the code")
            hold_lesson(desk, tablets, SEATING[0], tally)
            # One tablet goes into the cupboard as it is, with its page open.
            for screen in desk, *tablets[1:]:
                screen.page.goto("about:blank")
            tablets[0].expects_failed_requests = True

    tally.week = 1
    with Server(database, seed=2, port=server.port):
        desk.open().choose("My class")
        for tablet in tablets[1:]:
            tablet.open()
        hold_lesson(desk, tablets, SEATING[1], tally)
        assert {*tally.ways} == {*WORTH}
        assert {skill for _, _, skill, _ in tally.outcomes} == {*SKILLS.values()}

        desk.choose("Reports")
        desk(".class-table").wait_for()
        check_the_table(desk, tally, [0, 1])
        for child in CHILDREN:
            check_her_page(desk, child, tally)
        check_the_spreadsheet(
            desk, tally, [(monday - WEEK, monday - timedelta(1)), (monday, today)]
        )
        with desk.page.expect_response("**/report"):
            desk(".span-picker select").select_option("today")
        desk(".report-body:not([aria-busy])").wait_for()
        check_the_table(desk, tally, [1])
        for screen in desk, *tablets:
            screen.page.goto("about:blank")
