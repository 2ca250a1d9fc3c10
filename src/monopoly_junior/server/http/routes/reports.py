"""Private routes for reports: on a household's child, and on a whole class."""

from fastapi import APIRouter, Request, Response

from monopoly_junior.rooms import reports
from monopoly_junior.rooms.classrooms import access
from monopoly_junior.server.encoding import encode
from monopoly_junior.server.http.answers import REFUSALS, answer
from monopoly_junior.server.http.context import device, services, spend, worker
from monopoly_junior.server.http.report_bodies import Weeks

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


@router.post("/profiles/{profile}/report")
async def report_on_child(request: Request, profile: str, body: Weeks) -> Response:
    spend(request, services(request).quotas.chores)
    run, who = worker(request).run, device(request)
    return answer(await run(reports.own_child, who, profile, body.edges))


@router.post("/classes/{id}/report")
async def report_on_class(request: Request, id: str, body: Weeks) -> Response:
    spend(request, services(request).quotas.chores)
    reports.check_edges(body.edges)
    run, who = worker(request).run, device(request)
    classroom = await run(access.look_as_teacher, id, who)
    children = []
    for pupil in classroom.roster.profiles:
        # However many teachers ask at once, a move waits for one child's report at most.
        async with services(request).turn_to_work:
            child = await run(reports.pupil, id, who, pupil.id, body.edges)
        if child:
            children.append(encode(child))
    whole = b'{"name":%b,"children":[%b]}' % (encode(classroom.name), b",".join(children))
    return Response(whole, media_type="application/json")
