"""The private route on which robots try a park. It keeps nothing."""

from fastapi import APIRouter, Request, Response

from monopoly_junior.rooms.trials import playing_batch
from monopoly_junior.server.http.answers import REFUSALS, answer
from monopoly_junior.server.http.context import services, spend
from monopoly_junior.server.http.trial_bodies import Trial
from monopoly_junior.server.turns import in_turns

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


@router.post("/trial")
async def try_park(request: Request, body: Trial) -> Response:
    spend(request, services(request).quotas.trials)
    work = playing_batch(body.edition, body.players, body.first, body.rules)
    return answer(await in_turns(work, services(request).turn_to_try))
