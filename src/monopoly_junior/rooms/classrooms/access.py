"""The two doors into a classroom: a teacher's and a tablet's."""

from monopoly_junior.rooms import codes
from monopoly_junior.rooms.classrooms.model import Classroom, Tablet
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.household import Household, tablet_host
from monopoly_junior.rooms.refusal import Refusal


def teaching(world: World, id: str, device: str | None) -> Classroom:
    """Another teacher's class is refused just as one that does not exist is.

    With no device, it is the server's owner, who may open any.
    """
    classroom = world.store.classroom(id) if codes.ID.fullmatch(id) else None
    if not classroom or not (device is None or device in classroom.teachers):
        raise Refusal("no_class" if device else "no_such_class")
    return classroom.as_of(world.now)


def look_as_teacher(world: World, id: str, device: str) -> Result[Classroom]:
    """A classroom never changes, so whoever asked can work on it in their own time."""
    return Result(teaching(world, id, device))


def behind_code(world: World, typed: str) -> Classroom:
    """Anyone may have seen the code, so this gives no right to be told anything."""
    code = codes.read_code(typed)
    if not (classroom := world.store.classroom_with_code(code) if code else None):
        raise Refusal("no_class_code")
    return classroom.as_of(world.now)


def attending(world: World, code: str, device: str) -> tuple[Classroom, Tablet]:
    classroom = behind_code(world, code)
    tablet = classroom.tablet(device)
    if not (tablet and tablet.admitted):
        raise Refusal("not_let_in")
    return classroom, tablet


def household_of(world: World, classroom: Classroom, tablet: Tablet) -> Household | None:
    """It holds the tablet's games in this class, so there is none before the first."""
    return world.store.household_hosted_by(tablet_host(tablet.device, classroom.id))
