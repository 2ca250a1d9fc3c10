"""Private routes that save a device's games to a file, and open such a file or a record."""

import asyncio
import time
from typing import Any

from fastapi import APIRouter, Request, Response

from monopoly_junior.reading import checks
from monopoly_junior.rooms import backup
from monopoly_junior.rooms.commands import moving
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.http import bodies
from monopoly_junior.server.http.answers import REFUSALS, answer
from monopoly_junior.server.http.context import device, services, spend, worker
from monopoly_junior.server.http.routes.games import room_for

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


@router.post("/backup")
async def save_everything(request: Request, preferences: dict[str, Any]) -> Response:
    spend(request, services(request).quotas.files)
    rooms = []
    # One at a time, so that other games' moves come in between.
    for game in await worker(request).run(moving.games_to_save, device(request)):
        try:
            rooms.append(await room_for(request, game))
        except Refusal as refusal:
            if refusal.cause != "no_game":
                raise
    profiles = await worker(request).run(moving.profiles_to_save, device(request))
    attempts = []
    for profile in profiles:
        attempts += await worker(request).run(moving.attempts_to_save, device(request), profile.id)
    async with services(request).turn_with_files:
        text = await asyncio.to_thread(
            backup.to_text, rooms, checks.shallow(preferences), profiles, attempts
        )
    return Response(text, media_type="application/json")


@router.post("/open")
async def open_games(request: Request, upload: bodies.Upload) -> Response:
    spend(request, services(request).quotas.files)
    async with services(request).turn_with_files:
        file = upload.name, upload.content()
        contents = await asyncio.to_thread(backup.read, *file, time.time(), backup.Limits())
        # A part at a time, so that other games' moves come in between.
        run, who, parts = worker(request).run, device(request), contents.in_parts()
        opened = await run(moving.take_in, who, next(parts))
        for part in parts:
            more = await run(moving.take_in, who, part)
            opened["games"] = [*more["games"], *opened["games"]]
            opened["added"] += more["added"]
    return answer(opened)
