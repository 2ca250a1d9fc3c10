"""When a card on the teacher's grid is marked."""

import pytest

from monopoly_junior.server.live.activities import FORGET_SECONDS, Activities, Said

SAID = Said("tab", 1, "rolling", 0, None, None, 1, 0)


def shown(*reports, at=0, is_paused=False):
    activities = Activities()
    for changes in reports:
        activities.hear("class", 1, SAID._replace(**changes), 0)
    activities.forget_old(at)
    return [(each["doing"], each["concern"]) for each in activities.of("class", at, is_paused)]


@pytest.mark.parametrize(
    ("doing", "seconds", "misses", "silence", "concern"),
    [
        ("rolling", 40, 0, 4, None),
        ("rolling", 40, 0, 5, "idle"),
        ("exercise", 44, 1, 0, None),
        ("exercise", 45, 0, 0, "stuck"),
        ("exercise", 0, 2, 0, "stuck"),
        ("done", 600, 0, 0, None),
        ("paused", 600, 0, 0, None),
        ("rolling", 0, 0, 14, None),
        ("exercise", 600, 2, 15, "cut-off"),
        ("hidden", 0, 0, 0, "cut-off"),
    ],
)
def test_marks_come_at_the_stated_thresholds(doing, seconds, misses, silence, concern):
    said = {"doing": doing, "seconds": seconds, "misses": misses}
    assert shown(said, at=silence) == [(doing, concern)]


def test_in_a_pause_only_a_tablet_that_is_cut_off_is_marked():
    assert shown({"seconds": 99}, is_paused=True) == [("rolling", None)]
    assert shown({}, at=20, is_paused=True) == [("rolling", "cut-off")]


def test_neither_a_late_report_nor_a_tab_that_was_left_has_the_last_word():
    assert shown({"serial": 2}, {"doing": "done"}) == [("rolling", None)]
    assert shown({}, {"tab": "old", "serial": 9, "doing": "hidden"}) == [("rolling", None)]
    assert shown({"serial": 9}, {"tab": "reloaded", "doing": "done"}) == [("done", None)]


def test_the_last_lesson_is_forgotten():
    assert shown({}, at=FORGET_SECONDS) == []
