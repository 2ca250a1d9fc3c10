"""The bodies of requests about classrooms."""

from typing import Annotated, Any

from pydantic import Field

from monopoly_junior.rooms.messages import LevelChoice
from monopoly_junior.server.http.bodies import Body, Code, Count, SeatNumber, Token


class NewPupil(Body):
    """With no `driver`, she gets the one that is rarest in the class."""

    name: str
    driver: Token | None = None
    level: LevelChoice | None = None


class NewPupils(Body):
    pupils: list[NewPupil]


class NewClass(NewPupils):
    name: str
    language: Token = "en"


class ClassName(Body):
    name: str


class PupilChange(Body):
    """What is left out stays as it is."""

    name: str | None = None
    driver: Token | None = None
    level: LevelChoice | None = None


class LevelForAll(Body):
    level: LevelChoice


class LessonChange(Body):
    """What is left out stays as it is. `edition` is a built-in one's name, or a home-made park."""

    edition: str | dict[str, Any] | None = None
    rules: dict[str, Any] | None = None
    own_die: bool | None = None
    robot: Token | None = None
    language: Token | None = None
    effects: bool | None = None
    speech: bool | None = None


class TabletNumbers(Body):
    tablets: Annotated[list[Count], Field(max_length=100)]


class Group(Body):
    pupils: Annotated[list[Token], Field(max_length=100)]


class OwnGroup(Code, Group):
    pass


class Play(Code):
    """Where the `youngest` starts, her id. With none, it is the first of the group."""

    youngest: Token | None = None


class WrongTap(Body):
    """The face of `wrong` was tapped by `right`. With her `place`, it is safe to resend."""

    place: SeatNumber
    wrong: Token
    right: Token


class TypedKey(Body):
    key: Token
