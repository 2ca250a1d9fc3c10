"""What goes between a teacher's grid and her tablets during a lesson."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from monopoly_junior.rooms.messages.classes import ClassView, TabletView

Doing: TypeAlias = Literal[
    "choosing", "rolling", "deciding", "watching", "exercise", "done", "paused", "hidden"
]
Concern: TypeAlias = Literal["stuck", "idle", "cut-off"]


class Activity(TypedDict):
    """What a tablet last said of itself. `pupil` is the one whose turn or exercise it is."""

    tablet: int
    doing: Doing
    skill: str | None
    pupil: str | None
    round: int | None
    concern: Concern | None


class GridNews(TypedDict):
    """`view` is left out if the screen has that revision. A tablet never heard has no activity."""

    seen: str
    now: float
    view: ClassView | None
    activities: Sequence[Activity]


class TabletNews(TypedDict):
    """`view` is left out if the tablet has seen it."""

    seen: str
    now: float
    view: TabletView | None
