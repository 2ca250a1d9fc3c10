"""Adding and changing pupils."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.rooms import codes, sitting
from monopoly_junior.rooms.classrooms import faces
from monopoly_junior.rooms.classrooms.access import teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import MOST_PUPILS, Classroom
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.fields import optional
from monopoly_junior.rooms.messages.classes import ClassView
from monopoly_junior.rooms.profile_documents import pick_from_json
from monopoly_junior.rooms.profiles import Pick, Profile
from monopoly_junior.rooms.refusal import Refusal


class Entry(NamedTuple):
    """A line of a class list. `key` is the same if the list is sent twice."""

    key: str
    details: Pick


def checked_name(value: object) -> str:
    if not (name := checks.name(" ".join(checks.text(value).split()))):
        raise MalformedInput("blank_name")
    return name


def details_from_json(given: Mapping[str, object]) -> Pick:
    """Whose they are is said elsewhere, so the pick's id means nothing."""
    name = optional(given, "name", checked_name)
    return pick_from_json({**given, "id": codes.new_id(), "name": name})


def entries_from_json(listed: Sequence[Mapping[str, object]], key: str | None) -> list[Entry]:
    if len(listed) > MOST_PUPILS:
        raise Refusal("too_many_pupils", most=MOST_PUPILS)
    key, entries = key or codes.new_id(), []
    for number, given in enumerate(listed, 1):
        with at("pupil", number=number):
            entries.append(Entry(f"{key} {number}", details_from_json(given)))
    return entries


def enrolled(classroom: Classroom, entries: Sequence[Entry]) -> Classroom:
    roster = classroom.roster
    known = {id[1:] for id in (*(each.id for each in roster.profiles), *roster.deleted)}
    for key, details in entries:
        if (tail := codes.id_for(classroom.id, key)[1:]) in known:
            continue
        if len(roster.profiles) >= MOST_PUPILS:
            raise Refusal("too_many_pupils", most=MOST_PUPILS)
        driver = details.driver or faces.rarest_driver(roster.profiles, details.name or "")
        id = f"{faces.rarest_backdrop(roster.profiles, driver)}{tail}"
        roster = roster.with_profile(details.over(Profile(id, driver)))
    return replace(classroom, roster=roster)


def add(world: World, id: str, device: str, entries: Sequence[Entry]) -> Result[ClassView]:
    draft = Draft(world, teaching(world, id, device))
    draft.classroom = enrolled(draft.classroom, entries)
    return draft.for_teacher()


def change(world: World, id: str, device: str, pupil: str, details: Pick) -> Result[ClassView]:
    """Her latest game shows it at once."""
    draft = Draft(world, teaching(world, id, device))
    changed = details.over(draft.classroom.pupil(pupil))
    draft.set_pupil(changed)
    if found := draft.seat_of(pupil):
        draft.set_room(sitting.with_profile(*found, changed))
    return draft.for_teacher()


def change_all(world: World, id: str, device: str, details: Pick) -> Result[ClassView]:
    """The games under way hear of it by `directing.pass_on`."""
    draft = Draft(world, teaching(world, id, device))
    for pupil in draft.classroom.roster.profiles:
        draft.set_pupil(details.over(pupil))
    return draft.for_teacher()
