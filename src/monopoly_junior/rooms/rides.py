"""The places that a driver can ride on. Nearly all have a sticker of the same name."""

from itertools import chain

from monopoly_junior.engine.editions.model import Space
from monopoly_junior.engine.editions.rulesets import RULESETS

# Each is both a kind of space and a picture.
_NOT_RIDES = ("go", "chance", "go-to-rest-rooms", "go-to-jail")
# So are these, whose scenes have no sticker, and make sense only on that kind of space.
CORNERS = ("jail", "free-parking")
# The one scene for every other picture. It shows that picture, and has no sticker.
GENERAL = "general"


def _ride_in(picture: str) -> str:
    return "train" if picture.endswith("-train") else picture


def _stickers_in(pictures: tuple[str, ...]) -> tuple[str, ...]:
    rides = (_ride_in(each) for each in pictures if each not in (*_NOT_RIDES, *CORNERS))
    return tuple(dict.fromkeys(rides))


# A page of the album for each ruleset.
STICKERS: dict[str, tuple[str, ...]] = {
    name: _stickers_in(ruleset.pictures) for name, ruleset in RULESETS.items()
}
RIDES = tuple(chain(*STICKERS.values()))


def ride_at(space: Space) -> str | None:
    """It goes by the picture, so a home-made park has rides too."""
    if space.kind == "picnic":
        return GENERAL
    if space.kind in _NOT_RIDES or space.picture in _NOT_RIDES:
        return None
    ride = _ride_in(space.picture)
    return ride if ride in RIDES or (ride in CORNERS and ride == space.kind) else GENERAL
