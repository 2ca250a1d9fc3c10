"""Every screen, for the accessibility and layout tests and for screenshots.

A scene yields a name each time it has something to show. It finds buttons by their pictures, so it
plays in any language.
"""

from tests.scenes import (
    album,
    alone,
    cards,
    dice,
    editor,
    live,
    pictures,
    printing,
    questions,
    replay,
    reports,
    rides,
    shelf,
    tablets,
    teacher,
    together,
    town_cards,
    town_counting,
    town_home,
    town_table,
    trial,
)
from tests.scenes.lessons import counting
from tests.scenes.props import (
    FOUR,
    LONG_NAMES,
    ODD_PARK,
    SCENES,
    dear_park,
    press,
    server_for,
    with_long_names,
)

__all__ = [
    "FOUR",
    "LONG_NAMES",
    "ODD_PARK",
    "SCENES",
    "album",
    "alone",
    "cards",
    "counting",
    "dear_park",
    "dice",
    "editor",
    "live",
    "pictures",
    "press",
    "printing",
    "questions",
    "replay",
    "reports",
    "rides",
    "server_for",
    "shelf",
    "tablets",
    "teacher",
    "together",
    "town_cards",
    "town_counting",
    "town_home",
    "town_table",
    "trial",
    "with_long_names",
]
