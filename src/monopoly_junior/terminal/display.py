"""Shows a game: redrawn in place on a terminal, and line by line through a pipe."""

import sys
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from monopoly_junior.engine.game import Game, record_of, story_of
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.events import DiceOffered, Event, OpeningWon, TieBroken, TurnBegan
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.board import board_rows

# The last of 24 rows is for the question.
WIDTH, ROWS = 79, 23
_ASCII = str.maketrans("┌┬┐├┼┤└┴┘─│★♥●▲⌂▶←…╫", "+++++++++-|*vo^#><~H")


def read_answer(question: str) -> str:
    """Asks on standard error, so that the story alone goes down a pipe."""
    print(inert(question), end=" > ", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not (answer.endswith("\n") and sys.stdin.isatty()):
        print(file=sys.stderr)
    if not answer:
        raise EOFError
    return answer.strip()


def whole_story(game: Game) -> Iterator[Event]:
    """Where nobody rolls to start, no event says who does."""
    setup = record_of(game).setup
    if not setup.edition.ruleset.rolls_to_start:
        yield from (OpeningWon(setup.first), TurnBegan(setup.first, 1))
    yield from story_of(game)


def story_lines(events: Iterable[Event], narrator: Narrator) -> Iterable[str]:
    """One sentence for each event, with each turn's sentences set in under its first."""
    for event in events:
        yield ("" if isinstance(event, TurnBegan) else "  ") + inert(narrator.tell(event))
        if isinstance(event, TieBroken):
            yield "  " + inert(_worth(event, narrator))


def _worth(tie: TieBroken, narrator: Narrator) -> str:
    words = narrator.words
    each = (
        f"{narrator.names[seat]} {words.money(worth)}"
        for seat, worth in zip(tie.seats, tie.worth, strict=True)
    )
    return words.say("terminal.worth", players=", ".join(each))


class Display:
    def __init__(self, game: Game, narrator: Narrator, pause: float) -> None:
        self.game, self.narrator, self.pause = game, narrator, pause
        self.console = Console(highlight=False, soft_wrap=True)
        self.in_place = self.console.is_terminal and not self.console.is_dumb_terminal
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
            turns = (Text(turn.strip()) for turn in self.turns if turn)
            story = [row for turn in turns for row in turn.wrap(self.console, WIDTH)]
            rows += story[-max(1, ROWS - len(rows) - spare_rows) :]
        with self.console:
            if self.in_place:
                self.console.clear()
            picture = Text("\n").join(rows)
            if not self.console.encoding.startswith("utf"):
                picture.plain = picture.plain.translate(_ASCII)
            self.console.print(picture)
