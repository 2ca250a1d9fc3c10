"""The bodies of requests about a lesson under way."""

from typing import Annotated

from pydantic import Field

from monopoly_junior.rooms.messages import MOST_MINUTES
from monopoly_junior.rooms.messages.lessons import Doing
from monopoly_junior.server.http.bodies import Body, Code, Count, Token

# With no space in it, so that it can be one word of an announcement.
Word = Annotated[str, Field(pattern=r"^[0-9a-z-]{1,50}$")]


class Report(Body):
    """`serial` rises with each that a `tab` sends. It has been `doing` this for `seconds`."""

    tab: Word
    serial: Count
    doing: Doing
    seconds: Count = 0
    skill: Word | None = None
    pupil: Word | None = None
    round: Count | None = None
    misses: Count = 0


class TabletReport(Code):
    report: Report


class TabletListening(TabletReport):
    seen: Token | None = None


class GridListening(Body):
    seen: Token | None = None


class Switch(Body):
    on: bool


class EndTime(Body):
    """So many `minutes` from now, by the server's clock. With none, the lesson has no end."""

    minutes: Annotated[float, Field(gt=0, le=MOST_MINUTES)] | None
