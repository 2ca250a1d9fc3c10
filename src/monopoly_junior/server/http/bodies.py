"""The bodies of requests. `make types` writes them into web/messages.js too."""

from base64 import b64decode
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from monopoly_junior.engine.players import CARS
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.rooms.attempts import DONE_FOR_HER
from monopoly_junior.rooms.messages import MOST_MINUTES, Cover, LevelChoice, Skill

Count = Annotated[int, Field(ge=0, le=1_000_000_000)]
SeatNumber = Annotated[int, Field(ge=0, lt=len(CARS))]
Token = Annotated[str, Field(max_length=100)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewPlayer(Body):
    car: str = Field(examples=["red"])
    name: str | None = None
    bot: str | None = None
    open: bool = Field(False, description="Leave the seat for a guest.")
    level: LevelChoice | None = Field(None, description="Private.")
    driver: Token | None = Field(None, description="Private.")
    profile: Token | None = Field(None, description="Private.")


class NewGame(Body):
    players: list[NewPlayer] = Field(examples=[[{"car": "red"}, {"car": "blue", "bot": "gentle"}]])
    edition: str | dict[str, Any] = "classic"
    rules: dict[str, Any] = {}
    first: SeatNumber = Field(0, description="In the town, the seat of the youngest, who starts.")
    own_die: bool = Field(False, description="People roll a real die, and send its face.")
    banker: SeatNumber | None = Field(None, description="Private.")
    minutes: Annotated[int, Field(ge=1, le=MOST_MINUTES)] | None = Field(
        None, description="Private."
    )


class Move(Body):
    version: int | None = Field(None, description="Needed for anything but closing.")
    action: dict[str, Any] = Field(
        examples=[{"roll": None}, {"booth": 18}, {"choose": 4}, {"close": True}]
    )


class Again(Body):
    """`latest` is the household's latest game, as far as the screen knew when it was opened."""

    latest: Token | None = None


class PlayOn(Body):
    """Sent again with the same `key`, it gives the same game instead of another."""

    version: Count
    key: Token


class Known(Body):
    """What a screen with no socket has been told. With `wait`, the answer is held for news."""

    tab: Token
    version: Count | None = None
    seen: Token | None = None
    wait: bool = False


class Code(Body):
    code: Token


class Wish(Body):
    seat: SeatNumber | None


class Knock(Code):
    """For a seat, or for the seat that has this car. With neither, to watch."""

    seat: SeatNumber | None = None
    car: Token | None = None


class Welcome(Wish):
    """`seat` is the wish that the host saw, since a knock can be changed."""

    guest: Count
    welcome: bool


class OneSeat(Body):
    seat: SeatNumber


class Covering(OneSeat):
    cover: Cover | None


class NewLevel(OneSeat):
    level: LevelChoice


class ProfilePick(Body):
    """A new id makes a profile. What is left out stays as it is."""

    id: Token
    driver: Token | None = None
    name: str | None = None
    level: LevelChoice | None = None


class SeatProfile(OneSeat):
    profile: ProfilePick | None


class Tip(OneSeat):
    tip: Token


class Finished(OneSeat):
    skill: Skill
    step: Count
    first: Count | None = None
    help: Annotated[int, Field(ge=0, le=DONE_FOR_HER)] = 0
    open: bool = False
    helped: bool | None = None
    other_notes: Annotated[list[int], Field(max_length=200)] | None = None
    notes: Annotated[list[int], Field(max_length=200)] | None = None


class Fragment(Body):
    fragment: Annotated[str, Field(pattern=r"^[A-Za-z0-9=_-]+$", max_length=2000)]


class Share(Fragment):
    """The answer is the link to `fragment`, as it then is."""

    on: bool
    address: Token | None = None


class Upload(Body):
    name: Annotated[str, Field(max_length=300)]
    base64: str

    def content(self) -> bytes:
        try:
            return b64decode(self.base64)
        except ValueError:
            with at("file", file=self.name):
                raise MalformedInput("not_a_text_file") from None
