"""Private routes for inviting, joining and handing seats over. Codes travel in bodies, not URLs."""

from collections.abc import Awaitable, Callable
from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from monopoly_junior.server import addresses, joining, wire
from monopoly_junior.server.answers import answer, done
from monopoly_junior.server.people import Cover, People
from monopoly_junior.server.refusal import Refusal
from monopoly_junior.server.routes import shapes
from monopoly_junior.server.routes.context import address, desk, device, services

router = APIRouter(prefix="/api/private", tags=["private"], responses=shapes.REFUSALS)


class Code(shapes.Body):
    code: Annotated[str, Field(max_length=100)]


class Wish(shapes.Body):
    seat: shapes.SeatNumber | None


class Knock(Code, Wish):
    pass


class Welcome(shapes.Body):
    guest: shapes.Count
    welcome: bool


class Covering(shapes.Body):
    seat: shapes.SeatNumber
    cover: Cover | None


class Fragment(shapes.Body):
    fragment: Annotated[str, Field(pattern=r"^[A-Za-z0-9=_-]+$", max_length=2000)]


def _link(request: Request, fragment: str) -> wire.Json:
    settings, port = services(request).settings, services(request).port
    base = addresses.shared_url(settings, port)
    link = f"{base or addresses.local_url(port)}/#{fragment}"
    squares = ["".join(map(str, row)) for row in segno.make_qr(link, error="l").matrix]
    reach = "internet" if settings.public_url else "home" if base else "none"
    return {"link": link, "qr": squares, "reach": reach}


async def _guess(request: Request, attempt: Callable[[], Awaitable[object]]) -> Response:
    """Only a wrong guess counts, but it is paid for first, so that a burst cannot outrun it."""
    guesses, who = services(request).limits.guesses, address(request)
    guesses.spend(who)
    try:
        found = await attempt()
    except Refusal as refusal:
        if refusal.cause not in ("no_code", "no_link"):
            guesses.refund(who)
        raise
    guesses.refund(who)
    return answer(found)


async def _arrange(request: Request, game: str, how: Callable[[People], People]) -> Response:
    await desk(request).run(joining.arrange, game, device(request), how)
    return done()


@router.post("/link")
async def make_link(request: Request, body: Fragment) -> Response:
    services(request).limits.knocks.spend(address(request))
    return answer(_link(request, body.fragment))


@router.post("/games/{id}/invite")
async def invite(request: Request, id: str) -> Response:
    services(request).limits.chores.spend(address(request))
    code = await desk(request).run(joining.invite, id, device(request))
    return answer({"code": code, **_link(request, f"join={code}")})


@router.post("/doorstep")
async def look_in(request: Request, body: Code) -> Response:
    who = device(request)
    return await _guess(request, lambda: desk(request).run(joining.doorstep, body.code, who))


@router.post("/knock")
async def knock(request: Request, body: Knock) -> Response:
    services(request).limits.knocks.spend(address(request))
    run, who = desk(request).run, device(request)
    return await _guess(request, lambda: run(joining.knock, body.code, who, body.seat))


@router.post("/restore")
async def restore_host(request: Request, body: Code) -> Response:
    who = device(request)
    return await _guess(request, lambda: desk(request).run(joining.restore_host, body.code, who))


@router.post("/games/{id}/wish")
async def ask_for_seat(request: Request, id: str, body: Wish) -> Response:
    services(request).limits.knocks.spend(address(request))
    await desk(request).run(joining.ask_for_seat, id, device(request), body.seat)
    return done()


@router.post("/games/{id}/welcome")
async def answer_knock(request: Request, id: str, body: Welcome) -> Response:
    return await _arrange(request, id, lambda people: people.answered(body.guest, body.welcome))


@router.delete("/games/{id}/guests/{number}")
async def remove_guest(request: Request, id: str, number: int) -> Response:
    return await _arrange(request, id, lambda people: people.without(number))


@router.post("/games/{id}/cover")
async def cover_seat(request: Request, id: str, body: Covering) -> Response:
    return await _arrange(request, id, lambda people: people.covered(body.seat, body.cover))
