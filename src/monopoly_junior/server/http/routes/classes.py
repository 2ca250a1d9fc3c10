"""Private routes for a class's teacher. Every one refuses anyone else with `no_class`."""

import asyncio
import time
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request, Response

from monopoly_junior.rooms.classrooms import (
    access,
    exporting,
    forgetting,
    groups,
    keeping,
    lessons,
    pupils,
    tablets,
)
from monopoly_junior.rooms.classrooms.model import Lesson
from monopoly_junior.rooms.fields import field
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.server.http import class_bodies as bodies
from monopoly_junior.server.http.answers import REFUSALS, answer, done
from monopoly_junior.server.http.context import device, guess, services, spend, worker
from monopoly_junior.server.http.long_answers import LongAnswer
from monopoly_junior.server.http.routes.lessons import passed_on
from monopoly_junior.server.http.routes.links import link_to

_Key = Annotated[str | None, Header()]


async def _pay_for_writing(request: Request) -> None:
    if request.method != "GET":
        spend(request, services(request).quotas.chores)


router = APIRouter(
    prefix="/api/private/classes",
    tags=["private"],
    responses=REFUSALS,
    dependencies=[Depends(_pay_for_writing)],
)


@router.get("")
async def list_classes(request: Request) -> Response:
    return answer(await worker(request).run(keeping.mine, device(request)))


@router.post("")
async def create_class(
    request: Request, body: bodies.NewClass, idempotency_key: _Key = None
) -> Response:
    spend(request, services(request).quotas.classes)
    given = body.model_dump()
    name = field(given, "name", pupils.checked_name)
    lesson = Lesson(**lessons.choices_from_json(given))
    entries = pupils.entries_from_json(given["pupils"], idempotency_key)
    run, who = worker(request).run, device(request)
    return answer(await run(keeping.create, who, name, lesson, entries, idempotency_key))


@router.post("/restore")
async def restore_class(request: Request, body: bodies.TypedKey) -> Response:
    run, who, keys = worker(request).run, device(request), services(request).quotas.keys
    return answer({"id": await guess(request, keys, lambda: run(keeping.restore, body.key, who))})


@router.get("/{id}")
async def look_at_class(request: Request, id: str) -> Response:
    return answer(await worker(request).run(keeping.look, id, device(request)))


@router.delete("/{id}")
async def delete_class(request: Request, id: str) -> Response:
    while await worker(request).run(forgetting.delete_some_of_class, id, device(request)):
        pass
    return done()


@router.post("/{id}/name")
async def rename_class(request: Request, id: str, body: bodies.ClassName) -> Response:
    name = field(body.model_dump(), "name", pupils.checked_name)
    return answer(await worker(request).run(keeping.rename, id, device(request), name))


@router.post("/{id}/key")
async def replace_key(request: Request, id: str) -> Response:
    return answer(await worker(request).run(keeping.new_key, id, device(request)))


@router.post("/{id}/sign-out")
async def sign_out(request: Request, id: str) -> Response:
    await worker(request).run(keeping.sign_out, id, device(request))
    return done()


@router.post("/{id}/invite")
async def invite_tablets(request: Request, id: str) -> Response:
    code = (await worker(request).run(keeping.look, id, device(request)))["code"]
    return answer({"code": code, **await link_to(request, f"tablet={code}")})


@router.post("/{id}/pupils")
async def add_pupils(
    request: Request, id: str, body: bodies.NewPupils, idempotency_key: _Key = None
) -> Response:
    entries = pupils.entries_from_json(body.model_dump()["pupils"], idempotency_key)
    return answer(await worker(request).run(pupils.add, id, device(request), entries))


@router.post("/{id}/pupils/{pupil}")
async def change_pupil(request: Request, id: str, pupil: str, body: bodies.PupilChange) -> Response:
    details = pupils.details_from_json(body.model_dump())
    return answer(await worker(request).run(pupils.change, id, device(request), pupil, details))


@router.delete("/{id}/pupils/{pupil}")
async def delete_pupil(request: Request, id: str, pupil: str) -> Response:
    return answer(await worker(request).run(forgetting.delete_pupil, id, device(request), pupil))


@router.get("/{id}/export")
async def export_class(request: Request, id: str) -> Response:
    return await _export(request, id, None)


@router.get("/{id}/pupils/{pupil}/export")
async def export_pupil(request: Request, id: str, pupil: str) -> Response:
    return await _export(request, id, pupil)


async def _export(request: Request, id: str, one: str | None) -> Response:
    """A pupil at a time, so that moves come in between, and the file is never whole in memory."""
    spend(request, services(request).quotas.files)
    run, who = worker(request).run, device(request)
    classroom = await run(access.look_as_teacher, id, who)

    async def read(pupil: Profile) -> bytes:
        async with services(request).turn_with_files:
            attempts = await run(exporting.attempts_of, id, who, pupil.id)
            return (await asyncio.to_thread(exporting.pupil_to_text, pupil, attempts)).encode()

    chosen = [classroom.pupil(one)] if one else classroom.roster.profiles
    pieces = exporting.in_pieces(classroom, (partial(read, each) for each in chosen), time.time())
    return LongAnswer(services(request), id, pieces)


@router.post("/{id}/level")
async def level_all(request: Request, id: str, body: bodies.LevelForAll) -> Response:
    details = pupils.details_from_json(body.model_dump())
    view = await worker(request).run(pupils.change_all, id, device(request), details)
    return await passed_on(request, view)


@router.post("/{id}/lesson")
async def set_lesson(request: Request, id: str, body: bodies.LessonChange) -> Response:
    choices = lessons.choices_from_json(body.model_dump())
    return answer(await worker(request).run(lessons.choose, id, device(request), choices))


@router.post("/{id}/welcome")
async def let_tablets_in(request: Request, id: str, body: bodies.TabletNumbers) -> Response:
    return answer(await worker(request).run(tablets.let_in, id, device(request), body.tablets))


@router.delete("/{id}/tablets/{number}")
async def remove_tablet(request: Request, id: str, number: int) -> Response:
    return answer(await worker(request).run(tablets.remove, id, device(request), number))


@router.post("/{id}/tablets/{number}/group")
async def set_group(request: Request, id: str, number: int, body: bodies.Group) -> Response:
    run, who = worker(request).run, device(request)
    return answer(await run(groups.arrange, id, who, number, body.pupils))


@router.post("/{id}/tablets/{number}/mend")
async def mend_tap(request: Request, id: str, number: int, body: bodies.WrongTap) -> Response:
    run, who = worker(request).run, device(request)
    return answer(await run(groups.mend, id, who, number, body.place, body.wrong, body.right))


@router.post("/{id}/ungroup")
async def clear_groups(request: Request, id: str) -> Response:
    return answer(await worker(request).run(groups.clear, id, device(request)))
