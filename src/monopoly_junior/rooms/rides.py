"""The places that a driver can ride on. All but one have a sticker of the same name."""

from monopoly_junior.engine.editions.model import PICTURES, Space

# Each is both a kind of space and a picture.
_NOT_RIDES = ("go", "chance", "go-to-rest-rooms")
# The one scene for every other picture. It shows that picture, and has no sticker.
GENERAL = "general"


def _ride_in(picture: str) -> str:
    return "train" if picture.endswith("-train") else picture


RIDES = tuple(dict.fromkeys(_ride_in(each) for each in PICTURES if each not in _NOT_RIDES))


def ride_at(space: Space) -> str | None:
    """It goes by the picture, so a home-made park has rides too."""
    if space.kind == "picnic":
        return GENERAL
    if space.kind in _NOT_RIDES or space.picture in _NOT_RIDES:
        return None
    return _ride_in(space.picture) if space.picture in PICTURES else GENERAL
