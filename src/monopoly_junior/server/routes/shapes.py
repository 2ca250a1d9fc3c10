"""The bodies of requests and answers, for validation and for the OpenAPI description."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from monopoly_junior.server.people import Level

Count = Annotated[int, Field(ge=0, le=1_000_000_000)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewPlayer(Body):
    car: str = Field(examples=["red"])
    name: str | None = None
    bot: str | None = None
    open: bool = Field(False, description="Leave the seat for a guest.")
    level: Level = Field("watch", description="Private.")


class NewGame(Body):
    players: list[NewPlayer] = Field(examples=[[{"car": "red"}, {"car": "blue", "bot": "gentle"}]])
    edition: str | dict[str, Any] = "classic"
    rules: dict[str, Any] = {}
    own_die: bool = Field(False, description="People roll a real die, and send its face.")
    banker: SeatNumber | None = Field(None, description="Private.")
    minutes: Annotated[int, Field(ge=1, le=600)] | None = Field(None, description="Private.")


class Move(Body):
    version: int | None = Field(None, description="Needed for anything but closing.")
    action: dict[str, Any] = Field(examples=[{"roll": None}, {"booth": 18}, {"close": True}])


class Game(BaseModel):
    id: str
    status: Literal["lobby", "playing", "over"]
    version: int
    state: dict[str, Any]


class GameWithEvents(Game):
    events: list[dict[str, Any]]


class Refused(BaseModel):
    code: str
    message: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused; nothing was changed."},
    503: {"model": Refused, "description": "The database is out of reach; send it again."},
}
