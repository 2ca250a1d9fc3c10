"""Shows a recorded game move by move, forward and back."""

import re
from collections.abc import Sequence

from rich.text import Text

from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.state import State, state_of
from monopoly_junior.events import Event
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.terminal.board import board_rows
from monopoly_junior.terminal.ctrl_c import catching_ctrl_c
from monopoly_junior.terminal.keys import Keyboard
from monopoly_junior.terminal.ring import fit
from monopoly_junior.terminal.screen import ROWS, WIDTH, Screen
from monopoly_junior.terminal.story import story_lines
from monopoly_junior.terminal.timeline import Timeline

# Unlike Enter, the arrow stays in a game at its last move, so it is safe to hold down.
_SHORTCUTS = {"right": "+", "left": "b", "home": "s", "end": "e"}
_TURN = re.compile("[0-9]{1,9}")
# On a terminal, the moves before this one fill what rows are left.
_EARLIER_MOVES = 4


class Stepper:
    def __init__(
        self, timeline: Timeline, words: Catalogue, title: str = "", is_last: bool = True
    ) -> None:
        """`title` and `is_last` are for one game of several."""
        self.is_last = is_last
        self.timeline, self.title, self.players = timeline, title, timeline.record.players
        self.narrator = Narrator(words, self.players, timeline.record.setup.edition)
        self.words, self.screen = self.narrator.words, Screen()
        self.keyboard = Keyboard(_SHORTCUTS, wanted=self.screen.in_place)

    def run(self) -> None:
        """Returns when the next game is wanted. `q` raises EOFError, as the end of input does."""
        move, hint = 0, ""
        with catching_ctrl_c(), self.keyboard.listening():
            while True:
                self.screen.show(self._rows(move, hint))
                at_end = move == self.timeline.last_move
                answer = self.keyboard.ask(self._question(at_end)).lower()
                if answer == "q":
                    raise EOFError
                if answer == "n" or (at_end and not answer):
                    return
                wanted = self._move_for(answer, move)
                hint = self.words.say("stepping.wrong") if wanted is None else ""
                move = move if wanted is None else wanted

    def _move_for(self, answer: str, move: int) -> int | None:
        if _TURN.fullmatch(answer):
            return self.timeline.first_move_of(int(answer))
        last = self.timeline.last_move
        on = min(move + 1, last)
        return {"": on, "+": on, "b": max(move - 1, 0), "s": 0, "e": last}.get(answer)

    def _question(self, at_end: bool) -> str:
        if at_end:
            return self.words.say("stepping.keys-last" if self.is_last else "stepping.keys-next")
        if self.keyboard.has_keys:
            return self.screen.printable(self.words.say("stepping.arrows"))
        return self.words.say("stepping.keys")

    def _rows(self, move: int, hint: str) -> list[Text]:
        first = max(move - _EARLIER_MOVES, 0) if self.screen.in_place else move
        tables, events = zip(*self.timeline.moves(first, move), strict=True)
        state = state_of(tables[-1])
        rows = [*board_rows(state, self.players, self.narrator), self._status(move, state)]
        *earlier, latest = (self._lines(number, each) for number, each in enumerate(events, first))
        if move == self.timeline.last_move and not state.over:
            latest.append(self.words.say("terminal.unfinished", turns=state.turns))
        hints = [Text(hint)] if hint else []
        if not self.screen.in_place:
            return [*rows, *map(Text, latest), *hints]
        room = max(ROWS, self.screen.console.height - 1) - len(rows) - len(hints)
        return [*rows, *self._story(earlier, latest, room), *hints]

    def _status(self, move: int, state: State) -> Text:
        moves, turns = self.timeline.last_move, self.timeline.last_turn
        line = self.words.say(
            "stepping.status", move=move, moves=moves, turn=state.turns, turns=turns
        )
        # Of a long path, the end tells the files apart.
        room = WIDTH - len(line) - 3
        title = self.title if len(self.title) <= room else "…" + self.title[1 - room :]
        status = fit(f"{line}  {title}", WIDTH - 1, "reverse")
        if not self.screen.in_place:
            status.rstrip()
        return status

    def _lines(self, move: int, events: Sequence[Event]) -> list[str]:
        lines = [*story_lines(events, self.narrator)]
        if move == 0 and (start := self.timeline.record.setup.start):
            return [self.words.say("terminal.from-position", turns=start.turns), *lines]
        return lines or [self.words.say("stepping.ready")]

    def _story(self, earlier: list[list[str]], latest: list[str], room: int) -> list[Text]:
        """A move that is too long to tell keeps its beginning and its end."""

        def paragraph(lines: list[str], style: str) -> list[Text]:
            return self.screen.wrapped([Text(" ".join(map(str.strip, lines)), style)])

        rows = paragraph(latest, "bold")
        if len(rows) > room:
            return [rows[0], Text("…"), *rows[2 - room :]]
        for lines in reversed(earlier):
            before = paragraph(lines, "dim")
            if len(before) + len(rows) > room:
                break
            rows = before + rows
        return rows
