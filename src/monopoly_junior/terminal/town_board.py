"""The town's board. Its tiles are wider and lower than the park's, to leave rows for choices."""

import textwrap

from rich.cells import cell_len
from rich.text import Text

from monopoly_junior.terminal.questions import nearest_first
from monopoly_junior.terminal.ring import SIDE, SIDE_NAME, TERMS, WIDTH, RingBoard, fit


class TownBoard(RingBoard):
    def rows(self) -> list[Text]:
        return [*super().rows(), fit(self._kept(), WIDTH)]

    def tile_name(self, space: int) -> list[str]:
        lines = textwrap.wrap(self.narrator.space_name(space), self.tile, break_long_words=False)
        fits = len(lines) <= 2 and all(cell_len(line) <= self.tile for line in lines)
        return [*lines, "", ""][:2] if fits else self.short_name(space)

    def tile_foot(self, space: int) -> list[Text]:
        return [self._foot(space, self.tile)]

    def side_foot(self, space: int) -> Text:
        return self._foot(space, SIDE - SIDE_NAME - 1)

    def _foot(self, space: int, width: int) -> Text:
        """The terms on the left. On the right, who stands here and the number that chooses it."""
        here, jailed = self.spaces[space], self.state.jailed
        terms = self.owned_terms(space) if here.colour else Text()
        if here.kind == "go":
            terms = self.go_terms()
        elif here.kind == "jail" and any(jailed):
            terms = Text.assemble("╫", self._in_jail(), "╫")
        tokens = self.symbols(seat for seat in self.seats_on(space) if not jailed[seat])
        if space in self.state.choices:
            number = str([drive.space for drive in nearest_first(self.state)].index(space) + 1)
            has_room = TERMS + len(tokens) + len(number) + 2 <= width
            tokens.append(f"[{number}]" if has_room else number, "bold reverse")
        room = width - len(tokens)
        # In a crowd the gaps close up, before anything is cut.
        return fit(Text().join(terms.split(" ")) if terms.cell_len > room else terms, room) + tokens

    def _in_jail(self) -> Text:
        return self.symbols(seat for seat, jailed in enumerate(self.state.jailed) if jailed)

    def _keepers(self, kind: str) -> Text:
        held = enumerate(self.state.held)
        return self.symbols(seat for seat, cards in held for card in cards if card.startswith(kind))

    def _kept(self) -> Text:
        say = self.words.say
        notes = (
            (say("terminal.in-jail"), self._in_jail()),
            (say("terminal.jail-card"), self._keepers("jail-free")),
            (say("terminal.token-card"), self._keepers("token")),
        )
        return Text("   ").join(Text.assemble(" ", note, " ", who) for note, who in notes if who)
