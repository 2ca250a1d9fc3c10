"""Who plays: from `--player` flags, or by asking."""

import sys
from collections.abc import Sequence

from monopoly_junior.engine.bots import BOTS, DEFAULT_BOT
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS, LEAST_PLAYERS, Player
from monopoly_junior.language.catalogue import Catalogue
from monopoly_junior.language.errors import MalformedInput, at
from monopoly_junior.reading import checks
from monopoly_junior.reading.text import inert
from monopoly_junior.terminal.display import read_answer


def gather(
    flags: Sequence[str] | None, first: int | None, edition: Edition, words: Catalogue
) -> tuple[list[Player], int]:
    """The players, and the seat that starts unless a roll decides. `first` counts from 1."""
    players = from_flags(flags) if flags else from_prompts(words.worded_for(edition.ruleset.name))
    if first:
        with at("key", key="--first"):
            return players, checks.whole_number(first, 1, len(players)) - 1
    if flags or edition.ruleset.rolls_to_start:
        return players, 0
    return players, _ask_who_starts(words, Narrator(words, players, edition).names)


def from_flags(flags: Sequence[str]) -> list[Player]:
    """Each is `[CAR=]NAME` or `[CAR=]bot:KIND`. Those with no car take the free ones in order."""
    if len(flags) > len(CARS):
        raise MalformedInput("player_count", count=len(flags))
    wishes = [_split_car(flag) for flag in flags]
    free = iter(car for car in CARS if car not in dict(wishes))
    players = []
    for number, (car, who) in enumerate(wishes, 1):
        with at("player", number=number):
            players.append(_player(car or next(free), who))
    return players


def _split_car(flag: str) -> tuple[str | None, str]:
    car, equals, who = flag.partition("=")
    return (car.lower(), who) if equals and car.lower() in CARS else (None, flag)


def _player(car: str, who: str) -> Player:
    if who.lower().startswith("bot:"):
        return Player(car, bot=who[4:].strip().lower())
    return Player(car, who.strip())


def from_prompts(words: Catalogue) -> list[Player]:
    counts = [str(count) for count in range(LEAST_PLAYERS, len(CARS) + 1)]
    question = words.say("terminal.how-many", least=counts[0], most=counts[-1])
    hint = words.say("terminal.wrong-count", fewer=", ".join(counts[:-1]), most=counts[-1])
    while (count := read_answer(question) or counts[0]) not in counts:
        print(hint, file=sys.stderr)
    return [_ask_who(words, car) for car in CARS[: int(count)]]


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


def _ask_who(words: Catalogue, car: str) -> Player:
    called = words.say(f"car.{car}")
    default = called if car == CARS[0] else f"bot:{DEFAULT_BOT}"
    bots = ", ".join(f"bot:{name}" for name in BOTS)
    question = words.say("terminal.who", car=called, bots=bots, default=default)
    while True:
        answer = read_answer(question)
        try:
            return _player(car, answer or default)
        except MalformedInput as problem:
            print(inert(problem.tell(words)), file=sys.stderr)
