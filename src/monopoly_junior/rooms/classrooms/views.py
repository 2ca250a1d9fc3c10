"""A classroom as its teacher may see it, and as a tablet may."""

from typing import cast

from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.rooms import views
from monopoly_junior.rooms.classrooms.model import (
    MOST_IN_GROUP,
    MOST_PUPILS,
    MOST_TABLETS,
    Classroom,
    Lesson,
    Tablet,
)
from monopoly_junior.rooms.messages import Rules, RulesetName
from monopoly_junior.rooms.messages import classes as m


def lesson(kept: Lesson) -> m.ClassLesson:
    edition = kept.edition
    return {
        "edition": edition if isinstance(edition, str) else "park",
        "park": None if isinstance(edition, str) else edition["name"],
        "ruleset": _ruleset_of(kept),
        "rules": cast(Rules, kept.rules),
        "own_die": kept.own_die,
        "robot": kept.robot,
        "language": kept.language,
        "effects": kept.effects,
        "speech": kept.speech,
        "ends_at": kept.ends_at,
        "paused": kept.paused is not None,
        "last_round": kept.last_round is not None,
    }


def _ruleset_of(kept: Lesson) -> RulesetName:
    """Without reading a whole home-made edition, since every tablet's news has it."""
    if isinstance(kept.edition, str):
        return reader.built_in(kept.edition).ruleset.name
    return cast(RulesetName, kept.edition.get("ruleset", PARK.name))


def _places(classroom: Classroom) -> dict[str, int]:
    return {pupil: tablet.number for tablet in classroom.tablets for pupil in tablet.group}


def for_teacher(classroom: Classroom, now: float) -> m.ClassView:
    places = _places(classroom)
    return {
        "id": classroom.id,
        "name": classroom.name,
        "code": classroom.code,
        "revision": classroom.revision,
        "now": now,
        "pupils": [
            {**views.profile(each), "tablet": places.get(each.id)}
            for each in classroom.roster.profiles
        ],
        "tablets": [*map(_tablet, classroom.tablets)],
        "lesson": lesson(classroom.lesson),
        "most": {"pupils": MOST_PUPILS, "tablets": MOST_TABLETS, "group": MOST_IN_GROUP},
    }


def _tablet(tablet: Tablet) -> m.ClassTablet:
    return {
        "number": tablet.number,
        "admitted": tablet.admitted,
        "group": tablet.group,
        "fixed": tablet.fixed,
        "game": tablet.game,
    }


def for_tablet(classroom: Classroom, device: str, now: float) -> m.TabletView:
    tablet = classroom.tablet(device)
    standing: m.Standing = "refused" if device in classroom.turned_away else "outside"
    if tablet:
        standing = "admitted" if tablet.admitted else "knocking"
    return {
        "standing": standing,
        "number": tablet.number if tablet else None,
        "language": classroom.lesson.language,
        "now": now,
        "classroom": _inside(classroom, tablet) if tablet and tablet.admitted else None,
    }


def _inside(classroom: Classroom, tablet: Tablet) -> m.InClass:
    places = _places(classroom)
    return {
        "id": classroom.id,
        "name": classroom.name,
        "faces": [
            {"id": each.id, "driver": each.driver, "name": each.name, "tablet": places.get(each.id)}
            for each in classroom.roster.profiles
        ],
        "group": [views.profile(classroom.pupil(each)) for each in tablet.group],
        "fixed": tablet.fixed,
        "game": tablet.game,
        "lesson": lesson(classroom.lesson),
    }
