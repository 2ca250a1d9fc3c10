"""The files of a run. Each is checked before play, so that a long run is not lost to a slip."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path

import typer

from monopoly_junior.cli.options import complain
from monopoly_junior.language.errors import Problem
from monopoly_junior.reading import files
from monopoly_junior.terminal.ctrl_c import catching_ctrl_c


def check(report: Path | None, rows: Path | None) -> None:
    if report:
        _check_report(report)
    if rows:
        _check_rows(rows)


def _check_report(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):
        raise typer.BadParameter("its name must end in .html", param_hint="--report")
    with files.writing(path):
        if path.exists():
            path.open("a").close()
        # The report is first written beside its place.
        files.try_writing_beside(path)


def write_report(path: Path, page: str) -> None:
    with catching_ctrl_c(), files.writing(path):
        files.write_text(path, page)


def _check_rows(path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise typer.BadParameter("its name must end in .csv", param_hint="--each")
    with files.writing(path):
        if not path.exists():
            files.try_writing_beside(path, size=1)
        # Not a named pipe, whose reader would take this for the end.
        elif path.is_file() or path.is_dir():
            path.open("a").close()
            # This finds a full disk while the earlier rows are still there.
            with suppress(PermissionError):
                files.try_writing_beside(path, size=1)


class RowsFile:
    """It replaces an earlier file only when the first rows come, and ends on a whole row.

    A failure is told at once and not raised, so that the run goes on without its rows.
    """

    def __init__(self, path: Path, header: str) -> None:
        self.failed = False
        self._path, self._header = path, header
        self._file: FileIO | None = None
        # The games and the bytes that were in the file after each of the last two batches.
        self._marks = [(0, 0)]

    def add(self, rows: str, games: int) -> None:
        """`games` is how many the file holds with these."""
        if self.failed:
            return
        with self._telling_failure():
            self._file = self._file or FileIO(self._path, "w")
            size = self._marks[-1][1]
            left = memoryview((rows if size else self._header + rows).encode())
            size += len(left)
            while left:
                left = left[self._file.write(left) :]
            self._marks = [self._marks[-1], (games, size)]
        if self.failed:
            # At once, so that the room of a broken batch is free again.
            self.close(games)

    def close(self, games: int) -> None:
        """Keeps no more than the `games` that were counted, since Ctrl-C can come in between."""
        if self._file and not self._file.closed:
            # A pipe cannot take anything back.
            with self._telling_failure(), self._file, suppress(OSError):
                self._file.truncate(max(size for held, size in self._marks if held <= games))

    @contextmanager
    def _telling_failure(self) -> Iterator[None]:
        try:
            with files.writing(self._path):
                yield
        except Problem as problem:
            if not self.failed:
                self.failed = True
                complain(problem)
                complain(Problem("rows_end", games=self._marks[-1][0]))
