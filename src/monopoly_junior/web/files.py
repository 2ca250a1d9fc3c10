"""The client's files, the same for the server and for the site but for their Backend."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from monopoly_junior.engine.editions.rulesets import RULESETS
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.language.catalogue import catalogue, languages, lines_in
from monopoly_junior.rooms import views
from monopoly_junior.web.typeface import typeface_files

WEB = Path(__file__).parent
# Each has a folder of pictures, of styles and of words, which the first load does without.
PARTS = ("later", "town")
_IMPORT = re.compile(rb'^(?:import|export)\b[^;"]*"(\.[^"]+)";', re.MULTILINE)
# Gives how the path begins, if the rest is filled in later. In JSDoc, a dot follows the bracket.
_LATER_IMPORT = re.compile(rb'\bimport\(\s*["`](\.[^"`$?]+)[^)]*\)(?!\.[A-Z])')
_COMMENT_LINES = re.compile(rb"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)


def read(pattern: str) -> dict[str, bytes]:
    paths = sorted(WEB.glob(pattern))
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}


def read_code(pattern: str) -> dict[str, bytes]:
    """Without the comments, which are a quarter of the download. Lines keep their numbers."""
    return {
        name: _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), code)
        for name, code in read(pattern).items()
    }


def as_json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()


def shared_files() -> dict[str, bytes]:
    """Styles and pictures are each joined into one file, to save a tablet a hundred requests."""
    art: dict[str, dict[str, str]] = {bundle: {} for bundle in ("art", "rides", "everyday", *PARTS)}
    for name, text in read("art/*/*.svg").items():
        folder, stem = Path(name).parent.name, Path(name).stem
        key = f"ride-{stem}" if folder == "rides" else stem
        art.get(folder, art["art"])[key] = re.sub(r">\s+<", "><", text.decode().strip())
    names = {language: catalogue(language).say("language.name") for language in languages()}
    words = {
        f"words/{language}{part}": lines_in(language, topics)
        for language in languages()
        for part, topics in (("", "*.toml"), *((f"-{part}", f"{part}/*.toml") for part in PARTS))
    }
    data = {**art, "box": views.box(), "languages": names, **words}
    return {
        **read("favicon.svg"),
        **read("icons/*.png"),
        **typeface_files(),
        "all.css": b"\n".join(read_code("css/*.css").values()),
        **{f"{part}.css": b"\n".join(read_code(f"css/{part}/*.css").values()) for part in PARTS},
        **{
            f"{name}s/{language}.toml": starter_text(language, ruleset=ruleset).encode()
            for name, ruleset in RULESETS.items()
            for language in languages()
        },
        **{f"{name}.json": as_json(content) for name, content in data.items()},
    }


def reached_from(
    first: str, scripts: Mapping[str, bytes], *, later: bool = False
) -> dict[str, bytes]:
    """A module with all that it imports at once, and with `later`, all that it ever may."""
    found, waiting = {}, [first]
    for name in waiting:
        if name not in found:
            found[name] = scripts[name]
            for path in _IMPORT.findall(scripts[name]):
                waiting.append(posixpath.normpath(f"{name}/../{path.decode()}"))
            for path in _LATER_IMPORT.findall(scripts[name]) if later else ():
                start = posixpath.normpath(f"{name}/../{path.decode()}")
                waiting += [script for script in scripts if script.startswith(start)]
    return found


def name_for(files: Mapping[str, bytes]) -> str:
    """They go in a folder named by their hash, so that a cache can never hold a stale one."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    return digest.hexdigest()[:12]


def page(build: str, modules: Iterable[str]) -> str:
    preloads = "".join(f'<link rel="modulepreload" href="static/BUILD/{js}">' for js in modules)
    html = (WEB / "index.html").read_text(encoding="utf-8")
    return html.replace("<!-- modules -->", preloads).replace("BUILD", build)


def manifest(build: str) -> bytes:
    return (WEB / "manifest.json").read_bytes().replace(b"BUILD", build.encode())
