"""Finds any moment of a recorded game at once, however long the game is."""

from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from monopoly_junior.engine.record import MAX_FILE_BYTES, Record, record_from_json
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import Table, set_table
from monopoly_junior.events import Event
from monopoly_junior.language.errors import Problem, at
from monopoly_junior.reading import files
from monopoly_junior.terminal.story import prologue

# Every so many tables are kept. All of a long record's would fill a gigabyte.
_STRIDE = 32


class Timeline:
    """Move N is the record's Nth action, and move 0 is the table as it was set."""

    def __init__(self, record: Record) -> None:
        """Plays the record through once, which also shows that it is legal."""
        self.record, self.last_move = record, len(record.actions)
        table = set_table(record.setup)
        self._kept = [table]
        for move, action in enumerate(record.actions, 1):
            try:
                table, _ = apply(table, action)
            except Problem:
                with at("action", number=move):
                    raise
            if move % _STRIDE == 0:
                self._kept.append(table)
        self.last_turn = table.turns

    @classmethod
    def load(cls, path: str) -> Self:
        with at("file", file=path):
            text = files.read_text(Path(path), MAX_FILE_BYTES)
            return cls(record_from_json(files.parse_json(text)))

    def moves(self, first: int, last: int) -> Iterator[tuple[Table, list[Event]]]:
        """The table after each of these moves, both included, and what happened in it."""
        mark = max(first - 1, 0) // _STRIDE
        table = self._kept[mark]
        if first == 0:
            yield table, [*prologue(self.record.setup)]
        for move in range(mark * _STRIDE + 1, last + 1):
            table, events = apply(table, self.record.actions[move - 1])
            if move >= first:
                yield table, events

    def first_move_of(self, turn: int) -> int:
        """For a turn that the record lacks, the nearer of its ends."""
        first = max(bisect_left(self._kept, turn, key=lambda table: table.turns) - 1, 0) * _STRIDE
        moves = enumerate(self.moves(first, self.last_move), first)
        return next((move for move, (table, _) in moves if table.turns >= turn), self.last_move)
