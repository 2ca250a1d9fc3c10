"""A lesson in the town."""

from monopoly_junior.engine.editions import reader
from tests.classes import ok
from tests.servers import refusal


def scene(tablet):
    return tablet.client.private("GET", "/scene").json()


def test_a_change_of_ruleset_keeps_the_house_rules_that_fit(teacher):
    ok(teacher.post("/lesson", rules={"two_dice": True, "closing_round": 7}))
    home_made = reader.built_in("town").to_json() | {"name": "Our town"}
    lesson = ok(teacher.post("/lesson", edition=home_made))["lesson"]
    assert (lesson["ruleset"], lesson["rules"]) == ("town", {"closing_round": 7})
    assert refusal(teacher.post("/lesson", rules={"two_dice": True}))[0] == 422
    ok(teacher.post("/lesson", rules={"mixed_notes": True}))
    lesson = ok(teacher.post("/lesson", edition="classic"))["lesson"]
    assert (lesson["ruleset"], lesson["rules"]) == ("park", {})


def test_the_youngest_starts_each_of_her_groups_games(teacher, tablet):
    ok(teacher.post("/lesson", edition="town"))
    game = tablet.play(*teacher.pupils[:3], youngest=teacher.pupils[2])
    assert (scene(tablet)["state"]["to_move"], scene(tablet)["state"]["cash"]) == (2, [18] * 3)
    for edition, first in ("town", 2), ("classic", 0):
        ok(teacher.post("/lesson", edition=edition))
        tablet.client.act({"close": True})
        tablet.client.game = ok(tablet.client.private("POST", "/again"))["id"]
        assert (tablet.client.game != game, scene(tablet)["first"]) == (True, first)


def test_again_asks_who_is_youngest_after_the_park_or_with_a_newcomer(teacher, tablet):
    def again():
        return tablet.client.private("POST", "/again")

    ada, ben, cleo = teacher.pupils[:3]
    tablet.play(ada, ben)
    tablet.client.act({"close": True})
    ok(teacher.post("/lesson", edition="town"))
    assert refusal(again()) == (409, "no_youngest")
    tablet.play(youngest=ben)
    tablet.client.act({"close": True})
    for group in [ada, ben, cleo], [ada, cleo]:
        ok(teacher.post("/tablets/1/group", pupils=group))
        assert refusal(again()) == (409, "no_youngest")
    ok(teacher.post("/tablets/1/group", pupils=[ada]))
    tablet.client.game = ok(again())["id"]
    assert scene(tablet)["first"] == 0


def test_a_youngest_who_has_left_the_group_does_not_start(teacher, tablet):
    ok(teacher.post("/lesson", edition="town"))
    tablet.play(teacher.pupils[0], youngest=teacher.pupils[1])
    assert scene(tablet)["state"]["to_move"] == 0


def test_putting_the_class_on_change_mixes_the_notes_of_games_under_way(teacher, tablet):
    ok(teacher.post("/lesson", edition="town"))
    tablet.play(*teacher.pupils[:2])
    tablet.client.move()
    assert tablet.client.people()["notes"] == [1]
    ok(teacher.post("/level", level="change"))
    assert tablet.client.people()["notes"] == [1, 2, 3, 4, 5]
