"""The page and its files."""

from fastapi import APIRouter, Request, Response

from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.http import assets
from monopoly_junior.web import files

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def get_page(request: Request) -> Response:
    return _sent(request, assets.page().encode(), "text/html", {})


@router.get("/manifest.json")
async def get_manifest() -> Response:
    return Response(files.manifest(assets.build()), media_type="application/manifest+json")


@router.get("/static/{build}/{name:path}")
async def get_file(request: Request, build: str, name: str) -> Response:
    if build != assets.build() or name not in assets.files():
        raise Refusal("not_found")
    media_type = assets.MEDIA_TYPES[name.rpartition(".")[2]]
    lasting = {"cache-control": "max-age=31536000, immutable"}
    return _sent(request, assets.files()[name], media_type, lasting)


def _sent(request: Request, content: bytes, media_type: str, headers: dict[str, str]) -> Response:
    headers = headers | {"vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers["content-encoding"] = "gzip"
        content = assets.compressed(content)
    return Response(content, 200, headers, media_type)
