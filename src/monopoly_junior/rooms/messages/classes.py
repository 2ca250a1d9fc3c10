"""What a teacher and her tablets are told of a classroom."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from monopoly_junior.rooms.messages import Profile, Rules, RulesetName

Standing: TypeAlias = Literal["outside", "knocking", "refused", "admitted"]


class ClassLesson(TypedDict):
    """What every tablet plays. With a home-made `park`, which is its name, `edition` is "park".

    `robot` is the opponent of a child who sits alone. `ends_at` is by the server's clock.
    """

    edition: str
    park: str | None
    ruleset: RulesetName
    rules: Rules
    own_die: bool
    robot: str
    language: str
    effects: bool
    speech: bool
    ends_at: float | None
    paused: bool
    last_round: bool


class Pupil(Profile):
    """`tablet` is the number of the one that she sits at."""

    tablet: int | None


class ClassTablet(TypedDict):
    """One that is not `admitted` is knocking. `group` holds pupils' ids.

    A `fixed` group was set by the teacher, and lasts until she changes it.
    """

    number: int
    admitted: bool
    group: Sequence[str]
    fixed: bool
    game: str | None


class ClassLimits(TypedDict):
    pupils: int
    tablets: int
    group: int


class ClassView(TypedDict):
    """For a teacher. Tablets join at the page `#tablet=` with `code`. `now` is the server's."""

    id: str
    name: str
    code: str
    revision: int
    now: float
    pupils: Sequence[Pupil]
    tablets: Sequence[ClassTablet]
    lesson: ClassLesson
    most: ClassLimits


class ClassKey(TypedDict):
    """Only its hash is kept, so a key is told this once."""

    id: str
    key: str


class Face(TypedDict):
    """All that a tablet is told of a pupil who is not in its group."""

    id: str
    driver: str
    name: str
    tablet: int | None


class InClass(TypedDict):
    """`group` is who sits here, and `game` the latest that they began, which may be over."""

    id: str
    name: str
    faces: Sequence[Face]
    group: Sequence[Profile]
    fixed: bool
    game: str | None
    lesson: ClassLesson


class TabletView(TypedDict):
    """Until it is admitted, a tablet is told only its `number` and the lesson's `language`."""

    standing: Standing
    number: int | None
    language: str
    now: float
    classroom: InClass | None


class Taught(TypedDict):
    id: str
    name: str
    pupils: int


class Attended(TypedDict):
    code: str
    name: str
    number: int


class MyClasses(TypedDict):
    """Those that a device is a teacher of, and those that it is a tablet of."""

    teaching: Sequence[Taught]
    attending: Sequence[Attended]
