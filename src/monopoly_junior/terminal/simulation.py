"""A simulation in the terminal: its progress, and then what it found."""

import sys
from contextlib import ExitStack
from typing import Self

from rich import box
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from monopoly_junior.lab import Results, phrases
from monopoly_junior.lab.bot_specs import has_kernel
from monopoly_junior.language.command_line import how_to_add
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.ctrl_c import catching_ctrl_c


class ProgressBar:
    """Keeps the latest results, so that Ctrl-C ends a run and loses nothing."""

    def __init__(self, games: int, explains: bool) -> None:
        self.latest: Results | None = None
        self._explains, self._console = explains, Console(stderr=True, highlight=False)
        # No refreshing thread, because the workers may be forked.
        self._bar = Progress(
            BarColumn(),
            TextColumn("{task.completed:,} of {task.total:,} games"),
            TimeRemainingColumn(),
            console=self._console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._bar.add_task("", total=games)
        self._drawn_at = 0.0
        self._catching = ExitStack()

    def see(self, results: Results) -> None:
        first, self.latest = not self.latest, results
        if first:
            self.catch_ctrl_c()
        if first and self._explains and results.backend == "python":
            self._console.print(_why_slow(results), markup=False, soft_wrap=True)
        if results.seconds - self._drawn_at > 0.1:
            self._drawn_at = results.seconds
            self._bar.update(self._task, completed=results.games, refresh=True)

    def catch_ctrl_c(self) -> None:
        self._catching.enter_context(catching_ctrl_c())

    def __enter__(self) -> Self:
        if not self._bar.disable:
            self._bar.start()
            # Before the first results, Ctrl-C gives us no chance to bring the cursor back.
            self._console.show_cursor()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        self._catching.close()
        if not self._bar.disable:
            self._bar.stop()
        if kind is KeyboardInterrupt:
            self._console.print(f"Stopped after {self.latest.games if self.latest else 0:,} games.")
        return kind is KeyboardInterrupt


def _why_slow(results: Results) -> str:
    where = f"{results.workers} processes" if results.workers > 1 else "one process"
    if lacking := [bot for bot in results.bots if not has_kernel(bot)]:
        return f"The Python engine is playing, in {where}, since no kernel has {inert(lacking[0])}."
    advice = f"For the far quicker kernel, run this in the game's folder: {how_to_add('lab')}"
    return f"The Python engine is playing, in {where}.\n{advice}"


def _table(first: str, *figures: str) -> Table:
    table = Table(first, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in figures:
        table.add_column(heading, justify="right")
    return table


def show_results(results: Results) -> None:
    parts: list[Table | Text] = [Text(inert(phrases.what_was_played(results)))]
    spaces = _table("Space", "Price", "Landings a game", "Earns a game")
    for number, space in enumerate(results._plan.edition.spaces):
        price, earns = (
            (space.price, f"{results.earnings[number]:.2f}") if space.colour else ("", "")
        )
        name = Text(inert(f"{number:2} {space.name}"))
        spaces.add_row(name, str(price), f"{results.landings[number]:.2f}", earns)
    # The longest table comes first, so that the win rates stay in view.
    parts.append(spaces)
    for title, win_rates in phrases.win_rates(results).items():
        parts.append(table := _table(title, "Wins", "95% interval"))
        for win_rate in win_rates:
            table.add_row(Text(inert(win_rate.who)), f"{win_rate.rate:.2%}", win_rate.range)
    parts.append(Text(phrases.how_long(results)))
    console = Console(highlight=False)
    for part in parts:
        console.print(part)
        console.line()
    console.print(f"Played in {results.seconds:.2f} s by the {results.backend} back end.")
