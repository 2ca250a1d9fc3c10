"""The language catalogues: a folder for each language, read by terminal and browser alike."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("catalogues")
ENGLISH = "en"
# A slot, and the word before it.
_SLOT = re.compile(r"(?:(\w+) )?\{(\w+)\}")


@dataclass(frozen=True)
class Catalogue:
    language: str
    lines: dict[str, str]

    def say(self, key: str, /, **slots: object) -> str:
        if re.fullmatch(self.lines["grammar.one"], str(slots.get("count"))):
            key = f"{key}@one" if f"{key}@one" in self.lines else key
        return _SLOT.sub(lambda found: self._join(found[1], str(slots[found[2]])), self.lines[key])

    def worded_for(self, ruleset: str) -> "Catalogue":
        """With each line's form for this ruleset, such as `key@town`, in place of its usual one."""
        forms = {}
        for name, line in self.lines.items():
            key, _, form = name.partition("@")
            if form == ruleset:
                forms[key] = line
                forms[f"{key}@one"] = self.lines.get(f"{name}-one", line)
        return Catalogue(self.language, self.lines | forms) if forms else self

    def _join(self, word: str | None, value: str) -> str:
        """A word may change with the sound that follows it, as in "Rojo e Isabel"."""
        before = self.lines.get(f"grammar.{word}@before")
        if before and re.match(before, value, re.IGNORECASE):
            return self.lines[f"grammar.{word}@becomes"] + value
        return f"{word} {value}" if word else value

    def list_of(self, names: Sequence[str]) -> str:
        *most, last = names
        return self.say("language.and", most=", ".join(most), last=last) if most else last

    def money(self, amount: int) -> str:
        return self.say("language.money", amount=amount)

    def space_name(self, name: str) -> str:
        """Translates the names that we gave, and keeps those that a family made up."""
        key = space_key(name)
        return self.lines[f"space.{key}"] if key else name


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in FOLDER.glob("*/game.toml")))


def best_language(wanted: Iterable[str]) -> str:
    """The first of tags such as `de-AT` or `fr_FR.UTF-8` that we have a catalogue for."""
    spoken = (re.split("[-_.@]", tag.strip().lower())[0] for tag in wanted)
    return next((language for language in spoken if language in languages()), ENGLISH)


@cache
def catalogue(language: str = ENGLISH) -> Catalogue:
    return Catalogue(language, lines_in(language, "**/*.toml"))


def lines_in(language: str, topics: str) -> dict[str, str]:
    """A file holds one topic. A section, such as `problem`, may have lines in several."""
    return {
        name: line
        for topic in sorted((FOLDER / language).glob(topics))
        for section, keys in tomllib.loads(topic.read_text(encoding="utf-8")).items()
        for key, written in keys.items()
        for name, line in _forms(f"{section}.{key}", written)
    }


def _forms(key: str, written: str | dict[str, str]) -> Iterator[tuple[str, str]]:
    """The usual form of a line goes by its key, and any other by a name such as `key@one`."""
    for form, line in ({"other": written} if isinstance(written, str) else written).items():
        yield key if form == "other" else f"{key}@{form}", line


@cache
def _space_keys() -> dict[str, str]:
    lines = catalogue().lines.items()
    return {name: key.removeprefix("space.") for key, name in lines if key.startswith("space.")}


def space_key(name: str) -> str | None:
    """The catalogue's key for a space that has one of our own English names."""
    return _space_keys().get(name)
