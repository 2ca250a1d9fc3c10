"""Private routes for counting levels, the banker, and a class's last round."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import Field

from monopoly_junior.server import counting, joining, play
from monopoly_junior.server.answers import answer, done
from monopoly_junior.server.people import Level, People
from monopoly_junior.server.routes import shapes
from monopoly_junior.server.routes.context import desk, device
from monopoly_junior.server.store.practice import Exercise, Skill

router = APIRouter(prefix="/api/private/games/{id}", tags=["private"], responses=shapes.REFUSALS)


class NewLevel(shapes.Body):
    seat: shapes.SeatNumber
    level: Level


class NewBanker(shapes.Body):
    seat: shapes.SeatNumber | None


class Finished(shapes.Body):
    skill: Skill
    step: shapes.Count
    seat: shapes.SeatNumber
    helped: bool
    notes: Annotated[list[int], Field(max_length=200)] | None = None


@router.post("/level")
async def set_level(request: Request, id: str, body: NewLevel) -> Response:
    await desk(request).run(counting.set_level, id, device(request), body.seat, body.level)
    return done()


@router.post("/banker")
async def set_banker(request: Request, id: str, body: NewBanker) -> Response:
    def appointed(people: People) -> People:
        return replace(people, banker=body.seat).checked()

    await desk(request).run(joining.arrange, id, device(request), appointed)
    return done()


@router.get("/payments/{number}")
async def get_payment(request: Request, id: str, number: Annotated[int, Path(ge=0)]) -> Response:
    return answer(await desk(request).run(counting.look_at_payment, id, device(request), number))


@router.post("/practice")
async def finish_exercise(request: Request, id: str, body: Finished) -> Response:
    exercise = Exercise(body.skill, body.step, body.seat, body.helped)
    await desk(request).run(counting.finish_exercise, id, device(request), exercise, body.notes)
    return done()


@router.post("/last-round")
async def call_last_round(request: Request, id: str) -> Response:
    await desk(request).run(play.call_last_round, id, device(request))
    return done()
