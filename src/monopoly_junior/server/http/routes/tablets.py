"""Private routes for a class's tablets. Codes travel in bodies, not URLs."""

from collections.abc import Callable
from functools import partial

from fastapi import APIRouter, Request, Response

from monopoly_junior.rooms.classrooms import groups, lessons, tablets
from monopoly_junior.rooms.commands.basis import Answer, Result, World
from monopoly_junior.server.http import bodies, class_bodies
from monopoly_junior.server.http.answers import REFUSALS, answer
from monopoly_junior.server.http.context import device, guess, services, spend, worker

router = APIRouter(prefix="/api/private/tablet", tags=["private"], responses=REFUSALS)


async def _by_code(
    request: Request, command: Callable[[World, str, str], Result[Answer]], code: str
) -> Answer:
    """A child who types wrong codes must not shut out the school's tablets that are in already."""
    run, who = worker(request).run, device(request)
    if await run(tablets.is_known, code, who):
        return await run(command, code, who)
    return await guess(request, services(request).quotas.guesses, lambda: run(command, code, who))


@router.post("/look")
async def look_into_class(request: Request, body: bodies.Code) -> Response:
    return answer(await _by_code(request, tablets.look, body.code))


@router.post("/knock")
async def knock_at_class(request: Request, body: bodies.Code) -> Response:
    spend(request, services(request).quotas.knocks)
    return answer(await _by_code(request, tablets.knock, body.code))


@router.post("/leave")
async def leave_class(request: Request, body: bodies.Code) -> Response:
    return answer(await _by_code(request, tablets.leave, body.code))


@router.post("/group")
async def pick_faces(request: Request, body: class_bodies.OwnGroup) -> Response:
    spend(request, services(request).quotas.chores)
    return answer(await _by_code(request, partial(groups.pick, pupils=body.pupils), body.code))


@router.post("/play")
async def play_lesson(request: Request, body: class_bodies.Play) -> Response:
    spend(request, services(request).quotas.games)
    begin = partial(lessons.begin, youngest=body.youngest)
    return answer({"id": await _by_code(request, begin, body.code)})
