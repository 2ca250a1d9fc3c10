"""What a teacher is shown of a list of names, before any of it is kept."""

from collections.abc import Sequence
from typing import Literal, TypedDict


class NameReading(TypedDict):
    """A `column` less its surnames, that column `whole`, or `all` the cells of the list."""

    kind: Literal["column", "whole", "all"]
    heading: str
    names: Sequence[str]


class NameList(TypedDict):
    """The likeliest reading comes first. Titles, the header and totals are `left_out`."""

    readings: Sequence[NameReading]
    sure: bool
    left_out: Sequence[str]
