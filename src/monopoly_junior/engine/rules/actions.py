"""The four things that anyone can do to a game."""

from dataclasses import dataclass
from typing import TypeAlias

from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks

DIE_FACES = 6


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll of the die. With no face given, the game rolls its own die."""

    face: int | None = None

    def __post_init__(self) -> None:
        face = self.face
        # A bot that looks ahead makes thousands, so a plain face skips the slow check.
        if face is not None and not (type(face) is int and 1 <= face <= DIE_FACES):
            with at("key", key="roll"):
                object.__setattr__(self, "face", checks.whole_number(face, 1, DIE_FACES))


@dataclass(frozen=True, slots=True)
class Booth:
    """The answer to a choice about a booth: a space, or None to decline."""

    space: int | None

    def __post_init__(self) -> None:
        if self.space is not None and type(self.space) is not int:
            object.__setattr__(self, "space", _plain_space(self.space))


@dataclass(frozen=True, slots=True)
class Choose:
    """The answer to any other choice, such as where two dice are to take the car."""

    space: int | None

    def __post_init__(self) -> None:
        if self.space is not None and type(self.space) is not int:
            object.__setattr__(self, "space", _plain_space(self.space))


def _plain_space(given: object) -> int:
    space = checks.plain_int(given)
    if type(space) is not int:
        raise MalformedInput("not_space", value=checks.shown(space))
    return space


@dataclass(frozen=True, slots=True)
class Close:
    """Ends the game at once; the player with the most cash wins."""


Action: TypeAlias = Roll | Booth | Choose | Close

ROLLS = tuple(Roll(face) for face in range(1, DIE_FACES + 1))


def action_from_json(data: object) -> Action:
    given = checks.keys(data, (), ("roll", "booth", "choose", "close"))
    match list(given.items()):
        case [("roll", face)]:
            return Roll(face)  # type: ignore[arg-type]  # Roll checks it
        case [("booth", space)]:
            return Booth(space)  # type: ignore[arg-type]  # Booth checks it
        case [("choose", space)]:
            return Choose(space)  # type: ignore[arg-type]  # Choose checks it
        case [("close", True)]:
            return Close()
    raise MalformedInput("not_action", value=checks.shown(data))


def action_to_json(action: Action) -> dict[str, object]:
    if isinstance(action, Roll):
        return {"roll": action.face}
    if isinstance(action, Close):
        return {"close": True}
    return {"booth" if isinstance(action, Booth) else "choose": action.space}
