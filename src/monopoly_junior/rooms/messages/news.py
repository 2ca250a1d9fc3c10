"""What a screen that follows a game is told."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from monopoly_junior.rooms.messages.play import GameWithEvents
from monopoly_junior.rooms.messages.scenes import People


class PlayedNews(GameWithEvents):
    type: Literal["played"]
    since: int


class PeopleNews(TypedDict):
    type: Literal["people"]
    people: People


class HonkNews(TypedDict):
    type: Literal["honk"]
    seat: int


class BeatNews(TypedDict):
    type: Literal["beat"]
    version: int
    build: str


class Refused(TypedDict):
    code: str
    message: str


class RefusedNews(Refused):
    """The answer to an action that was sent on the socket, and not taken."""

    type: Literal["refused"]
    version: int | None


News: TypeAlias = PlayedNews | PeopleNews | HonkNews | BeatNews | RefusedNews


class Polled(TypedDict):
    """The answer to a poll. It ends with a beat, and the next poll gives `seen` back."""

    news: Sequence[News]
    seen: str
