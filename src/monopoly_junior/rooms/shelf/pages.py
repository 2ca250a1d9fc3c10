"""Parks and pictures as texts by key, for the Stores that have no database."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from monopoly_junior.language.errors import MalformedInput, Problem
from monopoly_junior.reading import checks
from monopoly_junior.rooms.shelf.model import Content, Holder, Park
from monopoly_junior.rooms.store import Conflict, Hold, ParkChange

# That of the site's storage when these came. See docs/records.md.
FORMAT = 3
_DIGEST = re.compile("[0-9a-f]{64}")


class ShelfPages(ABC):
    """The keys are `park/HOUSEHOLD/ID`, `held/KIND/ID` and `picture/DIGEST`."""

    @property
    @abstractmethod
    def _pages(self) -> Mapping[str, str]: ...

    @abstractmethod
    def _put(self, key: str, text: str | None) -> None: ...

    def park(self, household: str, id: str) -> Park | None:
        if not (text := self._pages.get(f"park/{household}/{id}")):
            return None
        data = _read(text, "edition", "revision", "updated")
        return Park(household, id, json.dumps(data["edition"]), data["revision"], data["updated"])

    def parks(self, household: str) -> list[Park]:
        """One that cannot be read is left as it is, and hides no other."""
        found: list[Park] = []
        for id in self._keys_under(f"park/{household}/"):
            with suppress(Problem):
                found += filter(None, [self.park(household, id)])
        return sorted(found, key=lambda park: (-park.updated, park.id))

    def pictures_of(self, holder: Holder) -> dict[str, Content]:
        text = self._pages.get(_key(holder))
        held = _read(text, "pictures")["pictures"] if text else {}
        return {id: Content(digest, size) for id, (digest, size) in held.items()}

    def picture_texts(self, digests: Collection[str]) -> dict[str, str]:
        found = {digest: self._pages.get(f"picture/{digest}") for digest in digests}
        return {digest: text for digest, text in found.items() if text}

    def _change_park(self, change: ParkChange) -> None:
        before, after = change
        park = before or after
        assert park
        stored = self.park(park.household, park.id)
        if (stored and stored.revision) != (before and before.revision):
            raise Conflict
        text = after and _text(
            edition=json.loads(after.edition), revision=after.revision, updated=after.updated
        )
        self._put(f"park/{park.household}/{park.id}", text)
        if not after:
            self._release(park.holder)

    def _release(self, holder: Holder) -> None:
        if _key(holder) in self._pages:
            self._hold(Hold(holder, {}))

    def _hold(self, change: Hold) -> None:
        holder, pictures = change
        before = self._digests_held()
        for content in pictures.values():
            if content.digest not in before:
                if content.text is None:
                    raise Conflict
                self._put(f"picture/{content.digest}", content.text)
        if pictures:
            held = {id: [each.digest, each.size] for id, each in pictures.items()}
            self._put(_key(holder), _text(pictures=held))
        elif _key(holder) in self._pages:
            self._put(_key(holder), None)
        for digest in before - self._digests_held():
            self._put(f"picture/{digest}", None)

    def _digests_held(self) -> set[str]:
        """Found as text, so that a holder which cannot be read loses none."""
        texts = {self._pages[f"held/{key}"] for key in self._keys_under("held/")}
        return {digest for text in texts for digest in _DIGEST.findall(text)}

    def _keys_under(self, start: str) -> Iterator[str]:
        return (key.removeprefix(start) for key in [*self._pages] if key.startswith(start))


def _key(holder: Holder) -> str:
    return f"held/{holder.kind}/{holder.id}"


def _text(**content: object) -> str:
    return json.dumps({"format": FORMAT, **content}, separators=(",", ":"))


def _read(text: str, *keys: str) -> Any:
    try:
        data = checks.mapping(json.loads(text))
    except ValueError:
        raise MalformedInput("cut_off") from None
    checks.format_version(data.get("format"), FORMAT)
    return checks.having(data, keys)
