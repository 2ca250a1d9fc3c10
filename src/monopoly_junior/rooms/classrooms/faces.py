"""Gives new pupils faces that a child who cannot read can tell apart."""

from collections import Counter
from collections.abc import Sequence

from monopoly_junior.rooms.drivers import DRIVERS
from monopoly_junior.rooms.profiles import Profile

# The client draws a pupil's driver before one of so many shapes, by the first digit of her id.
BACKDROPS = 8
_GROWN_UPS = "mum", "dad", "granny", "grandpa"


def backdrop(pupil: Profile) -> int:
    return int(pupil.id[0], 16) % BACKDROPS


def rarest_driver(pupils: Sequence[Profile], name: str) -> str:
    """Two children of one name must not look alike as well. Nobody gets a beard before need be."""
    used = Counter(each.driver for each in pupils)
    namesakes = Counter(each.driver for each in pupils if each.name.casefold() == name.casefold())
    free = [driver for driver in DRIVERS if used[driver] < BACKDROPS] or DRIVERS
    return min(free, key=lambda driver: (namesakes[driver], driver in _GROWN_UPS, used[driver]))


def rarest_backdrop(pupils: Sequence[Profile], driver: str) -> int:
    used = Counter(map(backdrop, pupils))
    lookalikes = Counter(backdrop(each) for each in pupils if each.driver == driver)
    return min(range(BACKDROPS), key=lambda number: (lookalikes[number], used[number]))
