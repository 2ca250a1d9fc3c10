"""The progress of a run of many games, and its end by Ctrl-C."""

import sys
from typing import Generic, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from monopoly_junior.lab.batches import Run
from monopoly_junior.lab.bot_specs import has_kernel, label_of
from monopoly_junior.lab.callbacks import Found
from monopoly_junior.language.command_line import how_to_add
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.ctrl_c import stop_at_ctrl_c


class ProgressBar(Generic[Found]):
    """Keeps the latest results, so that Ctrl-C ends a run and loses nothing. Enter it first."""

    def __init__(self, run: Run, games: int, explains: bool) -> None:
        self.latest: Found | None = None
        self.run, self._explains = run, explains
        self._console = Console(stderr=True, highlight=False)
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
        self._played, self._drawn_at = 0, 0.0

    @property
    def games(self) -> int:
        return self.latest.games if self.latest else 0

    def see(self, results: Found) -> None:
        self.latest = results
        self.advance(results.games)

    def advance(self, games: int) -> None:
        """So many have been played, though a tournament counts them only when its round ends."""
        first, self._played = not self._played, games
        if first:
            stop_at_ctrl_c()
        if first and self._explains and self.run.backend != "compiled":
            self._say(_why_slow(self.run))
        if self.run.seconds - self._drawn_at > 0.1:
            self._drawn_at = self.run.seconds
            self._bar.update(self._task, completed=games, refresh=True)

    def __enter__(self) -> Self:
        # Processes need an orderly end even while they start. Numba, while it compiles, does not.
        if self.run.backend != "compiled":
            stop_at_ctrl_c()
        if not self._bar.disable:
            self._bar.start()
            # While numba compiles, Ctrl-C gives us no chance to bring the cursor back.
            self._console.show_cursor()
        return self

    def __exit__(self, _: object, error: BaseException | None, *__: object) -> bool:
        if not self._bar.disable:
            self._bar.stop()
        if stopped := isinstance(error, KeyboardInterrupt):
            count = f"{self.games:,} game{'' if self.games == 1 else 's'}"
            self._say(" ".join([f"Stopped after {count}.", *getattr(error, "__notes__", ())]))
        return stopped

    def _say(self, lines: str) -> None:
        for line in lines.split("\n"):
            self._console.print(inert(line), markup=False, emoji=False, soft_wrap=True)


def _why_slow(run: Run) -> str:
    where = f"{run.workers} processes" if run.workers > 1 else "one process"
    if lacking := [bot for plan in run.plans for bot in plan.bots if not has_kernel(bot)]:
        why = f"the compiled kernel cannot play {label_of(lacking[0])}"
        some = " some line-ups" if run.backend == "both" else ""
        return f"The Python engine is playing{some}, in {where}, since {why}."
    advice = f"For the far quicker kernel, run: {how_to_add('lab')}"
    return f"The Python engine is playing, in {where}.\n{advice}"
