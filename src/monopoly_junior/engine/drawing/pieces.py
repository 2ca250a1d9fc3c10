"""The colours, and the small things that stand on the board. Each is about 15 pixels across."""

from monopoly_junior.engine.drawing.svg import element, text

INK, WHITE, PAPER, LAWN, GLOW = "#3b2a3f", "#fff", "#fff6e0", "#dff2c8", "#ffe97a"
# Each colour, and the ink that can be read on it.
BANDS = {
    "purple": ("#8e55c9", WHITE),
    "light-blue": ("#9fdcf9", INK),
    "magenta": ("#c9308a", WHITE),
    "orange": ("#ff9433", INK),
    "red": ("#d6332b", WHITE),
    "yellow": ("#ffd23f", INK),
    "green": ("#1c8443", WHITE),
    "dark-blue": ("#34428f", WHITE),
    "brown": ("#96603d", WHITE),
    "pink": ("#ffaecb", INK),
    "turquoise": ("#2ec4b6", INK),
    "lime": ("#a8dd62", INK),
    "grey": ("#c3bfd0", INK),
    "black": (INK, WHITE),
    "white": (WHITE, INK),
}
_CARS = BANDS | {"blue": ("#1f6ccf", WHITE)}
# Shapes round their middles: a car from the front, a counter, a booth and a sold sign.
_MOVERS = {
    "park": "M-4-9h8l2 5 1.5 2v8h-15v-8l1.5-2z",
    "town": "M-7 1a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
}
_MARKERS = {"park": "M0-6l8 5h-2v8h-12v-8h-2z", "town": "M-7-4h14v10h-6v3h-2v-3h-6z"}
_WINDSCREEN_AND_WHEELS = (
    element("path", d="M-3.2-7.8h6.4l1.6 4h-9.6z", fill="#d8f1fd"),
    element("path", d="M-7 6h4v3h-4zm10 0h4v3h-4z"),
)


def mover(ruleset: str, car: str, seat: int, x: float, y: float, scale: float = 1) -> str:
    """Pieces bear their seat's number, for a programmer and for anyone who mixes up colours."""
    trim = _WINDSCREEN_AND_WHEELS if ruleset == "park" else ()
    shapes = _numbered(_MOVERS[ruleset], car, seat)
    return element("g", shapes, *trim, transform=f"translate({x:g} {y:g})scale({scale:g})")


def marker(ruleset: str, car: str, seat: int, x: float, y: float) -> str:
    return element(
        "g", _numbered(_MARKERS[ruleset], car, seat), transform=f"translate({x:g} {y:g})"
    )


def _numbered(outline: str, car: str, seat: int) -> str:
    paint, ink = _CARS[car]
    shape = element("path", d=outline, fill=paint, stroke=INK)
    return shape + text(str(seat), 0, 4.6, fill=ink, font_weight="bold")


def bars(x: float, y: float) -> str:
    """They leave the seat's number to be read."""
    return element(
        "path", d=f"M{x - 7.5:g} {y - 7:g}h15v16h-15zm3.5 0v16m8 0v-16", fill="none", stroke=INK
    )
