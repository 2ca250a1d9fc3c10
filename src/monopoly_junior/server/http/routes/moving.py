"""Private routes that save a device's games to a file, and open such a file or a record."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import ValidationError

from monopoly_junior.reading import checks
from monopoly_junior.rooms import backup
from monopoly_junior.rooms.commands import moving
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.shelf import parks
from monopoly_junior.server.http import bodies, pieces
from monopoly_junior.server.http.answers import REFUSALS, answer
from monopoly_junior.server.http.context import device, services, spend, worker
from monopoly_junior.server.http.long_answers import LongAnswer

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)
# More than a file's name can hold. Parsing millions of values would hold up every game.
_MOST_COMMAS = 400


@router.post("/backup")
async def save_everything(request: Request, preferences: dict[str, Any]) -> Response:
    spend(request, services(request).quotas.files)
    run, who = worker(request).run, device(request)
    games, shelf, attempts = [], [], []
    # One at a time, so that other games' moves come in between.
    for game in await run(moving.games_to_save, who):
        with _unless_deleted():
            games.append(await run(moving.game_to_save, game, who))
    for park in await run(parks.look_at_all, who):
        with _unless_deleted():
            shelf.append(await run(parks.look_with_pictures, who, park.id))
    profiles = await run(moving.profiles_to_save, who)
    for profile in profiles:
        attempts += await run(moving.attempts_to_save, who, profile.id)
    contents = backup.of(games, checks.shallow(preferences), profiles, attempts, shelf)
    household = await run(moving.household_id, who)
    async with services(request).turn_with_files:
        file = await asyncio.to_thread(
            lambda: backup.to_parts(moving.openable(contents, household))
        )
    return LongAnswer(services(request), who, pieces.file(file))


@contextmanager
def _unless_deleted() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.cause not in ("no_game", "no_park"):
            raise


def _unwrapped(body: bytes) -> tuple[str, bytes]:
    """A page of the last release, which may still be open, wraps the file and its name in JSON."""
    if body.count(b",") > _MOST_COMMAS:
        raise Refusal("bad_request")
    try:
        upload = bodies.Upload.model_validate_json(body)
    except ValidationError:
        raise Refusal("bad_request") from None
    return upload.name, upload.content()


@router.post("/open")
async def open_games(
    request: Request, name: Annotated[str | None, Query(max_length=300)] = None
) -> Response:
    """The body is the file itself, which may be too large to be worth wrapping in JSON."""
    spend(request, services(request).quotas.files)
    async with services(request).turn_with_files:
        body = request.scope["body"]
        if name is None:
            name, body = await asyncio.to_thread(_unwrapped, body)
        contents = await asyncio.to_thread(backup.read, name, body, time.time(), backup.Limits())
        taken = await worker(request).run(moving.taken_ids, device(request))
        contents = await asyncio.to_thread(contents.with_free_ids, taken)
        await worker(request).run(moving.require_room, device(request), contents)
        # A part at a time, so that other games' moves come in between.
        run, who, parts = worker(request).run, device(request), contents.in_parts()
        opened = await run(moving.take_in, who, next(parts))
        for part in parts:
            more = await run(moving.take_in, who, part)
            opened["games"] = [*more["games"], *opened["games"]]
            opened["added"] += more["added"]
            opened["parks"] += more["parks"]
    return answer(opened)
