"""The shape of a board: where each space lies on the rim of a grid."""

from typing import NamedTuple


class Ring(NamedTuple):
    """Spaces run clockwise from GO, which is the bottom right corner."""

    columns: int
    rows: int

    @property
    def size(self) -> int:
        return 2 * (self.columns + self.rows) - 4

    @property
    def cells(self) -> tuple[tuple[int, int], ...]:
        """Each space's column and row, counted from 0 at the top left."""
        right, bottom = self.columns - 1, self.rows - 1
        return (
            *((column, bottom) for column in range(right, 0, -1)),
            *((0, row) for row in range(bottom, 0, -1)),
            *((column, 0) for column in range(right)),
            *((right, row) for row in range(bottom)),
        )
