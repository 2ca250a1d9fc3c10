"""Lays the board out. It brings its own background, so a notebook's theme makes no difference."""

from base64 import b64encode
from collections.abc import Iterator, Sequence

from monopoly_junior.engine.drawing import captions, pieces
from monopoly_junior.engine.drawing.pieces import BANDS, GLOW, INK, LAWN, PAPER, WHITE
from monopoly_junior.engine.drawing.seen import Seen
from monopoly_junior.engine.drawing.svg import cut, element, ems, frame, text, wrapped
from monopoly_junior.engine.editions.rulesets import CARS, GO_MONEY
from monopoly_junior.language.catalogue import catalogue

# All in pixels. The town has fewer spaces, and so wider ones.
_TILE_WIDTHS = {"park": 66, "town": 84}
_TILE_HEIGHT, _BAND, _MARGIN, _FONT = 58, 16, 3, 10
_PANEL, _ROW = 320, 38


class Picture:
    """Without `names`, players are called by their cars."""

    def __init__(self, state: Seen, names: Sequence[str] = ()) -> None:
        self.state, self.ruleset = state, state.edition.ruleset.name
        self.cars = (state.cars or CARS)[: len(state.cash)]
        words = catalogue().worded_for(self.ruleset)
        self.names = [cut(name, 11) for name in names or (words.say(f"car.{c}") for c in self.cars)]
        self.tile, ring = _TILE_WIDTHS[self.ruleset], state.edition.ring
        self.width = ring.columns * self.tile + 2 * _MARGIN
        self.height = ring.rows * _TILE_HEIGHT + 2 * _MARGIN

    def svg(self) -> str:
        return element(
            "svg",
            element("rect", width=self.width, height=self.height, rx=8, fill="#736d8a"),
            *map(self._tile, range(len(self.state.edition.spaces))),
            self._lawn(),
            xmlns="http://www.w3.org/2000/svg",
            width=self.width,
            height=self.height,
            viewBox=f"0 0 {self.width} {self.height}",
            role="img",
            aria_label=self._summary(),
            font_family="Arial,Helvetica,sans-serif",
            font_size=_FONT,
            text_anchor="middle",
            fill=INK,
        )

    def html(self) -> str:
        """A notebook that is not yet trusted shows no SVG as such, but keeps an image."""
        source = "data:image/svg+xml;base64," + b64encode(self.svg().encode()).decode()
        return element("img", src=source, alt=self._summary(), style="max-width:100%")

    def _summary(self) -> str:
        state = self.state
        seats = zip(self.names, state.cash, state.position, strict=True)
        standings = (f"{name} has ${cash}, on space {space}" for name, cash, space in seats)
        told = captions.headline(state, self.names), captions.details(state), *standings
        return "; ".join(filter(None, told))

    def _tile(self, space: int) -> str:
        state, width, height = self.state, self.tile - 1, _TILE_HEIGHT - 1
        here, (column, row) = state.edition.spaces[space], state.edition.ring.cells[space]
        paint, ink = BANDS.get(here.colour or "", ("#f0e4c6", INK))
        is_offered = space in state.choices
        parts = [
            element("rect", width=width, height=height, fill=GLOW if is_offered else PAPER),
            element("rect", width=width, height=_BAND, fill=paint),
            text(str(space), 10, 12, fill=ink),
            text(
                self._terms(space), width - 4, 12, fill=ink, text_anchor="end", font_weight="bold"
            ),
            *self._name(here.name, width),
            *self._visitors(space, width),
        ]
        if is_offered:
            parts.append(
                element("rect", width=width, height=height, fill="none", stroke=INK, stroke_width=5)
            )
        if (owner := state.owners.get(space)) is not None:
            parts.append(element("rect", x=18, width=20, height=_BAND, fill=WHITE))
            parts.append(pieces.marker(self.ruleset, self.cars[owner], owner, 28, 7))
        x, y = _MARGIN + column * self.tile + 0.5, _MARGIN + row * _TILE_HEIGHT + 0.5
        return frame(x, y, width, height, *parts)

    def _name(self, name: str, width: int) -> Iterator[str]:
        """A long one is set smaller before it is broken in a word or cut."""
        for size in _FONT, _FONT - 1, _FONT - 2:
            lines = wrapped(name, (width - 4) / size, 2)
            if " ".join(lines).replace("- ", "-") == name.replace("- ", "-"):
                break
        for number, line in enumerate(lines):
            yield text(line, width / 2, 27 + 10 * number, font_size=None if size == _FONT else size)

    def _terms(self, space: int) -> str:
        state, here = self.state, self.state.edition.spaces[space]
        if here.colour:
            return f"${state.fee(space)}"
        if here.kind in ("go", "loose-change"):
            return f"← +${GO_MONEY}" if here.kind == "go" else f"+${state.loose_change}"
        return f"-${here.price}" if here.price else "?" if here.kind == "chance" else ""

    def _visitors(self, space: int, width: int) -> Iterator[str]:
        seats = [seat for seat, at in enumerate(self.state.position) if at == space]
        for place, seat in enumerate(seats):
            x, y = width / 2 + 16 * (place - (len(seats) - 1) / 2), _TILE_HEIGHT - 10.5
            yield pieces.mover(self.ruleset, self.cars[seat], seat, x, y)
            if captions.is_jailed(self.state, seat):
                yield pieces.bars(x, y)

    def _lawn(self) -> str:
        state, x, y = self.state, _MARGIN + self.tile + 1, _MARGIN + _TILE_HEIGHT + 1
        width, height = self.width - 2 * x, self.height - 2 * y
        middle, room, seats = width / 2, width - 24, len(self.cars)
        top = 54 + (len(CARS) - seats) * _ROW / 2
        headline, below = captions.headline(state, self.names), top + seats * _ROW + 24
        size = max(8, min(16, int(room / ems(headline) / 1.1)))
        details = wrapped(captions.details(state), room / 12, 2)
        return frame(
            *(x, y, width, height),
            element("rect", width=width, height=height, fill=LAWN),
            text(cut(state.edition.name, room / 18), middle, 26, font_size=16, font_weight="bold"),
            text(captions.progress(state), middle, 43, font_size=12),
            *(self._player(seat, middle - _PANEL / 2, top + seat * _ROW) for seat in range(seats)),
            text(headline, middle, below, font_size=size, font_weight="bold"),
            *(
                text(line, middle, below + 20 + 15 * n, font_size=12)
                for n, line in enumerate(details)
            ),
        )

    def _player(self, seat: int, x: float, y: float) -> str:
        state = self.state
        stands_out = seat == state.to_move or seat in state.winners
        name = ("★ " if seat in state.winners else "") + self.names[seat]
        return frame(
            *(x, y, _PANEL, _ROW),
            element(
                "rect",
                x=1,
                y=1,
                width=_PANEL - 2,
                height=_ROW - 4,
                rx=8,
                fill=GLOW if stands_out else WHITE,
                stroke=INK if stands_out else None,
                stroke_width=2,
            ),
            pieces.mover(self.ruleset, self.cars[seat], seat, 21, 18, scale=1.6),
            text(name, 42, 17, text_anchor="start", font_size=14, font_weight="bold"),
            text(captions.notes_on(state, seat), 42, 30, text_anchor="start"),
            text(
                f"${state.cash[seat]}",
                _PANEL - 10,
                24,
                text_anchor="end",
                font_size=17,
                font_weight="bold",
            ),
        )
