"""How a tablet gets into a class, and out of it."""

from collections.abc import Collection
from dataclasses import replace

from monopoly_junior.rooms import codes
from monopoly_junior.rooms.classrooms import forgetting
from monopoly_junior.rooms.classrooms.access import behind_code, teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import MOST_TABLETS
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.messages.classes import ClassView, TabletView
from monopoly_junior.rooms.refusal import Refusal


def is_known(world: World, typed: str, device: str) -> Result[bool]:
    code = codes.read_code(typed)
    classroom = world.store.classroom_with_code(code) if code else None
    return Result(bool(classroom and classroom.tablet(device)))


def look(world: World, code: str, device: str) -> Result[TabletView]:
    return Draft(world, behind_code(world, code)).for_tablet(device)


def knock(world: World, code: str, device: str) -> Result[TabletView]:
    draft = Draft(world, behind_code(world, code))
    draft.classroom = draft.classroom.knocked(device, world.now)
    return draft.for_tablet(device)


def leave(world: World, code: str, device: str) -> Result[TabletView]:
    draft = Draft(world, behind_code(world, code))
    if tablet := draft.classroom.tablet(device):
        draft.more += forgetting.tablet_deleted(world, draft.classroom, tablet)
        draft.classroom = draft.classroom.without_tablet(device)
    return draft.for_tablet(device)


def let_in(world: World, id: str, device: str, numbers: Collection[int]) -> Result[ClassView]:
    """Only the knocks that she saw, since a stranger's may have come since."""
    draft = Draft(world, teaching(world, id, device))
    for tablet in draft.classroom.tablets:
        if tablet.number in numbers:
            draft.set_tablet(replace(tablet, admitted=True))
    if sum(each.admitted for each in draft.classroom.tablets) > MOST_TABLETS:
        raise Refusal("too_many_tablets", most=MOST_TABLETS)
    return draft.for_teacher()


def remove(world: World, id: str, device: str, number: int) -> Result[ClassView]:
    """Its games go too, since they hold names. What the children did in them stays."""
    draft = Draft(world, teaching(world, id, device))
    if tablet := draft.classroom.numbered(number):
        draft.more += forgetting.tablet_deleted(world, draft.classroom, tablet)
        draft.classroom = draft.classroom.turning_away(tablet.device)
    return draft.for_teacher()
