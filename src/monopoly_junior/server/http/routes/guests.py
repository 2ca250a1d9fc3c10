"""Private routes for joining and handing seats over. Codes travel in bodies, not URLs."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Request, Response

from monopoly_junior.rooms.commands import hosting, joining, seats
from monopoly_junior.server.http import bodies
from monopoly_junior.server.http.answers import REFUSALS, answer, done
from monopoly_junior.server.http.context import device, guess, services, spend, worker

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


async def _guess(request: Request, attempt: Callable[[], Awaitable[object]]) -> Response:
    return answer(await guess(request, services(request).quotas.guesses, attempt))


@router.post("/doorstep")
async def look_in(request: Request, body: bodies.Code) -> Response:
    run, who = worker(request).run, device(request)
    return await _guess(request, lambda: run(joining.doorstep, body.code, who))


@router.post("/knock")
async def knock(request: Request, body: bodies.Knock) -> Response:
    spend(request, services(request).quotas.knocks)
    run, who = worker(request).run, device(request)
    if car := body.car:
        return await _guess(request, lambda: run(joining.knock_for_car, body.code, who, car))
    return await _guess(request, lambda: run(joining.knock, body.code, who, body.seat))


@router.post("/withdraw")
async def withdraw_knock(request: Request, body: bodies.Code) -> Response:
    run, who = worker(request).run, device(request)
    return await _guess(request, lambda: run(joining.withdraw_knock, body.code, who))


@router.post("/restore")
async def restore_host(request: Request, body: bodies.Code) -> Response:
    run, who = worker(request).run, device(request)
    return await _guess(request, lambda: run(hosting.restore_host, body.code, who))


@router.post("/games/{id}/wish")
async def ask_for_seat(request: Request, id: str, body: bodies.Wish) -> Response:
    spend(request, services(request).quotas.knocks)
    await worker(request).run(joining.wish, id, device(request), body.seat)
    return done()


@router.delete("/games/{id}/wish")
async def withdraw_wish(request: Request, id: str) -> Response:
    await worker(request).run(joining.withdraw_wish, id, device(request))
    return done()


@router.post("/games/{id}/welcome")
async def answer_knock(request: Request, id: str, body: bodies.Welcome) -> Response:
    who = device(request)
    await worker(request).run(joining.answer_knock, id, who, body.guest, body.seat, body.welcome)
    return done()


@router.delete("/games/{id}/guests/{number}")
async def remove_guest(request: Request, id: str, number: int) -> Response:
    await worker(request).run(joining.remove, id, device(request), number)
    return done()


@router.post("/games/{id}/cover")
async def cover_seat(request: Request, id: str, body: bodies.Covering) -> Response:
    await worker(request).run(seats.cover, id, device(request), body.seat, body.cover)
    return done()


@router.post("/games/{id}/free")
async def free_seat(request: Request, id: str, body: bodies.OneSeat) -> Response:
    await worker(request).run(seats.free, id, device(request), body.seat)
    return done()
