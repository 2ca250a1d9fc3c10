"""Puts rows before the user: in place on a terminal, and one under another through a pipe."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

# The last of 24 rows is for the question.
WIDTH, ROWS = 79, 23
_ASCII = str.maketrans("┌┬┐├┼┤└┴┘─│★♥●▲⌂▶←→…╫", "+++++++++-|*vo^#><>~H")


class Screen:
    def __init__(self) -> None:
        self.console = Console(highlight=False, soft_wrap=True)
        self.in_place = self.console.is_terminal and not self.console.is_dumb_terminal

    def wrapped(self, paragraphs: Iterable[Text]) -> list[Text]:
        return [row for paragraph in paragraphs for row in paragraph.wrap(self.console, WIDTH)]

    def printable(self, text: str) -> str:
        """The board's lines and signs become ASCII where the output has no others."""
        return text if self.console.encoding.startswith("utf") else text.translate(_ASCII)

    def show(self, rows: Iterable[Text]) -> None:
        picture = Text("\n").join(rows)
        picture.plain = self.printable(picture.plain)
        with self.console:
            if self.in_place:
                self.console.clear()
            self.console.print(picture)
