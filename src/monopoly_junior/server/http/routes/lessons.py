"""Private routes for a lesson under way: its news, and the teacher's say over its time."""

import asyncio

from fastapi import APIRouter, Request, Response

from monopoly_junior.rooms.classrooms import directing, tablets
from monopoly_junior.rooms.messages.classes import ClassView
from monopoly_junior.server.http import lesson_bodies as bodies
from monopoly_junior.server.http.answers import REFUSALS, answer, done
from monopoly_junior.server.http.connections import when_ending
from monopoly_junior.server.http.context import device, guess, services, worker
from monopoly_junior.server.live.activities import Said
from monopoly_junior.server.live.lessons import Held

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


def _held(request: Request, seen: str | None) -> Held:
    held = Held(device(request), seen)
    when_ending(request.scope, held.end)
    return held


async def passed_on(request: Request, view: ClassView) -> Response:
    """The answer to a change for the whole class, once each game under way has it."""
    games = filter(None, (tablet["game"] for tablet in view["tablets"]))
    await asyncio.gather(*(worker(request).run(directing.pass_on, view["id"], g) for g in games))
    return answer(view)


@router.post("/tablet/news")
async def news_for_tablet(request: Request, body: bodies.TabletListening) -> Response:
    run, who = worker(request).run, device(request)
    if not await run(tablets.is_known, body.code, who):
        guesses = services(request).quotas.guesses
        await guess(request, guesses, lambda: run(tablets.look, body.code, who))
    said, held = Said(**body.report.model_dump()), _held(request, body.seen)
    return answer(await services(request).lessons.for_tablet(body.code, said, held))


@router.post("/tablet/doing")
async def report(request: Request, body: bodies.TabletReport) -> Response:
    said = Said(**body.report.model_dump())
    await services(request).lessons.report(body.code, device(request), said)
    return done()


@router.post("/classes/{id}/news")
async def news_for_grid(request: Request, id: str, body: bodies.GridListening) -> Response:
    held = _held(request, body.seen)
    return answer(await services(request).lessons.for_grid(id, held))


@router.post("/classes/{id}/pause")
async def pause(request: Request, id: str, body: bodies.Switch) -> Response:
    return answer(await worker(request).run(directing.pause, id, device(request), body.on))


@router.post("/classes/{id}/last-round")
async def call_last_round(request: Request, id: str, body: bodies.Switch) -> Response:
    view = await worker(request).run(directing.last_round, id, device(request), body.on)
    return await passed_on(request, view)


@router.post("/classes/{id}/end")
async def set_end(request: Request, id: str, body: bodies.EndTime) -> Response:
    view = await worker(request).run(directing.end_in, id, device(request), body.minutes)
    return await passed_on(request, view)
