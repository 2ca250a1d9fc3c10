"""What a report counts, and who may ask for one."""

from collections import Counter

import pytest

from monopoly_junior.rooms.attempts import Attempt
from monopoly_junior.rooms.reports import MOST_WEEKS
from tests.school_year import WEEK, attempts_of, keep, new_class
from tests.servers import refusal, sql

# A Monday's midnight in Kathmandu, which is on no whole hour.
MONDAY = 1774203300
EDGES = [MONDAY + week * WEEK for week in range(4)]


def ask(client, about, edges=EDGES):
    return client.http.post(f"/api/private/{about}/report", json={"edges": edges})


def report_on(server, teacher, *made):
    """Each is a moment, a skill, its numbers, the right answer, the first, and the outcome."""
    classroom, (ada,) = new_class(teacher, ["Ada"])
    attempts = (
        Attempt(ada, at, "0" * 16, 0, skill, step, "change", numbers, answer, first, 0, outcome)
        for step, (at, skill, numbers, answer, first, outcome) in enumerate(made)
    )
    keep(server.database, classroom, attempts)
    return ask(teacher, f"classes/{classroom}").json()["children"][0]


@pytest.mark.store
def test_a_class_report_equals_a_count_of_its_attempts(server, host):
    classroom, pupils = new_class(host, ["Ada", "Ben", "Cy"])
    made = [a for n in (0, 1) for a in attempts_of(pupils[n], n, 5, EDGES[-1] + WEEK - 5000)]
    keep(server.database, classroom, made)
    report = ask(host, f"classes/{classroom}").json()
    told = Counter()
    for child in report["children"]:
        for skill, rows in child["weeks"].items():
            for week, *counts in rows:
                for outcome, count in zip(("unaided", "helped", "done"), counts, strict=True):
                    told[child["id"], skill, week, outcome] = count
    within = [a for a in made if EDGES[0] <= a.made < EDGES[-1]]
    assert 0 < len(within) < len(made)
    assert told == Counter(
        (a.profile, a.skill, (a.made - MONDAY) // WEEK, a.outcome) for a in within
    )
    assert [child["name"] for child in report["children"]] == ["Ada", "Ben", "Cy"]


@pytest.mark.store
def test_a_week_ends_to_the_second_and_a_forced_answer_is_not_counted(server, host):
    moments = MONDAY - 0.5, MONDAY, EDGES[1] - 0.5, EDGES[1], EDGES[-1]
    hops = [(at, "hop", (2,), 2, 2, "unaided") for at in moments]
    report = report_on(server, host, *hops, (MONDAY, "pay", (2,), 2, 2, "forced"))
    assert report["weeks"] == {"hop": [[0, 2, 0, 0], [1, 1, 0, 0]]}
    assert report["missed"] == []


@pytest.mark.store
def test_the_sums_missed_most_come_first_with_what_she_answered(server, host):
    wrong = [
        *[("change", (5, 2), 3, first) for first in (2, 4, 4, 4)],
        # From anywhere, and round GO too, it is one sum.
        *[("land", (3, 4), 7, 6), ("land", (30, 4), 2, 1), ("land", (27, 4), 31, 0)],
        *[("compare", numbers, 9, 7) for numbers in ((7, 9), (9, 7))],
        *[("exact", (amount,), amount, 9) for amount in range(1, 5)],
    ]
    unanswered = [(MONDAY, "hop", (2,), 2, None, "done")] * 9
    report = report_on(server, host, *[(MONDAY, *each, "helped") for each in wrong], *unanswered)
    assert [tuple(missed.values()) for missed in report["missed"]] == [
        ("change", [5, 2], 3, 4, [4, 2]),
        ("land", [4], 4, 3, [3]),
        ("compare", [9, 7], 9, 2, [7]),
        ("exact", [1], 1, 1, [9]),
        ("exact", [2], 2, 1, [9]),
    ]


def test_hops_do_not_crowd_out_the_rarer_questions(server, host):
    hops = [(MONDAY, "hop", (n,), n, 0, "helped") for n in range(1, 7) for _ in range(n + 1)]
    missed = report_on(server, host, *hops, (MONDAY, "change", (5, 2), 3, 2, "helped"))["missed"]
    assert [each["numbers"] for each in missed] == [[6], [5], [4], [3], [5, 2]]


def test_only_her_teacher_or_her_own_household_gets_a_report(server, host):
    classroom, (pupil,) = new_class(host, ["Ada"])
    other, own = server.client(), "1" * 16
    new_class(other, ["Ben"])
    host.http.post("/api/private/profiles", json={"id": own})
    [(household,)] = sql(server.database, "SELECT owner FROM profiles WHERE id = ?", own)
    keep(server.database, household, attempts_of(own, 0, 1, EDGES[1]))
    assert ask(host, f"profiles/{own}").json()["weeks"]["hop"]
    assert refusal(ask(other, f"classes/{classroom}")) == (404, "no_class")
    for asker, profile in (other, own), (other, pupil), (host, pupil):
        assert refusal(ask(asker, f"profiles/{profile}")) == (404, "no_profile")


def test_weeks_that_are_none_are_refused(host):
    classroom, _ = new_class(host, ["Ada"])
    too_many = [week * WEEK for week in range(MOST_WEEKS + 2)]
    for about in f"classes/{classroom}", "profiles/nobody":
        for edges in [], [MONDAY], EDGES[::-1], [MONDAY] * 2, [MONDAY, MONDAY + 1], too_many:
            assert refusal(ask(host, about, edges)) == (422, "not_weeks")
        assert refusal(ask(host, about, [0, 900 * 10**30])) == (422, "malformed")
    assert ask(host, f"classes/{classroom}", too_many[1:]).is_success
