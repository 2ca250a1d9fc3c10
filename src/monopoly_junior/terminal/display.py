"""Shows a game as it is played: the board, the latest turns, and a question."""

import sys
import time
from collections import deque
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from monopoly_junior.engine.game import Game
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.events import DiceOffered, Event
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.board import board_rows
from monopoly_junior.terminal.keys import read_answer
from monopoly_junior.terminal.screen import ROWS, WIDTH, Screen
from monopoly_junior.terminal.story import story_lines


class Display:
    def __init__(self, game: Game, narrator: Narrator, pause: float) -> None:
        self.game, self.narrator, self.pause = game, narrator, pause
        self.screen = Screen()
        self.in_place = self.screen.in_place
        # On a terminal each turn is one paragraph, so that a whole round fits under the board.
        self.turns: deque[str] = deque([""], maxlen=ROWS)

    def tell(self, events: Iterable[Event]) -> None:
        if self.in_place:
            # Rows are scarce here, and the question under the story says the same.
            events = (event for event in events if not isinstance(event, DiceOffered))
        for line in story_lines(events, self.narrator):
            if not self.in_place:
                print(line, flush=True)
            elif line.startswith(" "):
                self.turns[-1] += line[1:]
            else:
                self.turns.append(line)

    def say(self, line: str) -> None:
        if not self.in_place:
            print(inert(line), flush=True)
        elif list(self.turns)[-2:] != [inert(line), ""]:
            self.turns += [inert(line), ""]

    def linger(self) -> None:
        """Gives people time to follow a bot's move."""
        if self.in_place and self.pause:
            self.draw()
            time.sleep(self.pause)

    def ask(self, question: str, options: Sequence[str] = ()) -> str:
        """Each of `options` gets one row above the question."""
        self.draw(spare_rows=len(options) + cell_len(f"{question} > x") // WIDTH)
        for option in options:
            print(inert(option), file=sys.stderr)
        return read_answer(question).lower()

    def draw(self, spare_rows: int = 0) -> None:
        """Leaves the last row free, and `spare_rows` more, for what is printed next."""
        rows = board_rows(self.game.state, self.game.players, self.narrator)
        if self.in_place:
            story = self.screen.wrapped(Text(turn.strip()) for turn in self.turns if turn)
            rows += story[-max(1, ROWS - len(rows) - spare_rows) :]
        self.screen.show(rows)
