"""Private routes for profiles: a host's own, and those that a guest may pick in a game."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from monopoly_junior.rooms.commands import forgetting, profiles
from monopoly_junior.rooms.profile_documents import pick_from_json
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.http import bodies
from monopoly_junior.server.http.answers import REFUSALS, answer, done
from monopoly_junior.server.http.context import device, services, spend, worker

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


@router.get("/profiles")
async def list_profiles(request: Request) -> Response:
    return answer(await worker(request).run(profiles.list_own, device(request)))


@router.post("/profiles")
async def save_profile(request: Request, body: bodies.ProfilePick) -> Response:
    spend(request, services(request).quotas.chores)
    pick = pick_from_json(body.model_dump())
    return answer(await worker(request).run(profiles.save, device(request), pick))


@router.delete("/profiles/{profile}")
async def delete_profile(request: Request, profile: str) -> Response:
    spend(request, services(request).quotas.chores)
    run, who = worker(request).run, device(request)
    for game in await run(forgetting.games_to_clear, who, profile):
        # It may have been deleted meanwhile. Whatever is left, the last command clears or refuses.
        with suppress(Refusal):
            await run(forgetting.clear_game, game, who, profile)
    await run(forgetting.delete_profile, who, profile)
    return done()


@router.get("/games/{id}/profiles")
async def list_profiles_on_offer(request: Request, id: str) -> Response:
    return answer(await worker(request).run(profiles.list_for_game, id, device(request)))


@router.post("/games/{id}/profile")
async def set_profile(request: Request, id: str, body: bodies.SeatProfile) -> Response:
    spend(request, services(request).quotas.chores)
    pick = pick_from_json(body.profile.model_dump()) if body.profile else None
    await worker(request).run(profiles.set_profile, id, device(request), body.seat, pick)
    return done()


@router.post("/games/{id}/meet")
async def meet_tip(request: Request, id: str, body: bodies.Tip) -> Response:
    await worker(request).run(profiles.meet, id, device(request), body.seat, body.tip)
    return done()
