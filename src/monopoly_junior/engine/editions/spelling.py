"""The ways in which people spell a park's words, and the names of its spaces."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cached_property

from monopoly_junior.engine.editions.model import Space
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.reading import checks

_OTHER_SPELLINGS = {"color": "colour", "gray": "grey"}
_LONGEST_WORD = 2 * checks.MAX_NAME_LENGTH
# The search for a near miss takes time by the cube of this.
_COMPARED = 30


def as_word(value: object) -> str:
    """`Light Blue` and `light_blue` are both `light-blue`."""
    # Normalising takes time by the square of a run of accents, and no word that we know is long.
    letters = unicodedata.normalize("NFKC", checks.text(value)[:_LONGEST_WORD]).casefold()
    word = "-".join(re.sub(r"[_\-\u2010-\u2015]", " ", letters).split())
    return _OTHER_SPELLINGS.get(word, word)


def _letters(name: str) -> str:
    """Without accents, gaps or apostrophes."""
    decomposed = unicodedata.normalize("NFD", as_word(name)[:_LONGEST_WORD])
    return "".join(filter(str.isalnum, decomposed))[: checks.MAX_NAME_LENGTH]


class Directory:
    """Finds spaces by their names in the file, or else by those on the board in any language."""

    def __init__(self, spaces: Sequence[Space]) -> None:
        self.spaces = spaces

    def find(self, name: str) -> list[int]:
        word = as_word(name)
        if found := [number for number, known in enumerate(self._in_file) if known == word]:
            return found
        letters = _letters(name)
        if letters and letters in self._on_boards:
            return list(self._on_boards[letters])
        beginnings = {known[:_COMPARED]: names for known, names in self._on_boards.items()}
        for near in get_close_matches(letters[:_COMPARED], beginnings, n=1):
            nearest, *_ = beginnings[near].values()
            raise MalformedInput(
                "misspelt", value=checks.shown(name.strip()), nearest=checks.shown(nearest)
            )
        raise MalformedInput("no_such_space", value=checks.shown(name.strip()))

    @cached_property
    def _in_file(self) -> list[str]:
        return [as_word(space.name) for space in self.spaces]

    @cached_property
    def _on_boards(self) -> dict[str, dict[int, str]]:
        """For a name's letters, the spaces that have it, each with how it is written."""
        found: dict[str, dict[int, str]] = {}
        for number, space in enumerate(self.spaces):
            for language in languages():
                name = space.name_in(catalogue(language))
                found.setdefault(_letters(name), {})[number] = name
        return found
