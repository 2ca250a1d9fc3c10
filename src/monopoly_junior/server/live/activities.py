"""What tablets last said that they were doing. None of it is stored, since they keep saying it."""

from typing import NamedTuple

from monopoly_junior.rooms.messages.lessons import Activity, Concern, Doing

# docs/classes.md states these to teachers.
WAITED_SECONDS = 45
STUCK_MISSES = 2
CUT_OFF_SECONDS = 15
FORGET_SECONDS = 3600


class Said(NamedTuple):
    """One report. It holds spans and no times, so no two clocks need agree."""

    tab: str
    serial: int
    doing: Doing
    seconds: int
    skill: str | None
    pupil: str | None
    round: int | None
    misses: int

    def concern(self, silence: float) -> Concern | None:
        has_waited = self.seconds + silence >= WAITED_SECONDS
        if self.doing == "hidden" or silence >= CUT_OFF_SECONDS:
            return "cut-off"
        if self.doing == "exercise":
            return "stuck" if has_waited or self.misses >= STUCK_MISSES else None
        return "idle" if has_waited and self.doing not in ("paused", "done") else None


class Activities:
    """`now` is by any clock of this process that never goes back."""

    def __init__(self) -> None:
        # For each classroom and tablet, its last report and when that came.
        self._heard: dict[str, dict[int, tuple[Said, float]]] = {}

    def hear(self, classroom: str, tablet: int, said: Said, now: float) -> bool:
        """Says whether it is the tablet's latest word."""
        tablets = self._heard.setdefault(classroom, {})
        if is_latest := tablet not in tablets or _replaces(said, tablets[tablet][0]):
            tablets[tablet] = said, now
        return is_latest

    def of(self, classroom: str, now: float, is_paused: bool) -> list[Activity]:
        """In a pause nobody is stuck or idle. She still needs to know who has not heard of it."""
        activities: list[Activity] = []
        for tablet, (said, heard) in sorted(self._heard.get(classroom, {}).items()):
            concern = said.concern(now - heard)
            activities.append(
                {
                    "tablet": tablet,
                    "doing": said.doing,
                    "skill": said.skill,
                    "pupil": said.pupil,
                    "round": said.round,
                    "concern": None if is_paused and concern != "cut-off" else concern,
                }
            )
        return activities

    def forget(self, classroom: str) -> None:
        self._heard.pop(classroom, None)

    def forget_old(self, now: float) -> None:
        for classroom, tablets in [*self._heard.items()]:
            for tablet, (_, heard) in [*tablets.items()]:
                if now - heard >= FORGET_SECONDS:
                    del tablets[tablet]
            if not tablets:
                del self._heard[classroom]


def _replaces(new: Said, old: Said) -> bool:
    """Reports can overtake each other, and a tab that is left must not speak for the next one."""
    return new.serial > old.serial if new.tab == old.tab else new.doing != "hidden"
