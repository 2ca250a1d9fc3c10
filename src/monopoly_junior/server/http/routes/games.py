"""The public routes, which every later release keeps."""

from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Request, Response

from monopoly_junior.engine.rules.actions import Close, action_from_json
from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.rooms import messages, views
from monopoly_junior.rooms.commands import looking, moving, play
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room
from monopoly_junior.server.http import bodies, large_bodies, pieces
from monopoly_junior.server.http.answers import REFUSALS, answer, described, explain
from monopoly_junior.server.http.context import device, services, spend, worker
from monopoly_junior.server.http.guard import languages_of
from monopoly_junior.server.http.long_answers import LongAnswer
from monopoly_junior.server.worker import Worker

router = APIRouter(tags=["public"], responses=REFUSALS, route_class=large_bodies.LargeRoute)
_Key = Annotated[
    str | None, Header(description="Sent again, it gives the same game instead of another.")
]


async def room_for(request: Request, game: str) -> Room:
    return (await worker(request).run(looking.look, game, device(request))).room


async def take_action(
    worker: Worker, game: str, device: str, version: int | None, action: dict[str, Any]
) -> Response:
    move = action_from_json(action)
    if version is None and not isinstance(move, Close):
        raise MalformedInput("missing_key", key="version")
    played = await worker.answer(lambda w: play.act(w, game, device, version, move), (game,))
    return answer(views.game_with_events(played.room, played.events))


@router.post("/api/games/{id}/actions", response_model=described(messages.GameWithEvents))
async def act(request: Request, id: str, move: bodies.Move) -> Response:
    return await take_action(worker(request), id, device(request), move.version, move.action)


@router.post("/api/games", status_code=201, response_model=described(messages.Game))
async def start_game(
    request: Request, new: bodies.NewGame, idempotency_key: _Key = None
) -> Response:
    spend(request, services(request).quotas.games)
    given = new.model_dump(exclude={"edition"}) | {"edition": new.edition}
    plan = await large_bodies.read(request, play.plan_from_json, given)
    room = await worker(request).run(play.start, device(request), plan, idempotency_key)
    return answer(views.game(room), 201)


@router.get("/api/games/{id}", response_model=described(messages.Game))
async def get_game(request: Request, id: str) -> Response:
    return answer(views.game(await room_for(request, id)))


@router.get("/api/games/{id}/events", response_model=described(messages.GameWithEvents))
async def get_events(request: Request, id: str, since: Annotated[int, Query(ge=0)] = 0) -> Response:
    room = await room_for(request, id)
    return LongAnswer(services(request), id, pieces.game_with_events(room, since))


@router.get("/api/games/{id}/record")
async def get_record(request: Request, id: str) -> Response:
    room, pictures = await worker(request).run(moving.game_to_save, id, device(request))
    if room.status != "over":
        raise Refusal("not_over")
    headers = {"content-disposition": f'attachment; filename="monopoly-junior-{id}.json"'}
    return LongAnswer(services(request), id, pieces.record(room, pictures), headers)


@router.get("/healthz")
async def check_health(request: Request) -> Response:
    """200 if a move could be stored now."""
    process = {"process": services(request).process}
    try:
        await worker(request).run(looking.try_writing)
    except Refusal as refusal:
        return answer(explain(refusal, languages_of(request.scope)) | process, 503)
    return answer({"status": "ok"} | process)
