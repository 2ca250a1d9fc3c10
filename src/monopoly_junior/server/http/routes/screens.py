"""Private routes for the first screen and for a game's screen."""

import json
import time
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from monopoly_junior.reading import checks
from monopoly_junior.rooms import summary, views, watching
from monopoly_junior.rooms.classrooms import lessons
from monopoly_junior.rooms.commands import looking, play, playing_on, tidying
from monopoly_junior.rooms.shelf import parks
from monopoly_junior.server.http import bodies, pieces
from monopoly_junior.server.http.answers import REFUSALS, answer, done
from monopoly_junior.server.http.context import device, services, spend, worker
from monopoly_junior.server.http.long_answers import LongAnswer
from monopoly_junior.server.worker import Job

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


@router.get("/preferences")
async def get_preferences(request: Request) -> Response:
    who = device(request)
    if services(request).settings.idle_days:
        # Every visit asks for these. They are given even if nothing can be written just now.
        worker(request).submit(Job(lambda world: parks.renew(world, who), (), lambda outcome: None))
    text = await worker(request).run(looking.load_preferences, who)
    return Response(text, media_type="application/json")


@router.put("/preferences")
async def put_preferences(request: Request, body: dict[str, Any]) -> Response:
    spend(request, services(request).quotas.chores)
    text = json.dumps(checks.shallow(body), separators=(",", ":"))
    await worker(request).run(looking.save_preferences, device(request), text)
    return done()


@router.get("/games")
async def list_games(request: Request) -> Response:
    return answer(await worker(request).run(looking.list_games, device(request)))


@router.delete("/games/{id}")
async def delete_game(request: Request, id: str) -> Response:
    await worker(request).run(tidying.delete, id, device(request))
    return done()


@router.get("/games/{id}/scene")
async def get_scene(
    request: Request, id: str, recap: bool = False, resume: bool = False
) -> Response:
    room, household, who = await worker(request).run(looking.look, id, device(request))
    people = views.people(room, household, who, services(request).hub.connected(id))
    return answer(views.scene(room, people, time.time(), recap, resume))


@router.get("/games/{id}/reel")
async def get_reel(request: Request, id: str, version: Annotated[int, Query(ge=0)]) -> Response:
    found = await worker(request).run(looking.look, id, device(request))
    work = watching.reel(found, version, time.time())
    return LongAnswer(services(request), id, pieces.outcome(work))


@router.get("/games/{id}/summary")
async def get_summary(request: Request, id: str) -> Response:
    room, household, _ = await worker(request).run(looking.look, id, device(request))
    work = summary.summing_up(room, household.roster)
    return LongAnswer(services(request), id, pieces.outcome(work))


@router.post("/games/{id}/again")
async def play_again(request: Request, id: str, body: bodies.Again) -> Response:
    spend(request, services(request).quotas.games)
    run, who = worker(request).run, device(request)
    return answer({"id": await run(lessons.again, id, who, body.latest)})


@router.post("/games/{id}/play-on")
async def play_on(request: Request, id: str, body: bodies.PlayOn) -> Response:
    spend(request, services(request).quotas.games)
    run, who = worker(request).run, device(request)
    return answer({"id": await run(playing_on.play_on, id, who, body.version, body.key)})


@router.post("/games/{id}/follow")
async def follow_host(request: Request, id: str) -> Response:
    return answer({"id": await worker(request).run(play.follow_host, id, device(request))})


@router.post("/games/{id}/resume")
async def resume_game(request: Request, id: str) -> Response:
    await worker(request).run(play.resume, id, device(request))
    return done()
