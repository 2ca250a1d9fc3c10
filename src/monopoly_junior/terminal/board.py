"""Draws the board as a ring of spaces, with the players listed on the lawn in its middle."""

import textwrap
from collections.abc import Sequence

from rich.text import Text

from monopoly_junior.engine.editions.model import BOARD_SIZE, GO_MONEY
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS, Player
from monopoly_junior.engine.state import State
from monopoly_junior.reading.text import inert

# A space on the top or bottom is a tile. One on a side has a single row, as wide as several tiles.
TILE, TILES_IN_SIDE, SIDE_NAME = 6, 4, 15

SYMBOLS = dict(zip(CARS, "★♥●▲", strict=True))
_CAR_STYLES = {car: f"bold bright_{car}" for car in SYMBOLS}
_BANDS = {
    "purple": "bright_white on color(91)",
    "light-blue": "color(16) on color(117)",
    "magenta": "bright_white on color(162)",
    "orange": "color(16) on color(208)",
    "red": "bright_white on color(160)",
    "yellow": "color(16) on color(220)",
    "green": "bright_white on color(28)",
    "dark-blue": "bright_white on color(20)",
    "brown": "bright_white on color(94)",
    "pink": "color(16) on color(218)",
    "turquoise": "color(16) on color(43)",
    "lime": "color(16) on color(154)",
    "grey": "color(16) on color(248)",
    "black": "bright_white on color(16)",
    "white": "color(16) on color(231)",
}


def _fit(text: Text | str, width: int, style: str = "") -> Text:
    fitted = Text(inert(text), style) if isinstance(text, str) else text
    fitted.truncate(width, overflow="ellipsis", pad=True)
    return fitted


def _row(cells: Sequence[Text]) -> Text:
    return Text("│").join([Text(), *cells, Text()])


def _rule(left: str, joints: str, right: str) -> Text:
    return Text(left + "".join("─" * TILE + joint for joint in joints + right))


class Board:
    def __init__(self, state: State, players: Sequence[Player], narrator: Narrator) -> None:
        self.state, self.players, self.narrator = state, players, narrator
        self.words, self.spaces = narrator.words, state.edition.spaces

    def rows(self) -> list[Text]:
        ring = self.state.edition.ring
        space_at = {cell: space for space, cell in enumerate(ring.cells)}
        columns, inner_rows = range(ring.columns), range(1, ring.rows - 1)
        lawn_tiles = ring.columns - 2 * TILES_IN_SIDE
        lawn = self._lawn(lawn_tiles * (TILE + 1) - 1, len(inner_rows))
        left, right = ([self._side(space_at[c, r]) for r in inner_rows] for c in (0, columns[-1]))

        def joints(plain: str) -> str:
            """The lawn's two edges cross the rules above and below it."""
            return "┼".join(plain * (n - 1) for n in (TILES_IN_SIDE, lawn_tiles, TILES_IN_SIDE))

        return [
            _rule("┌", "┬" * (ring.columns - 1), "┐"),
            *self._edge([space_at[column, 0] for column in columns]),
            _rule("├", joints("┴"), "┤"),
            *map(_row, zip(left, lawn, right, strict=True)),
            _rule("├", joints("┬"), "┤"),
            *self._edge([space_at[column, ring.rows - 1] for column in columns]),
            _rule("└", "┴" * (ring.columns - 1), "┘"),
        ]

    def _lawn(self, width: int, height: int) -> list[Text]:
        rows = [self._player(seat, width) for seat in range(len(self.players))]
        rows += [Text()] * (height - len(rows) - 1)
        rows.append(Text(self.words.say("terminal.legend"), "dim"))
        return [_fit(row, width) for row in rows]

    def _edge(self, spaces: Sequence[int]) -> list[Text]:
        return [
            *(
                _row([_fit(self._short_name(n)[line], TILE, self._band(n)) for n in spaces])
                for line in (0, 1)
            ),
            _row([_fit(self._terms(space), TILE) for space in spaces]),
            _row([_fit(self._cars(space), TILE) for space in spaces]),
        ]

    def _side(self, space: int) -> Text:
        name = self.narrator.space_name(space)
        if len(name) > SIDE_NAME:
            name = " ".join(self._short_name(space)).replace("- ", "")
        parts = [_fit(name, SIDE_NAME, self._band(space)), _fit(self._terms(space), TILE)]
        return Text(" ").join([*parts, _fit(self._cars(space), len(CARS))])

    def _short_name(self, space: int) -> list[str]:
        short = self.words.lines.get(f"tile.{self.spaces[space].key}")
        lines = short.split("|") if short else textwrap.wrap(self.narrator.space_name(space), TILE)
        return [*lines, "", ""][:2]

    def _band(self, space: int) -> str:
        return _BANDS.get(self.spaces[space].colour or "", "bold")

    def _terms(self, space: int) -> Text:
        """What the space costs or gives, and whose booth stands there."""
        here, money = self.spaces[space], self.words.money
        if here.kind == "loose-change":
            return Text(f"+{money(self.state.loose_change)}", "bold")
        if here.kind == "go":
            return Text(f"+{money(GO_MONEY)} ←")
        if here.kind == "railroad":
            return Text(self.words.say("terminal.again"), "dim")
        if here.kind == "amusement":
            terms = Text(money(self.state.fee(space)).replace("\xa0", ""))
            if space in self.state.owners:
                terms = _fit(terms, TILE - 2) + self._symbol(self.state.owners[space], "⌂")
            return terms
        return Text(f"-{money(here.price)}" if here.price else "")

    def _cars(self, space: int) -> Text:
        """Who stands here, and the face of a die that offers to lead here."""
        state = self.state
        here = [self._symbol(seat) for seat, at in enumerate(state.position) if at == space]
        if state.asks == "die" and state.to_move is not None and space in state.choices:
            face = (space - state.position[state.to_move]) % BOARD_SIZE
            here.append(Text(str(face) if here[1:] else f"[{face}]", "bold reverse"))
        return Text().join(here)

    def _symbol(self, seat: int, prefix: str = "") -> Text:
        car = self.players[seat].car
        return Text.assemble((prefix + SYMBOLS[car], _CAR_STYLES[car]))

    def _player(self, seat: int, width: int) -> Text:
        moving = seat == self.state.to_move
        cash = self.words.money(self.state.cash[seat])
        figures = f" {cash:>4} ⌂{self.state.booths_left[seat]:<2}"
        name = _fit(self.narrator.names[seat], width - 3 - len(figures), "bold" if moving else "")
        return Text.assemble("▶" if moving else " ", self._symbol(seat), " ", name, figures)
