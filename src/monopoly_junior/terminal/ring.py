"""Draws a board as a ring of spaces, with the players listed on the lawn in its middle."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from rich.text import Text

from monopoly_junior.engine.editions.model import GO_MONEY
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS, Player
from monopoly_junior.engine.rules.table import round_after
from monopoly_junior.engine.state import State
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.story import round_line

WIDTH = 78
# A space on the top or bottom is a tile. One on a side has a single row: name, terms and cars.
SIDE_NAME, TERMS = 15, 6
SIDE = SIDE_NAME + 1 + TERMS + 1 + len(CARS)
LAWN = WIDTH - 2 * SIDE - 4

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


def fit(text: Text | str, width: int, style: str = "") -> Text:
    fitted = Text(inert(text), style) if isinstance(text, str) else text
    fitted.truncate(width, overflow="ellipsis", pad=True)
    return fitted


def _row(cells: Sequence[Text]) -> Text:
    return Text("│").join([Text(), *cells, Text()])


def _rule(above: Sequence[int], below: Sequence[int]) -> Text:
    """It joins the walls that stand in those columns above and below it."""
    inner = ("─┬┴┼"[2 * (n in above) + (n in below)] for n in range(1, WIDTH - 1))
    left, right = "├┤" if above and below else "└┘" if above else "┌┐"
    return Text(left + "".join(inner) + right)


class RingBoard(ABC):
    """A ruleset's board says what stands on each space."""

    def __init__(self, state: State, players: Sequence[Player], narrator: Narrator) -> None:
        self.state, self.players, self.narrator = state, players, narrator
        self.words, self.spaces = narrator.words, state.edition.spaces
        self.tile = (WIDTH - 1) // state.edition.ring.columns - 1

    @abstractmethod
    def tile_name(self, space: int) -> list[str]:
        """In two lines."""

    @abstractmethod
    def tile_foot(self, space: int) -> list[Text]:
        """The lines under a tile's name."""

    @abstractmethod
    def side_foot(self, space: int) -> Text:
        """What follows the name of a space on a side."""

    def rows(self) -> list[Text]:
        ring = self.state.edition.ring
        space_at = {cell: space for space, cell in enumerate(ring.cells)}
        columns, inner_rows = range(ring.columns), range(1, ring.rows - 1)
        left, right = ([self._side(space_at[c, r]) for r in inner_rows] for c in (0, columns[-1]))
        tile_walls, lawn_walls = range(0, WIDTH, self.tile + 1), (SIDE + 1, SIDE + LAWN + 2)
        return [
            _rule((), tile_walls),
            *self._edge([space_at[column, 0] for column in columns]),
            self._with_round(_rule(tile_walls, lawn_walls)),
            *map(_row, zip(left, self._lawn(len(inner_rows)), right, strict=True)),
            _rule(lawn_walls, tile_walls),
            *self._edge([space_at[column, ring.rows - 1] for column in columns]),
            _rule(tile_walls, ()),
        ]

    def short_name(self, space: int) -> list[str]:
        short = self.words.lines.get(f"tile.{self.spaces[space].key}")
        name = self.narrator.space_name(space)
        return [*(short.split("|") if short else textwrap.wrap(name, self.tile)), "", ""][:2]

    def go_terms(self) -> Text:
        return Text(f"+{self.words.money(GO_MONEY)} ←")

    def owned_terms(self, space: int) -> Text:
        """What a space with a colour costs, and whose it is."""
        terms = Text(self.words.money(self.state.fee(space)).replace("\xa0", ""))
        if space in self.state.owners:
            terms = fit(terms, TERMS - 2) + self.symbol(self.state.owners[space], "⌂")
        return terms

    def symbols(self, seats: Iterable[int]) -> Text:
        return Text().join(map(self.symbol, seats))

    def seats_on(self, space: int) -> list[int]:
        return [seat for seat, at in enumerate(self.state.position) if at == space]

    def symbol(self, seat: int, prefix: str = "") -> Text:
        car = self.players[seat].car
        return Text.assemble((prefix + SYMBOLS[car], _CAR_STYLES[car]))

    def _with_round(self, rule: Text) -> Text:
        """With a closing round, the rule above the lawn counts towards it."""
        state = self.state
        if state.over or not state.rules.closing_round:
            return rule
        number = round_after(state.turns, state.due, len(self.players))
        label = f" {round_line(self.words, number, state.rules.closing_round)} "
        left = (WIDTH - len(label)) // 2
        return Text.assemble(rule[:left], (label, "bold"), rule[left + len(label) :])

    def _lawn(self, height: int) -> list[Text]:
        rows = [self._player(seat) for seat in range(len(self.players))]
        rows += [Text()] * (height - len(rows) - 1)
        rows.append(Text(self.words.say("terminal.legend"), "dim"))
        return [fit(row, LAWN) for row in rows]

    def _edge(self, spaces: Sequence[int]) -> list[Text]:
        tiles = [self._tile(space) for space in spaces]
        return [_row(cells) for cells in zip(*tiles, strict=True)]

    def _tile(self, space: int) -> list[Text]:
        name = [fit(line, self.tile, self._band(space)) for line in self.tile_name(space)]
        return [*name, *(fit(line, self.tile) for line in self.tile_foot(space))]

    def _side(self, space: int) -> Text:
        name = self.narrator.space_name(space)
        if len(name) > SIDE_NAME:
            name = " ".join(self.short_name(space)).replace("- ", "")
        parts = [fit(name, SIDE_NAME, self._band(space)), self.side_foot(space)]
        return fit(Text(" ").join(parts), SIDE)

    def _band(self, space: int) -> str:
        return _BANDS.get(self.spaces[space].colour or "", "bold")

    def _player(self, seat: int) -> Text:
        moving = seat == self.state.to_move
        cash = self.words.money(self.state.cash[seat])
        figures = f" {cash:>4} ⌂{self.state.booths_left[seat]:<2}"
        name = fit(self.narrator.names[seat], LAWN - 3 - len(figures), "bold" if moving else "")
        return Text.assemble("▶" if moving else " ", self.symbol(seat), " ", name, figures)
