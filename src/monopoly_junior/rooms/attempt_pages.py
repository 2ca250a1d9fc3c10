"""Attempts for a Store with no SQL: a text for each profile and day, so a new one rewrites few."""

import json
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import islice

from monopoly_junior.language.errors import Problem
from monopoly_junior.rooms import attempts as kinds
from monopoly_junior.rooms.attempt_documents import attempts_from_json, attempts_to_json
from monopoly_junior.rooms.attempts import TALLY_SECONDS, Attempt, Miss, Span, Tally

_DAY = 86400


def _key(owner: str, profile: str, made: float) -> str:
    """A profile's keys sort by date."""
    return f"attempts/{owner}/{profile}/{int(made // _DAY):08}"


@lru_cache(256)
def _read(text: str) -> tuple[Attempt, ...]:
    """A page that cannot be read hides no other."""
    try:
        return attempts_from_json(json.loads(text))
    except (ValueError, Problem):
        return ()


def _size(text: str) -> int:
    """Without reading it: each row ends with a word, its outcome."""
    return text.count('"]')


class AttemptPages(ABC):
    @property
    @abstractmethod
    def _pages(self) -> Mapping[str, str]:
        """Other texts may be among them."""

    @abstractmethod
    def _put(self, key: str, text: str | None) -> None: ...

    def attempts(self, span: Span) -> list[Attempt]:
        found = (each for key in self._keys(*span[:2]) for each in self._page(key))
        return sorted(each for each in found if span.since <= each.made < span.until)

    def latest_attempts(self, owner: str, profile: str, most: int) -> list[Attempt]:
        keys = reversed(self._keys(owner, profile))
        return [*islice((each for key in keys for each in reversed(self._page(key))), most)]

    def tallies(self, span: Span) -> list[Tally]:
        counted = Counter(
            (
                each.profile,
                int(each.made // TALLY_SECONDS) * TALLY_SECONDS,
                each.skill,
                each.outcome,
            )
            for each in self.attempts(span)
        )
        return sorted(Tally(*kind, count) for kind, count in counted.items())

    def misses(self, span: Span) -> list[Miss]:
        counted = Counter(
            (each.profile, each.skill, each.numbers, each.answer, each.first or 0)
            for each in self.attempts(span)
            if each.is_missed
        )
        return sorted(Miss(*kind, count) for kind, count in counted.items())

    def _change_attempts(self, change: kinds.AttemptsChange) -> None:
        match change:
            case kinds.NewAttempts(owner, attempts):
                self._add(owner, attempts)
            case kinds.MoveAttempts(owner, game, to):
                moved: list[Attempt] = []
                for key in [*self._keys_about(owner, {game})]:
                    page = self._page(key)
                    self._write_page(key, (each for each in page if each.game != game))
                    moved += (each for each in page if each.game == game)
                self._add(owner, [a._replace(profile=to.get(a.profile, a.profile)) for a in moved])
            case kinds.DeleteAttempts(owner, profile):
                for key in self._keys(owner, profile):
                    self._put(key, None)

    def _add(self, owner: str, attempts: Iterable[Attempt]) -> None:
        attempts = [*attempts]
        likely = self._keys_about(owner, {each.game for each in attempts})
        known = {each.key for key in likely for each in self._page(key)}
        added: dict[str, list[Attempt]] = defaultdict(list)
        for each in attempts:
            if each.key not in known:
                known.add(each.key)
                added[_key(owner, each.profile, each.made)].append(each)
        for key, new in added.items():
            self._write_page(key, (*self._page(key), *new))
        for profile in {each.profile for each in attempts}:
            self._trim(self._keys(owner, profile))

    def _trim(self, keys: list[str]) -> None:
        extra = sum(_size(self._pages[key]) for key in keys) - kinds.MOST_ATTEMPTS
        for key in keys:
            if extra <= 0:
                return
            size = _size(self._pages[key])
            self._write_page(key, self._page(key)[extra:])
            extra -= size

    def _keys(self, owner: str, profile: str | None) -> list[str]:
        start = f"attempts/{owner}/{profile}/" if profile else f"attempts/{owner}/"
        return sorted(key for key in self._pages if key.startswith(start))

    def _keys_about(self, owner: str, games: set[str]) -> Iterator[str]:
        """Searching a text is far quicker than reading it."""
        keys = self._keys(owner, None)
        return (key for key in keys if any(game in self._pages[key] for game in games))

    def _page(self, key: str) -> tuple[Attempt, ...]:
        return _read(self._pages.get(key, "[]"))

    def _write_page(self, key: str, attempts: Iterable[Attempt]) -> None:
        page = attempts_to_json(sorted(attempts))
        self._put(key, json.dumps(page, separators=(",", ":")) if page else None)
