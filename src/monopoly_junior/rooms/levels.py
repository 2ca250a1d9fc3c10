"""The Automatic level: a rule of thumb for when a child is ready for more, or needs less."""

from collections.abc import Iterable
from itertools import takewhile

from monopoly_junior.rooms.attempts import Attempt
from monopoly_junior.rooms.messages import Level, LevelChoice, Skill

# Hopping and plain paying are hard to get wrong, so they say little. Watch asks nothing at all.
TELLING_SKILLS: dict[Level, tuple[Skill, ...]] = {
    "count": ("land", "compare"),
    "pay": ("exact", "bank", "total"),
    "change": ("change",),
}
_LADDER = [*TELLING_SKILLS]
UP_AFTER, UP_OF = 8, 10
DOWN_AFTER, DOWN_OF = 4, 5
# Attempts at every skill, among which to find the last ten that tell.
LOOKED_BACK = 300


def at_work(choice: LevelChoice, present: Level) -> Level:
    """Automatic goes on from where the child is."""
    if choice == "auto":
        return present if present in _LADDER else _LADDER[0]
    return choice


def stepped(level: Level, latest_first: Iterable[Attempt]) -> Level:
    """Only what she did since she last came to this level counts."""
    here = takewhile(lambda each: each.level == level, latest_first)
    telling = (each.outcome for each in here if each.skill in TELLING_SKILLS[level])
    unaided = [outcome == "unaided" for outcome in telling if outcome != "forced"]
    rung = _LADDER.index(level)
    if len(unaided) >= DOWN_OF and unaided[:DOWN_OF].count(False) >= DOWN_AFTER:
        return _LADDER[max(rung - 1, 0)]
    if len(unaided) >= UP_OF and sum(unaided[:UP_OF]) >= UP_AFTER:
        return _LADDER[min(rung + 1, len(_LADDER) - 1)]
    return level
