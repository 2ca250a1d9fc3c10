"""Private routes for a device's shelf of parks, and for pictures."""

from fastapi import APIRouter, Request, Response

from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.rooms.shelf import holding, parks, parts, views
from monopoly_junior.server.http import bodies, large_bodies, pieces
from monopoly_junior.server.http.answers import REFUSALS, answer, catalogue_for, done
from monopoly_junior.server.http.context import device, services, spend, worker
from monopoly_junior.server.http.guard import languages_of
from monopoly_junior.server.http.long_answers import LongAnswer
from monopoly_junior.server.http.park_bodies import ParkSave

router = APIRouter(
    prefix="/api/private", tags=["private"], responses=REFUSALS, route_class=large_bodies.LargeRoute
)


def _words(request: Request) -> Catalogue:
    return catalogue_for(languages_of(request.scope))


@router.get("/park-kit")
async def get_kit() -> Response:
    return answer(views.kit())


@router.get("/parks")
async def list_parks(request: Request) -> Response:
    shelf, words = await worker(request).run(parks.look_at_all, device(request)), _words(request)
    told = pieces.one_by_one(views.park(park, words) for park in shelf)
    return LongAnswer(services(request), device(request), told)


@router.post("/parks/open")
async def open_park(request: Request, upload: bodies.Upload) -> Response:
    """Takes a file's bytes, so that one reader deals with every way of saving it."""
    spend(request, services(request).quotas.chores)
    parcel = await large_bodies.read(
        request, lambda: parks.parcel_from_file(upload.name, upload.content())
    )
    park = await worker(request).run(parks.open_file, device(request), parcel)
    return answer(views.park(park, _words(request)))


@router.get("/parks/{id}")
async def get_park(request: Request, id: str) -> Response:
    park = await worker(request).run(parks.look, device(request), id)
    return answer(views.park(park, _words(request)))


@router.put("/parks/{id}")
async def save_park(request: Request, id: str, body: ParkSave) -> Response:
    spend(request, services(request).quotas.edits)
    read = parks.parcel_from_json
    parcel = await large_bodies.read(request, read, id, body.edition, body.pictures)
    saved = await worker(request).run(parks.save, device(request), body.revision, parcel)
    return answer(views.saved(saved, _words(request)))


@router.delete("/parks/{id}")
async def delete_park(request: Request, id: str) -> Response:
    await worker(request).run(parks.delete, device(request), id)
    return done()


@router.get("/parks/{id}/file")
async def get_park_file(request: Request, id: str) -> Response:
    parcel = await worker(request).run(parks.look_with_pictures, device(request), id)
    file = parts.park_file(parcel.edition, parcel.pictures)
    return LongAnswer(services(request), device(request), pieces.file(file))


@router.get("/pictures/{id}")
async def get_picture(request: Request, id: str) -> Response:
    """Like every answer it is `no-store`, so no photo stays in a borrowed tablet's cache."""
    text = await worker(request).run(holding.look_at_picture, device(request), id)
    return Response(text, media_type="application/json")
