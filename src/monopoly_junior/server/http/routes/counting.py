"""Private routes for counting: levels, the banker, notes, and a class's last round."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from monopoly_junior.rooms.commands import counting, play, seats
from monopoly_junior.rooms.questions import Report
from monopoly_junior.server.http import bodies
from monopoly_junior.server.http.answers import REFUSALS, answer, done
from monopoly_junior.server.http.context import device, worker

router = APIRouter(prefix="/api/private/games/{id}", tags=["private"], responses=REFUSALS)


@router.post("/level")
async def set_level(request: Request, id: str, body: bodies.NewLevel) -> Response:
    await worker(request).run(seats.set_level, id, device(request), body.seat, body.level)
    return done()


@router.post("/banker")
async def set_banker(request: Request, id: str, body: bodies.Wish) -> Response:
    await worker(request).run(seats.set_banker, id, device(request), body.seat)
    return done()


@router.get("/wallets")
async def get_wallets(request: Request, id: str, payments: Annotated[int, Query(ge=0)]) -> Response:
    who = device(request)
    return answer(await worker(request).run(counting.look_at_wallets, id, who, payments))


@router.get("/payments/{number}")
async def get_payment(request: Request, id: str, number: Annotated[int, Path(ge=0)]) -> Response:
    return answer(await worker(request).run(counting.look_at_payment, id, device(request), number))


@router.post("/practice")
async def report_exercise(request: Request, id: str, body: bodies.Finished) -> Response:
    report = Report(**body.model_dump())
    await worker(request).run(counting.report_exercise, id, device(request), report)
    return done()


@router.post("/last-round")
async def call_last_round(request: Request, id: str) -> Response:
    await worker(request).run(play.call_last_round, id, device(request))
    return done()
