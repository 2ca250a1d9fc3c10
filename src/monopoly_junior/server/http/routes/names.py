"""The private route that reads a list of first names. It keeps nothing."""

import asyncio

from fastapi import APIRouter, Request, Response

from monopoly_junior.language.errors import at
from monopoly_junior.reading.names.reader import read_names
from monopoly_junior.rooms.messages.names import NameList
from monopoly_junior.server.http import bodies
from monopoly_junior.server.http.answers import REFUSALS, answer
from monopoly_junior.server.http.context import services, spend

router = APIRouter(prefix="/api/private", tags=["private"], responses=REFUSALS)


@router.post("/names")
async def read_list(request: Request, upload: bodies.Upload) -> Response:
    """What was typed or pasted comes as a file with no name."""
    spend(request, services(request).quotas.chores)
    content = upload.content()
    with at("file", file=upload.name) if upload.name else at("typed_list"):
        async with services(request).turn_with_files:
            found = await asyncio.to_thread(read_names, content)
    told: NameList = {
        "readings": [
            {"kind": each.kind, "heading": each.heading, "names": each.names}
            for each in found.readings
        ],
        "sure": found.sure,
        "left_out": found.left_out,
    }
    return answer(told)
