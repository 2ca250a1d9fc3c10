"""Who plays: from `--player` flags, or by asking."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace

from monopoly_junior.engine.bots import BOTS, DEFAULT_BOT
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS, LEAST_PLAYERS, Player
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.keys import read_answer
from monopoly_junior.terminal.own_bot import OwnBot

# `module:name`. The group is the module's first word.
_OWN_BOT = re.compile(r"([^\W\d]\w*)[\w.]*:[^\W\d][\w.]*")


def gather(
    flags: Sequence[str] | None,
    first: int | None,
    edition: Edition,
    words: Catalogue,
    bot_time: float,
) -> tuple[list[Player], int]:
    """The players, and the seat that starts unless a roll decides. `first` counts from 1."""
    words = words.worded_for(edition.ruleset.name)
    players = from_flags(flags, bot_time) if flags else from_prompts(words, bot_time)
    if first:
        with at("key", key="--first"):
            return players, checks.whole_number(first, 1, len(players)) - 1
    if flags or edition.ruleset.rolls_to_start:
        return players, 0
    return players, _ask_who_starts(words, Narrator(words, players, edition).names)


def from_flags(flags: Sequence[str], bot_time: float) -> list[Player]:
    """Each is `[CAR=]NAME` or `[CAR=]bot:KIND`. Those with no car take the free ones in order."""
    if len(flags) > len(CARS):
        raise MalformedInput("player_count", count=len(flags))
    wishes = [_split_car(flag) for flag in flags]
    free = iter(car for car in CARS if car not in dict(wishes))
    players = []
    for number, (car, who) in enumerate(wishes, 1):
        with at("player", number=number):
            players.append(_player(car or next(free), who, bot_time))
    return players


def with_bots(players: Sequence[Player], flags: Sequence[str], bot_time: float) -> list[Player]:
    """For a resumed game. Each flag is `CAR=bot:KIND`, and a seat keeps a name that people gave."""
    seats = {player.car: player for player in players}
    with at("key", key="--player"):
        for car, who in map(_split_car, flags):
            seat = seats[checks.one_of(car, seats)]
            bot = _player(seat.car, who, bot_time)
            has_name = seat.name and not was_own_bot(seat)
            seats[seat.car] = replace(bot, name=seat.name) if has_name else bot
    return [*seats.values()]


def gives_car_to_bot(flag: str) -> bool:
    car, who = _split_car(flag)
    return car is not None and _bot_named(who) is not None


def was_own_bot(player: Player) -> bool:
    """A record has such a bot as a person called `module:name`, and never causes an import."""
    return player.bot is None and _OWN_BOT.fullmatch(player.name) is not None


def bot_flag(car: str, spec: str) -> tuple[str, str]:
    return "--player", f"{car}=bot:{spec}"


def _split_car(flag: str) -> tuple[str | None, str]:
    car, equals, who = flag.partition("=")
    return (car.lower(), who) if equals and car.lower() in CARS else (None, flag)


def _player(car: str, who: str, bot_time: float) -> Player:
    kind = _bot_named(who)
    if kind is None:
        return Player(car, who.strip())
    if ":" in kind:
        return Player(car, kind[: checks.MAX_NAME_LENGTH], bot=OwnBot(kind, bot_time))
    return Player(car, bot=kind.lower())


def _bot_named(who: str) -> str | None:
    """`bot:` may be left out before a module in this folder. Any other `a:b` is a person's name."""
    who = who.strip()
    if who.lower().startswith("bot:"):
        kind = who[4:].strip()
        # The module may itself be bot.py.
        if ":" in kind or kind.lower() in BOTS or not _is_here(who):
            return kind
    return who if _is_here(who) else None


def _is_here(spec: str) -> bool:
    own = _OWN_BOT.fullmatch(spec)
    return own is not None and os.path.isfile(f"{own[1]}.py")  # noqa: PTH113 - never raises


def from_prompts(words: Catalogue, bot_time: float) -> list[Player]:
    counts = [str(count) for count in range(LEAST_PLAYERS, len(CARS) + 1)]
    question = words.say("terminal.how-many", least=counts[0], most=counts[-1])
    hint = words.say("terminal.wrong-count", fewer=", ".join(counts[:-1]), most=counts[-1])
    while (count := read_answer(question) or counts[0]) not in counts:
        print(hint, file=sys.stderr)
    return [_ask_who(words, car, bot_time) for car in CARS[: int(count)]]


def _ask_who_starts(words: Catalogue, names: Sequence[str]) -> int:
    """Gives a seat."""
    numbers = [str(number) for number in range(1, len(names) + 1)]
    options = (
        words.say("terminal.option", number=number, space=name)
        for number, name in zip(numbers, names, strict=True)
    )
    question = words.say("terminal.youngest", options=", ".join(options))
    hint = words.say("terminal.wrong-choice", answers=", ".join(numbers))
    while (number := read_answer(question) or numbers[0]) not in numbers:
        print(hint, file=sys.stderr)
    return numbers.index(number)


def _ask_who(words: Catalogue, car: str, bot_time: float) -> Player:
    called = words.say(f"car.{car}")
    default = called if car == CARS[0] else f"bot:{DEFAULT_BOT}"
    bots = ", ".join(f"bot:{name}" for name in BOTS)
    question = words.say("terminal.who", car=called, bots=bots, default=default)
    while True:
        answer = read_answer(question)
        try:
            return _player(car, answer or default, bot_time)
        except MalformedInput as problem:
            print(inert(problem.tell(words)), file=sys.stderr)
