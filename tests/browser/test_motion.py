"""Only transforms and opacity move. Every browser test also checks the scripts that it runs."""

import re

import pytest

from monopoly_junior.server.http import assets
from monopoly_junior.web.files import read

CHEAP = {"transform", "translate", "rotate", "scale", "opacity"}


def moved_by(css):
    frames = "".join(re.findall(r"@keyframes[^{]*\{((?:[^{}]*\{[^{}]*\})*)", css))
    moved = set(re.findall(r"([\w-]+)\s*:", frames))
    for value in re.findall(r"(?<![\w-])transition(?:-property)?:([^;}]*)", css):
        moved |= {part.split()[0] for part in re.sub(r"\(.*?\)", "", value).split(",")}
    return moved - {"none", "animation-timing-function"}


def test_style_sheets_animate_only_transforms_and_opacity():
    styles = b"".join(code for name, code in assets.files().items() if name.endswith(".css"))
    assert {"transform", "opacity"} <= moved_by(styles.decode()) <= CHEAP


@pytest.mark.parametrize(
    "css",
    [
        "a { transition: opacity 1s cubic-bezier(0, 1, 1, 1), width 1s }",
        "a { transition: 1s; }",
        "a { transition-property: all; }",
        "@media print { @keyframes a { from { opacity: 0 } to { top: 0 } } }",
    ],
)
def test_a_costly_style_would_be_noticed(css):
    assert moved_by(css) - CHEAP


def test_no_picture_animates_itself():
    pictures = read("art/*/*.svg")
    assert pictures
    assert [n for n, svg in pictures.items() if re.search(rb"<(animate|set\b|style)", svg)] == []


@pytest.mark.slow
def test_a_costly_script_would_be_noticed(screen):
    with screen.open().page.expect_console_message():
        screen.page.evaluate("void document.body.animate([{ opacity: 0, width: 0 }, {}], 1)")
    assert screen.errors == ["a script animates width"]
    screen.errors.clear()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("motion", "moved"), [("no-preference", {"transform"}), ("reduce", {"opacity"})]
)
def test_scripts_animate_transforms_or_else_fade(new_screen, motion, moved):
    screen = new_screen(reduced_motion=motion)
    screen.context.add_init_script("""
      window.moved = [];
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames, timing) {
        // A ride's still picture is posed by animations that take no time.
        const lasts = typeof timing === "number" ? timing : timing.duration;
        if (lasts) window.moved.push(...[frames].flat().flatMap(Object.keys));
        return animate.call(this, frames, timing);
      };
    """)
    screen.start(faces=[6, 1, 1], cards=["go-to:14"]).after(2).take_turn()
    timing = {"offset", "easing"}
    assert moved <= set(screen.page.evaluate("window.moved")) - timing <= moved | {"opacity"}
