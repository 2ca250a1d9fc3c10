"""Judging what a child answers, the Automatic level, and coming back after a reload."""

import json
from itertools import count
from random import Random

import pytest

from benchmarks.change import share_with_change
from monopoly_junior.engine import banknotes
from monopoly_junior.engine.rules.actions import Close, Roll
from monopoly_junior.language.errors import Problem
from monopoly_junior.rooms import backup, levels, views
from monopoly_junior.rooms.attempts import Attempt, NewAttempts, Span
from monopoly_junior.rooms.commands import (
    counting,
    forgetting,
    moving,
    play,
    profiles,
    seats,
    tidying,
)
from monopoly_junior.rooms.memory import MemoryStore
from monopoly_junior.rooms.questions import Report
from tests.rooms.caller import Caller

ADA = "a" * 16


class Child(Caller):
    """Ada has rolled 6 for the Puppet Show, which is version 3, and owes $2, which is payment 0."""

    def __init__(self, store=None, level="change", cash=31, **rules):
        super().__init__(store or MemoryStore())
        players = [{"car": "red", "profile": ADA, "level": level}, {"car": "blue"}]
        rules["starting_cash"] = [cash, 31]
        new = {"players": players, "edition": "classic", "rules": rules, "own_die": True}
        plan = play.plan_from_json(new | {"banker": None, "minutes": None})
        self.game, self.owner = (room := self(play.start, "mum", plan)).id, room.household
        self.roll(6, 1, 6)

    def roll(self, *faces):
        for face in faces:
            self(play.act, self.game, "mum", self.room(self.game).version, Roll(face))

    def report(self, skill, step, first=None, **more):
        self(counting.report_exercise, self.game, "mum", Report(skill, step, 0, first, **more))

    def attempts(self):
        with self.store.transaction():
            return self.store.attempts(Span(self.owner))

    def reloaded(self):
        return views.scene(self.room(self.game), self.people(self.game, "mum"), 0, True, True)


@pytest.mark.parametrize(
    ("skill", "step", "first", "more", "judged"),
    [
        ("hop", 3, 6, {}, ((6,), 6, "unaided")),
        ("hop", 3, 7, {}, ((6,), 6, "helped")),
        ("land", 3, 6, {}, ((0, 6), 6, "unaided")),
        ("land", 3, 6, {"help": 1}, ((0, 6), 6, "helped")),
        ("land", 3, 6, {"help": 4}, ((0, 6), 6, "done")),
        ("land", 3, None, {}, ((0, 6), 6, "done")),
        ("pay", 0, 5, {}, ((2,), 2, "unaided")),
        ("pay", 0, 1, {}, ((2,), 2, "helped")),
        ("exact", 0, 2, {}, ((2,), 2, "unaided")),
        ("exact", 0, 5, {}, ((2,), 2, "helped")),
        ("compare", 3, 7, {"notes": [5, 1], "other_notes": [4, 3]}, ((6, 7), 7, "unaided")),
        ("compare", 3, 6, {"notes": [5, 1], "other_notes": [3, 3]}, ((6, 6), 0, "helped")),
    ],
)
def test_the_game_gives_the_numbers_and_the_verdict(skill, step, first, more, judged):
    ada = Child(level="pay")
    ada.report(skill, step, first, **more)
    [made] = ada.attempts()
    assert (made.numbers, made.answer, made.outcome) == judged


@pytest.mark.parametrize(
    ("skill", "step"),
    [("hop", 0), ("hop", 2), ("land", 4), ("change", 0), ("total", 0), ("bank", 0)],
)
def test_an_exercise_that_the_game_has_no_place_for_is_refused(skill, step):
    with pytest.raises(Problem, match="nothing at this address"):
        Child().report(skill, step, 1)


def test_paying_with_all_that_she_has_is_not_unaided():
    ada = Child(level="pay", cash=2)
    ada.report("pay", 0, 2)
    assert [each.outcome for each in ada.attempts()] == ["forced"]


def test_with_two_dice_landing_is_about_the_first():
    ada = Child(two_dice=True)
    ada.roll(2)
    ada.report("land", 4, 6)
    assert [(each.numbers, each.outcome) for each in ada.attempts()] == [((0, 6), "unaided")]


def test_her_money_is_counted_at_the_end():
    ada = Child()
    ada.close(ada.game, "mum")
    ada.report("total", 4, 29)
    [made] = ada.attempts()
    assert (sum(made.numbers), made.answer, made.outcome) == (29, 29, "unaided")


def test_a_reload_returns_to_the_exercise_and_a_wrong_answer_still_counts(reopen):
    ada = Child(reopen())
    assert [ada.reloaded()[key] for key in ("version", "own", "exercises")] == [0, [3], []]
    ada.report("hop", 3, 6)
    ada.report("pay", 0, 5, notes=[5])
    ada.report("change", 0, 2, help=1, open=True)
    ada.store = reopen()
    scene = ada.reloaded()
    assert (scene["version"], len(scene["exercises"])) == (0, 3)
    begun = {"skill": "change", "step": 0, "seat": 0, "open": True, "first": 2, "help": 1}
    assert begun in scene["exercises"]
    for _ in range(2):
        ada.report("change", 0, 3)
        ada.report("exact", 0, 2)
    change, _, _ = sorted(ada.attempts(), key=lambda each: each.skill)
    assert change[-5:] == ((5, 2), 3, 2, 1, "helped")
    assert (ada.reloaded()["version"], ada.reloaded()["own"]) == (3, [])


def test_a_reload_goes_back_neither_for_a_watcher_nor_past_a_later_move():
    assert Child(level="watch").reloaded()["version"] == 3
    ada = Child()
    ada.roll(2)
    assert ada.reloaded()["version"] == 4
    ada.roll(1)
    assert (ada.reloaded()["version"], ada.reloaded()["own"]) == (4, [5])


def test_a_reload_returns_to_an_exercise_after_a_last_round_but_not_after_finishing_by_hand():
    called, finished = Child(), Child()
    called(play.call_last_round, called.game, "mum")
    called.roll(2)
    finished.roll(2)
    finished(play.act, finished.game, "mum", 4, Close())
    assert {each.room(each.game).status for each in (called, finished)} == {"over"}
    # Blue counts too, at the same screen.
    for ada in called, finished:
        ada(seats.set_level, ada.game, "mum", 1, "count")
    assert (called.reloaded()["own"], finished.reloaded()["own"]) == ([4], [])


def test_attempts_outlive_the_game_travel_in_a_backup_and_go_with_the_profile(store):
    ada = Child(store, "auto")
    ada.report("land", 3, 5)
    ada(tidying.delete, ada.game, "mum")
    [made] = kept = ada(moving.attempts_to_save, "mum", ADA)
    text = "".join(backup.to_parts(backup.of([], {}, ada(moving.profiles_to_save, "mum"), kept)))
    for _ in range(2):
        ada(moving.take_in, "dad", backup.read("ours.json", text.encode(), 1))
    ada(forgetting.delete_profile, "mum", ADA)
    assert ada.attempts() == []
    assert ada(moving.attempts_to_save, "dad", ADA) == [made]
    assert [each["level"] for each in ada(profiles.list_own, "dad")] == ["auto"]


@pytest.mark.parametrize(
    "row",
    [
        [],
        [0, 0, "sing", 0, "pay", [1], 1, 1, 0, "unaided"],
        [0, 0, "land", 0, "pay", [1], 1, 2, 0, "helped"],
        "row",
    ],
)
def test_a_damaged_attempt_is_refused(row):
    file = {"format": 2, "games": [], "attempts": [{"profile": ADA, "game": ADA, "rows": [row]}]}
    with pytest.raises(Problem, match="attempt 1"):
        backup.read("ours.json", json.dumps(file).encode(), 1)


def test_what_the_host_answers_while_driving_her_car_is_not_hers():
    ada = Child()
    ada(seats.cover, ada.game, "mum", 0, "host")
    ada.report("hop", 3, 6)
    ada(seats.cover, ada.game, "mum", 0, None)
    ada.report("pay", 0, 5)
    assert [each.skill for each in ada.attempts()] == ["pay"]


@pytest.mark.parametrize("skill", ["hop", "land", "compare", "total"])
def test_an_old_pages_report_cannot_add_exercises_that_never_were(skill):
    with pytest.raises(Problem):
        Child().report(skill, 1000, helped=False)


def tried(outcomes, skill, level):
    """The oldest first, with a letter for each outcome."""
    words, steps = {"u": "unaided", "h": "helped", "d": "done", "f": "forced"}, count()
    numbers = (2, 1) if skill in ("land", "compare", "change") else (1,)
    usual = Attempt(ADA, 0, "b" * 16, 0, skill, 0, level, numbers, 1, 1, 0, "done")
    return [usual._replace(made=(n := next(steps)), step=n, outcome=words[o]) for o in outcomes]


@pytest.mark.parametrize(
    ("outcomes", "skill", "level", "after"),
    [
        ("hhuuuuuuuu", "exact", "pay", "change"),
        ("hhhuuuuuuu", "exact", "pay", "pay"),
        ("uuuuuuuuuf", "exact", "pay", "pay"),
        ("uuuuuuuuuu", "land", "pay", "pay"),
        ("hduhh", "exact", "pay", "count"),
        ("hhuuh", "exact", "pay", "pay"),
        ("hhhhh", "land", "count", "count"),
        ("uuuuuuuuuu", "change", "change", "change"),
    ],
)
def test_the_rule_of_thumb(outcomes, skill, level, after):
    assert levels.stepped(level, reversed(tried(outcomes, skill, level))) == after


def test_a_level_is_judged_afresh_each_time_that_she_comes_to_it():
    before = tried("uuuuuuuuuu", "exact", "pay") + tried("h", "change", "change")
    assert levels.stepped("pay", reversed(before + tried("u", "exact", "pay"))) == "pay"


@pytest.mark.parametrize(("chosen", "after"), [("auto", "pay"), ("count", "count")])
def test_only_an_automatic_level_steps_up_in_the_seat_and_the_profile(reopen, chosen, after):
    ada = Child(reopen(), chosen)
    with ada.store.transaction():
        ada.store.write(NewAttempts(ada.owner, tried("hhuuuuuuu", "land", "count")))
    ada.report("land", 3, open=True)
    assert ada.people(ada.game, "mum")["seats"][0]["level"] == "count"
    ada.report("land", 3, 6)
    ada.store = reopen()
    seat, [profile] = ada.people(ada.game, "mum")["seats"][0], ada(profiles.list_own, "mum")
    assert (seat["level"], seat["automatic"]) == (after, chosen == "auto")
    assert (profile["level_now"], profile["level"]) == (after, chosen)


def test_a_purse_for_change_is_her_own_and_never_makes_the_very_sum():
    luck = Random(1)
    for _ in range(300):
        wallet, amount = tuple(luck.randrange(4) for _ in range(5)), luck.randint(1, 12)
        if purse := banknotes.purse_for_change(wallet, amount):
            assert all(part <= whole for part, whole in zip(purse, wallet, strict=True))
            assert sum(banknotes.best_notes(purse, amount)) > amount


def test_at_change_most_turns_that_she_pays_in_bring_change():
    assert share_with_change(20, 2, with_purse=True) > 0.5
