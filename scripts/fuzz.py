"""Feeds spoilt parks and records to their readers, under a cap on time and memory.

Each must be refused in one printable line, or be played, shown, saved and read back the same.
A case is made from its number alone: `--first N --cases 1` runs it again.
"""

import argparse
import json
import resource
import shutil
import signal
import sys
import tempfile
import time
import tomllib
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count, islice, product
from pathlib import Path
from random import Random
from typing import Any

from monopoly_junior import Game, Player
from monopoly_junior.engine.editions import reader, validity
from monopoly_junior.engine.editions.rulesets import PARK, RULESETS
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.language.errors import Problem
from monopoly_junior.reading import files
from monopoly_junior.reading.text import inert
from monopoly_junior.reading.toml.autocorrect import undo_autocorrect
from monopoly_junior.rooms import views
from monopoly_junior.terminal.board import board_rows
from monopoly_junior.terminal.park_list import list_park
from monopoly_junior.terminal.replay import replay_lines

MOST_MEMORY = 500_000_000
# Of CPU time, for reading one file. A server reads parks between two moves of other games.
MOST_SECONDS = {"park": 0.15, "record": 1.0}
TESTS = Path(__file__).parents[1] / "tests"

SIGNS = "\"'\\“”‘’«»#=.,[]{}a0 \n\xa0"
PIECES = [
    *SIGNS,
    *":;\r\t-_€„\0\x1b\x85\u0301\u0316\u2028\u202e\ufeff\ufdfa²٣🎈",
    *('"""', "'''", "[[", "]]", "\\u", "\\ud800", "\\u0000", "\\u001b", "a", ".a", "a=", "{a="),
    *("0x", "1e999", "nan", "-1", "99", "true", "null", "1979-05-27", "07:32:00", "[spaces]"),
    *("price", "name", "go-to:", "free-booth:", "Wasserrutsche", '"a"', "1,", "{}", "[]"),
    *("pay:", "collect:", "own:", "picnic", "words", "/9j/", "AAAA"),
    *("ruleset", "town", "property", "jail", "colour:", "+", "token:", "up-to:", "free:"),
]
VALUES = [
    *(None, True, False, 0, 1, -1, 6, 7, 31, 32, 99, 2**63, 10**400, 1.0, 2.5, 1e308),
    *(float("nan"), float("inf"), "", " ", "1", "²", "٣", "\ud800", "\x1b\u202e", "{x}", "x" * 101),
    *("\ufdfa" * 100, "\u0344" * 100, "classic", "chance", "red", "sharp", "go-to:1", "go-to:GO"),
    *([], {}, [[]], [1], [5, 5], {"roll": 1}, {"booth": None}, {"close": True}, {"0": [1] * 99}),
    *({"choose": None}, {"choose": 3}, {"two_dice": True}),
    *("pay:99", "collect:1", "picnic", "dog", "own:" + "0" * 32, {"strokes": []}, {"photo": ""}),
    *({"card": "pay:1"}, {"card": "go-to:0", "words": "\x1b{x}", "picture": "cat"}, 1000, 1001),
    *("town", "park", "jail", "property", "jail-free", "token:red", "colour:red+red", "up-to:99"),
    *({"mixed_notes": True}, {"choose": 23}, 23, 24),
]
KEYS = ["", "rules", "notes", "edition", "bot", "price", "color", "0", "closing_round", "\ud800"]
KEYS += ["choose", "two_dice", "card", "words", "picture", "pictures", "photo", "strokes"]
KEYS += ["ruleset", "first", "mixed_notes", "start", "dice", "due", "opening", "asks", "held"]
ENCODINGS = ["utf-8"] * 12 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


def parks() -> list[str]:
    own = [path.read_text("utf-8") for path in sorted(TESTS.glob("**/*.toml"))]
    kinds = product(languages(), RULESETS.values())
    return [*own, *(starter_text(language, ruleset=ruleset) for language, ruleset in kinds)]


def json_parks() -> list[str]:
    own = [path.read_text("utf-8") for path in sorted(TESTS.glob("**/*.park.json"))]
    return [*own, reader.to_file_text(reader.built_in("town"))]


def records() -> list[str]:
    rules = {"optional_buying": True, "closing_round": 30, "starting_cash": [9, 40]}
    embedded = []
    for switches in {}, dict.fromkeys(PARK.switches, True):
        game = Game(bots(), edition=TESTS / "odd-park.toml", rules=rules | switches, seed=1)
        game.play_bots(20)
        embedded.append(json.dumps(game.to_record() | {"notes": {"0": [1, 1], "2": [5]}}))
    samples = sorted([*TESTS.glob("examples/**/*.json"), *TESTS.glob("formats/record-*.json")])
    return [*(path.read_text("utf-8") for path in samples), *embedded * (len(samples) // 2)]


def bots() -> list[Player]:
    return [Player("red", bot="sharp"), Player("blue", bot="random")]


def spoil_text(text: str, rng: Random) -> str:
    start = rng.randrange(len(text) + 1)
    end = start + rng.choice([0, 0, 1, 1, 2, 8, 100, len(text)])
    pieces = "".join(rng.choices(PIECES, k=rng.randint(1, 4)))
    # Whatever costs more than its size shows when a short piece is repeated to the limit.
    to_the_limit = rng.choice([400, 4000, 42_000]) // len(pieces.encode())
    put = rng.choice(["", pieces, pieces, text[start:end] * 2, pieces * to_the_limit])
    return text[:start] + put + text[end:]


def spoil_data(data: Any, rng: Random) -> Any:
    if not (isinstance(data, dict | list) and data) or rng.random() < 0.05:
        return rng.choice(VALUES)
    data = data.copy()
    keys = list(data) if isinstance(data, dict) else range(len(data))
    key, other, how = rng.choice(keys), rng.choice(keys), rng.random()
    if how < 0.07:
        del data[key]
    elif how < 0.2:
        data[key], data[other] = data[other], data[key]
    elif how < 0.27 and isinstance(data, dict):
        data[rng.choice(KEYS)] = rng.choice(VALUES)
    else:
        data[key] = spoil_data(data[key], rng)
    return data


def as_toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",\n".join(map(as_toml, value)) + "]"
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False)


def make_case(kind: str, text: str, rng: Random) -> bytes:
    if rng.random() < 0.1:
        signs = "".join(rng.choices(SIGNS, k=rng.randint(1, 5)))
        text = rng.choice(["", "a=", "a=[", "a={b="]) + signs * (49_000 // len(signs.encode()))
    elif rng.random() < 0.5:
        for _ in range(rng.choice([1, 1, 2, 5])):
            text = spoil_text(text, rng)
    elif kind != "park":
        text = json.dumps(spoil_data(json.loads(text), rng))
    elif isinstance(data := spoil_data(tomllib.loads(text), rng), dict):
        text = "".join(f"{as_toml(key)} = {as_toml(value)}\n" for key, value in data.items())
    content = text.encode(rng.choice(ENCODINGS), "replace")
    if rng.random() < 0.05:
        place = rng.randrange(len(content) + 1)
        return content[:place] + rng.randbytes(1) + content[place + rng.randrange(2) :]
    return content


@contextmanager
def within(seconds: float) -> Iterator[None]:
    def too_slow(*_: object) -> None:
        raise TimeoutError(f"it took more than {seconds} s")

    signal.signal(signal.SIGPROF, too_slow)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def open_park(file: Path) -> Game:
    # The file's size stands in for a coin, so that a case is still made from its number alone.
    on = file.stat().st_size % 2 == 1
    with within(MOST_SECONDS["park"]):
        ruleset = reader.find_edition(file).ruleset
    game = Game(bots(), edition=file, rules={ruleset.switches[-1]: on}, seed=1)
    edition, text = game.state.edition, files.read_text(file, reader.MAX_FILE_BYTES)
    assert reader.from_bytes(reader.to_file_text(edition).encode()) == edition, "its file differs"
    with suppress(tomllib.TOMLDecodeError):
        assert tomllib.loads(text) == tomllib.loads(undo_autocorrect(text)), "valid TOML changed"
    list(list_park(edition, catalogue()))
    return game


def open_draft(file: Path) -> Game:
    """What an editor can open, it must be able to draw and to find fault with."""
    with within(MOST_SECONDS["park"]):
        draft = reader.draft(reader.file_data(file.read_bytes()))
    views.board(draft)
    for fault in validity.problems(draft):
        check_refusal(Problem(fault.cause, **fault.slots))
    return open_park(file)


def open_record(file: Path) -> Game:
    with within(MOST_SECONDS["record"]):
        return Game.load(file, seed=1)


def check_refusal(problem: Problem) -> str:
    for language in languages():
        told = problem.tell(catalogue(language))
        assert told == inert(told), f"{problem.cause} is not printable"
        assert len(told) < 900, f"{problem.cause} is too long"
    return problem.cause


def try_case(open_file: Callable[[Path], Game], file: Path) -> str:
    """Gives the cause of the refusal, if there is one."""
    try:
        game = open_file(file)
    except Problem as problem:
        return check_refusal(problem)
    with within(10):
        game.play_bots(game.state.turns + 20)
        assert sum(game.notes(0)) == game.state.cash[0], "the notes differ from the cash"
        assert all(line == inert(line) for line in replay_lines(game, catalogue("de")))
        narrator = Narrator(catalogue(), game.players, game.state.edition)
        board_rows(game.state, game.players, narrator)
        game.save(saved := file.with_name("saved"))
        assert Game.load(saved).to_record() == game.to_record(), "it changed in saving"
    return "accepted"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--cases", type=int, help="stop after so many")
    options = parser.parse_args()
    # macOS refuses this limit.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    kinds = [("park", parks(), open_park), ("record", records(), open_record)]
    kinds.append(("json", json_parks(), open_draft))
    folder, deadline = Path(tempfile.mkdtemp(prefix="fuzz-")), time.monotonic() + options.seconds
    outcomes: Counter[str] = Counter()
    finds: set[str] = set()
    for number in islice(count(options.first), options.cases):
        if time.monotonic() > deadline:
            break
        rng = Random(number)
        kind, samples, open_file = kinds[number % len(kinds)]
        (file := folder / "case").write_bytes(make_case(kind, rng.choice(samples), rng))
        try:
            outcomes[try_case(open_file, file)] += 1
        except Exception as error:
            outcomes["FAILED"] += 1
            place = traceback.extract_tb(error.__traceback__)[-1]
            find = f"{kind}: {type(error).__name__}: {error!s:.60} ({place.name}:{place.lineno})"
            if find not in finds:
                finds.add(find)
                print(file.rename(folder / f"{number}.{kind}"), find, flush=True)
    print(f"{outcomes.total():,} cases:", ", ".join(f"{n} {k}" for k, n in outcomes.most_common()))
    if finds:
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
