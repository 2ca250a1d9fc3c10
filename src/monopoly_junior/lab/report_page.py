"""What the reports share: a web page with no script and no other file."""

import html
from base64 import b64encode
from importlib.resources import files
from pathlib import Path

from monopoly_junior.lab.report_art import WEB
from monopoly_junior.reading.text import inert

_STYLES = (WEB / "css/palette.css", WEB / "css/bands.css", Path(__file__).with_suffix(".css"))


def text(typed: str) -> str:
    return html.escape(inert(typed))


def whole_page(title: str, style: str, body: str) -> str:
    shared = "".join(path.read_text(encoding="utf-8") for path in _STYLES)
    typeface = (files("font_fredoka_one") / "files/FredokaOne-Regular.ttf").read_bytes()
    shared = shared.replace("typeface.ttf", f"data:font/ttf;base64,{b64encode(typeface).decode()}")
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Monopoly Junior: {text(title)}</title>
<style>{shared}{style}</style>
{body}
</html>
"""
