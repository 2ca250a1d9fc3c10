"""Reports on screen, on paper and in a spreadsheet."""

import csv
import re
from collections import Counter
from datetime import UTC, datetime
from itertools import chain

import pytest
from playwright.sync_api import expect

from monopoly_junior.rooms.attempts import Attempt
from tests.scenes import press
from tests.scenes.reports import open_own_report
from tests.school_year import NAMES, keep, new_class, taught_class

WIDEST = "MAXIMILIANE MARGARETHA W"


def open_reports(screen, classroom):
    screen.open(f"teach={classroom}/reports")(".report-body > *").first.wait_for()


def saved_csv(screen, delimiter=","):
    with screen.page.expect_download() as saving:
        screen(".report button:has(> .art-download)").last.click()
    text = saving.value.path().read_bytes().decode()
    assert text.startswith("\ufeff")
    rows = csv.reader(text[1:].splitlines(), delimiter=delimiter)
    return saving.value.suggested_filename, [*rows]


def sheets(screen, paper="A4"):
    """With margins wider than any browser's own."""
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "13mm")
    pdf = screen.page.pdf(format=paper, margin=margin, print_background=False)
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_the_table_is_in_name_order_and_says_what_each_child_did(screen):
    names = ["Zoë", "Émile", "Ada"]
    classroom, attempts = taught_class(screen.api, screen.server.database, 3, names)
    open_reports(screen, classroom)
    expect(screen(".class-table tbody th")).to_have_text(["Whole class", "Ada", "Émile", "Zoë"])
    for row, made in [("Whole class", chain(*attempts)), *zip(names, attempts, strict=True)]:
        hops = Counter(each.outcome for each in made if each.skill == "hop")
        told = "{} attempts: {unaided} without help, {helped} with help, {done} done by the game."
        cell = screen(".class-table tr", has_text=row).get_by_role("cell").first
        expect(cell).to_have_accessible_name(told.format(hops.total(), **hops))
    counting_up = screen(".class-table tr", has_text="Zoë").get_by_role("cell").last
    expect(counting_up).to_have_accessible_name(re.compile("^3 attempts.*Too few to tell.$"))
    expect(counting_up.locator("svg")).to_have_count(0)
    screen(".span-picker select").select_option("today")
    expect(counting_up).not_to_contain_text("3 attempts")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "zone", "delimiter", "week"),
    [
        ("en-US", "America/Los_Angeles", ",", ["2026-03-23", "2026-03-29"]),
        ("de-DE", "Europe/Berlin", ";", ["2026-03-30", "2026-04-05"]),
    ],
)
def test_the_csv_goes_by_the_readers_weeks_and_country(new_screen, locale, zone, delimiter, week):
    screen = new_screen(locale=locale, timezone_id=zone)
    screen.page.clock.set_fixed_time(datetime(2026, 4, 15, tzinfo=UTC))
    classroom, pupils = new_class(screen.api, ['Zoë; "李", B', "=1+1"], "Bären 1/2")
    # Half past midnight on Monday in Berlin, but only since the clocks went forward that Sunday.
    made = datetime(2026, 3, 29, 22, 30, tzinfo=UTC).timestamp()
    hops = [
        Attempt(pupil, made, "0" * 16, seat, "hop", 1, "count", (2,), 2, 2, 0, "unaided")
        for seat, pupil in enumerate(pupils)
    ]
    keep(screen.server.database, classroom, hops)
    open_reports(screen, classroom)
    name, (heads, *rows) = saved_csv(screen, delimiter)
    assert re.fullmatch(r"monopoly-junior-Bären-1-2-2026-01-26-2026-04-1[45]\.csv", name)
    assert len(heads) == 8
    assert [row[:3] + row[4:] for row in rows] == [
        [child, *week, "1", "1", "0", "0"] for child in ("'=1+1", 'Zoë; "李", B')
    ]


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["de-DE", "fr-FR"])
def test_each_child_prints_on_one_sheet_of_her_own(new_screen, locale):
    screen, names = new_screen(locale=locale), [WIDEST, *NAMES[:6]]
    screen.context.add_init_script("window.print = () => {}")
    classroom, _ = taught_class(screen.api, screen.server.database, 36, names)
    open_reports(screen, classroom)
    with screen.page.expect_response("**/report"):
        screen(".span-picker select").select_option("52")
    screen(".report-body:not([aria-busy])").wait_for()
    press(screen, "print")
    for page in screen(".report-printout .child-page").all_text_contents():
        assert sum(name in page for name in names) == 1
    assert sheets(screen, "A4") == sheets(screen, "Letter") == len(names)
    screen(".class-table .pupil", has_text=WIDEST).click()
    expect(screen(".report-printout h3")).to_have_text([WIDEST])
    assert sheets(screen, "A4") == sheets(screen, "Letter") == 1
    screen.page.keyboard.press("Escape")
    expect(screen(".report-printout")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.one_screen
def test_a_family_sees_what_its_child_did_in_a_game(screen):
    ada = {"car": "red", "name": "Ada", "level": "count", "profile": "1" * 16, "driver": "fox"}
    screen.start(ada, {"car": "blue", "name": "Ben"}, faces=[6, 1, 2]).after(2)
    screen.take_turn()
    open_own_report(screen)
    hops = screen(".child-report .weeks-chart tr", has_text="Counting spaces")
    expect(hops.get_by_role("cell").last).to_contain_text("1 attempt: ")
    assert sheets(screen) == 1
    _, rows = saved_csv(screen)
    assert ["Ada", "Counting spaces", "1"] in [[row[0], *row[3:5]] for row in rows]
