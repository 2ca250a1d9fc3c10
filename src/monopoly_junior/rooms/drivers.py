"""The characters that can sit in a car. The client has a drawing of each."""

from collections.abc import Sequence

from monopoly_junior.engine.players import CARS

DRIVERS = (
    *("puffs", "braids", "cap", "glasses", "scarf", "freckles", "fringe", "curls"),
    *("mum", "dad", "granny", "grandpa"),
    *("fox", "panda", "bunny", "lion"),
)


def with_defaults(cars: Sequence[str], chosen: Sequence[str | None]) -> list[str]:
    """Where nobody chose, a car has the driver of its own number, or a later one that is free."""
    drivers = []
    for car, driver in zip(cars, chosen, strict=True):
        candidates = DRIVERS[CARS.index(car) :: len(CARS)]
        drivers.append(driver or next(each for each in candidates if each not in chosen))
    return drivers
