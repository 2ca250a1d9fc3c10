"""Who sits at which tablet. A pupil is never in two groups."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from monopoly_junior.rooms import sitting, stickers
from monopoly_junior.rooms.attempts import MoveAttempts
from monopoly_junior.rooms.classrooms.access import attending, teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import MOST_IN_GROUP, Classroom, Tablet
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.commands.forgetting import without_profile
from monopoly_junior.rooms.messages.classes import ClassView, TabletView
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room


def _checked(classroom: Classroom, pupils: Sequence[str]) -> tuple[str, ...]:
    group = tuple(classroom.pupil(each).id for each in dict.fromkeys(pupils))
    if len(group) > MOST_IN_GROUP:
        raise Refusal("group_too_big", most=MOST_IN_GROUP)
    return group


def _admitted(classroom: Classroom, number: int) -> Tablet:
    tablet = classroom.numbered(number)
    if not (tablet and tablet.admitted):
        raise Refusal("no_tablet")
    return tablet


def _regrouped(tablet: Tablet, group: tuple[str, ...], now: float) -> Tablet:
    if {*group} == {*tablet.group}:
        return replace(tablet, since=now)
    return replace(tablet, group=group, game=None, since=now)


def pick(world: World, code: str, device: str, pupils: Sequence[str]) -> Result[TabletView]:
    classroom, tablet = attending(world, code, device)
    draft, group = Draft(world, classroom), _checked(classroom, pupils)
    if tablet.fixed and {*group} != {*tablet.group}:
        raise Refusal("group_fixed")
    if any(classroom.tablet_of(each) not in (None, tablet) for each in group):
        raise Refusal("pupil_seated")
    draft.set_tablet(_regrouped(tablet, group, world.now))
    return draft.for_tablet(device)


def arrange(
    world: World, id: str, device: str, number: int, pupils: Sequence[str]
) -> Result[ClassView]:
    draft = Draft(world, teaching(world, id, device))
    tablet, group = _admitted(draft.classroom, number), _checked(draft.classroom, pupils)
    for pupil in group:
        if pupil not in tablet.group:
            take_away(draft, pupil)
    draft.set_tablet(replace(_regrouped(tablet, group, world.now), fixed=bool(group)))
    return draft.for_teacher()


def take_away(draft: Draft, pupil: str) -> None:
    """Those who stay play on, with a robot in her car."""
    if not (tablet := draft.classroom.tablet_of(pupil)):
        return
    left, found = tablet.without((pupil,)), draft.seat_of(pupil)
    if found and left.group and found[0].status != "over":
        room, index = found
        room = without_profile(room, draft.classroom.pupil(pupil))
        others = (seat for n, seat in enumerate(room.seating.seats) if n != index)
        if all(seat.played_by_bot for seat in others):
            left = replace(left, game=None)
        else:
            banker = None if room.seating.banker == index else room.seating.banker
            seating = replace(room.seating, banker=banker).covered(index, "bot")
            draft.set_room(room._replace(seating=seating))
    draft.set_tablet(left)


def clear(world: World, id: str, device: str) -> Result[ClassView]:
    draft = Draft(world, teaching(world, id, device))
    emptied = tuple(tablet.emptied() for tablet in draft.classroom.tablets)
    draft.classroom = replace(draft.classroom, tablets=emptied)
    return draft.for_teacher()


def mend(
    world: World, id: str, device: str, number: int, place: int, wrong: str, right: str
) -> Result[ClassView]:
    """`right` has been playing as `wrong`. If someone has been playing as her, the two swap."""
    classroom = teaching(world, id, device)
    draft, tablet = Draft(world, classroom), _admitted(classroom, number)
    _checked(classroom, (wrong, right))
    sitter = dict(enumerate(tablet.group)).get(place)
    if sitter == right:
        return draft.for_teacher()
    if sitter != wrong:
        raise Refusal("stale")
    swap = {wrong: right, right: wrong}
    for each in classroom.tablets:
        if swap.keys() & each.group:
            draft.set_tablet(replace(each, group=tuple(swap.get(p, p) for p in each.group)))
            if room := draft.room(each.game):
                _reseat(draft, room, swap)
    return draft.for_teacher()


def _reseat(draft: Draft, room: Room, swap: Mapping[str, str]) -> None:
    """What was earned in this game goes with the car."""
    seats = enumerate(room.seating.seats)
    leaving = {n: seat.profile for n, seat in seats if seat.profile and seat.profile in swap}
    for index, old in leaving.items():
        pupil = draft.classroom.pupil(old)
        kept = tuple(each for each in pupil.stickers if each.game != room.created)
        draft.set_pupil(replace(pupil, stickers=kept))
        room = sitting.vacated(room, index)
    for index, old in leaving.items():
        pupil = stickers.caught_up(draft.classroom.pupil(swap[old]), room, index)
        draft.set_pupil(pupil)
        room = sitting.with_profile(room, index, pupil)
    draft.set_room(room)
    draft.more.append(MoveAttempts(draft.classroom.id, room.id, swap))
