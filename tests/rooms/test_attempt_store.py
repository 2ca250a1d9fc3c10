"""What every Store does with attempts."""

import pytest

from monopoly_junior.offline.store import TextStore
from monopoly_junior.rooms import attempts
from monopoly_junior.rooms.attempts import (
    Attempt,
    DeleteAttempts,
    Miss,
    MoveAttempts,
    NewAttempts,
    Span,
    Tally,
)

ADA, BEN, GAME, OTHER = (letter * 16 for letter in "abcd")
DAY = 86400


def attempt(step, made=0, **more):
    usual = Attempt(ADA, made, GAME, 0, "change", step, "change", (5, 2), 3, 3, 0, "unaided")
    return usual._replace(**more)


def write(store, *changes):
    with store.transaction():
        for change in changes:
            store.write(change)


def read(store, what, *arguments):
    with store.transaction():
        return getattr(store, what)(*arguments)


def test_attempts_are_kept_once_and_read_by_owner_profile_and_date(reopen):
    hers = [attempt(n, n * DAY + 0.5, first=None, help=4, outcome="done") for n in range(4)]
    his = attempt(9, DAY, profile=BEN)
    write(reopen(), NewAttempts("us", [his, *hers[::-1]]), NewAttempts("them", [attempt(0)]))
    write(reopen(), NewAttempts("us", [attempt(1, 9 * DAY), his._replace(profile=ADA)]))
    store = reopen()
    assert read(store, "attempts", Span("us")) == [*hers, his]
    assert read(store, "attempts", Span("us", ADA, DAY + 0.5, 3 * DAY + 0.5)) == hers[1:3]
    assert read(store, "latest_attempts", "us", ADA, 2) == [hers[3], hers[2]]


def test_they_are_counted_by_the_quarter_hour_and_wrong_answers_by_the_sum(store):
    wrong = [attempt(n, 900, first=2, outcome="helped") for n in (2, 3)]
    overpaid = attempt(4, 900, skill="pay", numbers=(3,), first=5, help=1, outcome="helped")
    write(store, NewAttempts("us", [attempt(0), attempt(1, 899.9), *wrong, overpaid]))
    assert read(store, "tallies", Span("us")) == [
        Tally(ADA, 0, "change", "unaided", 2),
        Tally(ADA, 900, "change", "helped", 2),
        Tally(ADA, 900, "pay", "helped", 1),
    ]
    assert read(store, "misses", Span("us", ADA)) == [Miss(ADA, "change", (5, 2), 3, 2, 2)]


def test_one_games_attempts_are_swapped_and_then_deleted(store):
    def whose():
        return [(each.profile, each.step) for each in read(store, "attempts", Span("us"))]

    made = [attempt(0), attempt(1, profile=BEN), attempt(2, game=OTHER)]
    write(store, NewAttempts("us", made), NewAttempts("them", made))
    write(store, MoveAttempts("us", GAME, {ADA: BEN, BEN: ADA}))
    assert whose() == [(ADA, 1), (ADA, 2), (BEN, 0)]
    write(store, DeleteAttempts("us", ADA))
    assert whose() == [(BEN, 0)]
    write(store, DeleteAttempts("us"))
    assert whose() == []
    assert read(store, "attempts", Span("them")) == sorted(made)


def test_past_the_limit_a_profile_loses_its_oldest(store, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_ATTEMPTS", 3)
    made = [attempt(n, n * DAY / 2) for n in range(6)]
    write(store, NewAttempts("us", [his := attempt(9, profile=BEN), *made]))
    assert read(store, "attempts", Span("us")) == [*made[3:], his]


def test_a_failed_transaction_keeps_none(store):
    def fail():
        with store.transaction():
            store.write(NewAttempts("us", [attempt(0)]))
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert read(store, "attempts", Span("us")) == []


def test_the_site_rewrites_only_the_day_of_a_new_attempt():
    store = TextStore({})
    write(store, NewAttempts("us", [attempt(n, n * DAY) for n in range(5)]))
    store.take_written()
    write(store, NewAttempts("us", [attempt(5, 4 * DAY + 1)]))
    assert [*store.take_written()] == [f"attempts/us/{ADA}/00000004"]
