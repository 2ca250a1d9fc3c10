"""Builds the site: plain files that hold the whole game. `make site` runs it."""

import base64
import hashlib
import html
import json
import re
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.offline import engine
from monopoly_junior.web import files as client

_LOCAL = b'export { localBackend as backend } from "./local/local.js";\n'
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
_MARK = "service-worker.js"


def site_files(packed: engine.Engine) -> dict[str, bytes]:
    """Every file but the page, the manifest and the service worker has its hash in its path."""
    scripts = client.read_code("js/**/*.js") | {"js/backend/backend.js": _LOCAL}
    for_page = client.reached_from("js/main.js", scripts)
    static = client.shared_files() | client.read("site/boot.js")
    static |= client.reached_from("js/main.js", scripts, later=True)
    static |= client.reached_from("js/backend/local/worker.js", scripts)

    pyodide = f"engine/{client.name_for(packed.scripts)}/"
    large = {f"engine/{client.name_for({n: c})}/{n}": c for n, c in packed.packed.items()}
    site = {pyodide + name: content for name, content in packed.scripts.items()} | large
    worker = client.read("site/service-worker.js")["site/service-worker.js"].decode()
    build = client.name_for(site | static | {"": (_page("", for_page) + worker).encode()})
    listed = [{"url": url, "bytes": len(content)} for url, content in large.items()]
    parts = {"cache": build, "pyodide": pyodide, "lock": packed.lock, "packed": listed}
    static["engine.json"] = client.as_json(parts)
    site |= {f"static/{build}/{name}": content for name, content in static.items()}

    kept = json.dumps({"build": build, "files": {n: _integrity(c) for n, c in site.items()}})
    return site | {
        _MARK: re.sub("const SITE = .*", lambda _: f"const SITE = {kept};", worker).encode(),
        "index.html": _page(build, for_page).encode(),
        "manifest.json": client.manifest(build),
        "licences.txt": packed.licences.encode(),
        # Or GitHub Pages would take the folder for a blog's sources.
        ".nojekyll": b"",
    }


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _page(build: str, modules: Mapping[str, bytes]) -> str:
    """`boot.js` takes the main script's place, with the few sentences that it may need."""
    lines = (
        f'<p class="sorry" data-says="{name}" lang="{language}" hidden>{html.escape(line)}</p>'
        for language in languages()
        for name, line in (
            ("too-old", catalogue(language).say("site.too-old")),
            ("broke-off", catalogue(language).say("site.broke-off")),
        )
    )
    no_script = html.escape(catalogue().say("site.no-script"))
    body = f'<main>{"".join(lines)}<noscript><p class="sorry">{no_script}</p></noscript></main>'
    boot = f'<script src="static/{build}/site/boot.js"></script>'
    policy = f'<meta http-equiv="content-security-policy" content="{_POLICY}">'
    page = re.sub('<script type="module".*</script>', "", client.page(build, modules))
    return page.replace("<title>", f"{policy}<title>").replace("<main></main>", body + boot)


def write(files: Mapping[str, bytes], folder: Path) -> None:
    """Takes the place of an earlier site, and of nothing else."""
    if folder.exists() and any(folder.iterdir()):
        if not (folder / _MARK).exists():
            sys.exit(f"{folder} holds something other than a site, and was left as it is")
        shutil.rmtree(folder)
    for name, content in sorted(files.items(), key=lambda file: file[0] != _MARK):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    node_modules, folder = map(Path, sys.argv[1:])
    write(site_files(engine.pack(node_modules, engine.game_files())), folder)
    print(f"The site is in {folder}")
