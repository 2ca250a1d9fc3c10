"""The client's files, as the server hands them out."""

import gzip
from functools import cache

from monopoly_junior.web import files as client

MEDIA_TYPES = {
    "js": "text/javascript",
    "css": "text/css",
    "json": "application/json",
    "toml": "text/plain",
    "txt": "text/plain",
    "ttf": "font/ttf",
    "svg": "image/svg+xml",
    "png": "image/png",
}


@cache
def files() -> dict[str, bytes]:
    scripts = client.reached_from("js/main.js", client.read_code("js/**/*.js"), later=True)
    return client.shared_files() | scripts


@cache
def build() -> str:
    return client.name_for(files())


@cache
def page() -> str:
    return client.page(build(), client.reached_from("js/main.js", files()))


@cache
def compressed(content: bytes) -> bytes:
    return gzip.compress(content)
