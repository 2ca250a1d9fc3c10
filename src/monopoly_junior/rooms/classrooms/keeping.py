"""Making a class, finding it again, and who its teachers are."""

from collections.abc import Sequence
from dataclasses import replace

from monopoly_junior.rooms import codes
from monopoly_junior.rooms.classrooms import pupils, views
from monopoly_junior.rooms.classrooms.access import teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import MOST_CLASSES, Classroom, Lesson
from monopoly_junior.rooms.commands.basis import Result, World, classroom_changes
from monopoly_junior.rooms.messages.classes import ClassKey, ClassView, MyClasses
from monopoly_junior.rooms.refusal import Refusal


def create(
    world: World,
    device: str,
    name: str,
    lesson: Lesson,
    entries: Sequence[pupils.Entry],
    request: str | None = None,
) -> Result[ClassKey]:
    """A `request` that is sent again gets the same class, with a key in place of the lost one."""
    id = codes.id_for(device, f"class {request}") if request else codes.new_id()
    if world.store.classroom(id):
        return new_key(world, id, device)
    _require_room_for_another(world, device)
    while world.store.classroom_with_code(code := codes.new_code()):
        pass
    key = codes.new_key()
    empty = Classroom(id, name, code, codes.hashed(key), (device,), lesson=lesson)
    made = classroom_changes(world, None, pupils.enrolled(empty, entries))
    return Result({"id": id, "key": key}, made)


def _require_room_for_another(world: World, device: str) -> None:
    if sum(device in each.teachers for each in world.store.classrooms_of(device)) >= MOST_CLASSES:
        raise Refusal("too_many_classes", most=MOST_CLASSES)


def mine(world: World, device: str) -> Result[MyClasses]:
    found = sorted(world.store.classrooms_of(device), key=lambda each: -each.updated)
    return Result(
        {
            "teaching": [
                {"id": each.id, "name": each.name, "pupils": len(each.roster.profiles)}
                for each in found
                if device in each.teachers
            ],
            "attending": [
                {"code": each.code, "name": each.name, "number": tablet.number}
                for each in found
                if (tablet := each.tablet(device)) and tablet.admitted
            ],
        }
    )


def look(world: World, id: str, device: str | None) -> Result[ClassView]:
    return Result(views.for_teacher(teaching(world, id, device), world.now))


def look_at_all(world: World) -> Result[list[Classroom]]:
    """For the server's owner. The last used come first."""
    return Result(sorted(world.store.classrooms_of(None), key=lambda each: -each.updated))


def rename(world: World, id: str, device: str, name: str) -> Result[ClassView]:
    draft = Draft(world, teaching(world, id, device))
    draft.classroom = replace(draft.classroom, name=name)
    return draft.for_teacher()


def new_key(world: World, id: str, device: str | None) -> Result[ClassKey]:
    """Whoever came in by the old key is put out with it."""
    classroom, key = teaching(world, id, device), codes.new_key()
    after = replace(classroom, key=codes.hashed(key), teachers=(device,) if device else ())
    return Result({"id": id, "key": key}, classroom_changes(world, classroom, after))


def restore(world: World, typed: str, device: str) -> Result[str]:
    key = codes.read_key(typed)
    if not (classroom := world.store.classroom_with_key(codes.hashed(key)) if key else None):
        raise Refusal("no_class_key")
    if device not in classroom.teachers:
        _require_room_for_another(world, device)
    return Result(classroom.id, classroom_changes(world, classroom, classroom.with_teacher(device)))


def sign_out(world: World, id: str, device: str) -> Result[None]:
    classroom = teaching(world, id, device)
    left = replace(classroom, teachers=tuple(t for t in classroom.teachers if t != device))
    return Result(None, classroom_changes(world, classroom, left))
