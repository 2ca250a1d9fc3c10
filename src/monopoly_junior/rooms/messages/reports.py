"""What each child did in a span of time."""

from typing import TypedDict


class MissedSum(TypedDict):
    """`times` counts her wrong first answers to it, and `given` lists them, the commonest first."""

    skill: str
    numbers: list[int]
    answer: int
    times: int
    given: list[int]


class ChildReport(TypedDict):
    """A skill has a row for each week with attempts: its number, unaided, helped, done for her."""

    id: str
    name: str
    driver: str
    weeks: dict[str, list[list[int]]]
    missed: list[MissedSum]


class ClassReport(TypedDict):
    name: str
    children: list[ChildReport]
