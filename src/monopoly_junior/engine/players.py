"""Who sits at the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from monopoly_junior.engine.bots import BOTS, Bot
from monopoly_junior.engine.editions.rulesets import CARS as CARS
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks

LEAST_PLAYERS = 2


@dataclass(frozen=True, slots=True)
class Player:
    """A car, with an optional name. `bot` is a built-in bot's name, or a bot of your own."""

    car: str
    name: str = ""
    _: KW_ONLY
    bot: str | Bot | None = None

    def __post_init__(self) -> None:
        with at("key", key="car"):
            checks.one_of(self.car, CARS)
        with at("key", key="name"):
            checks.name(self.name)
        if self.bot is not None and not callable(getattr(self.bot, "choose", None)):
            with at("key", key="bot"):
                checks.one_of(self.bot, BOTS)


def bot_of(player: Player) -> Bot | None:
    return BOTS[player.bot] if isinstance(player.bot, str) else player.bot


def names_of(words: Catalogue, players: Sequence[Player]) -> list[str]:
    """A player with no name is called by their car, and namesakes are told apart by theirs."""
    called = [(player.name.strip(), words.say(f"car.{player.car}")) for player in players]
    bearers = Counter((name or car).lower() for name, car in called)
    return [
        words.say("language.namesake", name=name, car=car)
        if bearers[name.lower()] > 1
        else name or car
        for name, car in called
    ]


def check_line_up(players: Sequence[Player]) -> tuple[Player, ...]:
    """Two to four players, each with a different car."""
    with at("key", key="players"):
        _check_count(players)
        cars: list[str] = []
        for player in players:
            if not isinstance(player, Player):
                raise MalformedInput("not_player", value=checks.shown(player))
            if player.car in cars:
                raise MalformedInput("shared_car", car=player.car)
            cars.append(player.car)
    return tuple(players)


def _check_count(players: object) -> Sequence[object]:
    listed = checks.listing(players)
    if not LEAST_PLAYERS <= len(listed) <= len(CARS):
        raise MalformedInput("player_count", count=len(listed))
    return listed


def players_from_json(data: object) -> tuple[Player, ...]:
    with at("key", key="players"):
        listed = _check_count(data)
    players = []
    for number, item in enumerate(listed, 1):
        with at("player", number=number):
            given: Any = checks.keys(item, ("car",), ("name", "bot"))
            name = "" if given.get("name") is None else given["name"]
            players.append(Player(given["car"], name, bot=given.get("bot")))
    return check_line_up(players)


def player_to_json(player: Player) -> dict[str, object]:
    """A bot of one's own cannot be written down, so its seat is recorded as a person's."""
    data: dict[str, object] = {"name": player.name} if player.name else {}
    data["car"] = player.car
    if isinstance(player.bot, str):
        data["bot"] = player.bot
    return data
