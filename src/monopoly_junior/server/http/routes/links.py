"""Private routes for links that other devices follow, and for letting those devices in."""

import asyncio

from fastapi import APIRouter, Request, Response

from monopoly_junior.language import command_line
from monopoly_junior.rooms.commands import joining
from monopoly_junior.rooms.messages import Link
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.http import bodies
from monopoly_junior.server.http.answers import REFUSALS, answer
from monopoly_junior.server.http.context import device, services, spend, worker
from monopoly_junior.server.http.own_browser import is_own_browser
from monopoly_junior.web.qr import qr_rows

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


async def link_to(request: Request, fragment: str) -> Link:
    server = services(request)
    public = server.settings.public_url
    networks = [] if public else await server.sharing.networks()
    ours = [network["address"] for network in networks] or ["127.0.0.1"]
    # The address by which another device came is one that is known to work.
    came_to = request.scope["server"][0]
    base = public or f"http://{came_to if came_to in ours else ours[0]}:{server.port}"
    url = f"{base}/#{fragment}"
    # It takes as long as ten actions, and for a class link far longer.
    squares = await asyncio.to_thread(qr_rows, url)
    link: Link = {"link": url, "qr": squares, "fragment": fragment, "reach": "none"}
    if public:
        link["reach"] = "internet"
    elif server.sharing.on:
        link["reach"] = "home" if networks else "no-network"
    if is_own_browser(server, request.scope):
        link["networks"] = networks
    return link


@router.post("/link")
async def make_link(request: Request, body: bodies.Fragment) -> Response:
    spend(request, services(request).quotas.knocks)
    return answer(await link_to(request, body.fragment))


@router.post("/games/{id}/invite")
async def invite(request: Request, id: str) -> Response:
    spend(request, services(request).quotas.chores)
    code = await worker(request).run(joining.invite, id, device(request))
    return answer({"code": code, **await link_to(request, f"join={code}")})


@router.post("/sharing")
async def switch_sharing(request: Request, body: bodies.Share) -> Response:
    if not is_own_browser(services(request), request.scope):
        raise Refusal("own_browser_only")
    await services(request).sharing.switch(body.on, body.address)
    return answer(await link_to(request, body.fragment))


@router.post("/command")
async def tell_command(request: Request) -> Response:
    """A path on this machine may hold its owner's name, which others need not learn."""
    if is_own_browser(services(request), request.scope):
        return answer({"command": command_line.how_to_type(anywhere=True)})
    return answer({"command": f"./{command_line.NAME}"})
