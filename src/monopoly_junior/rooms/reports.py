"""What a child did, week by week. It is for her teacher, or the host of her household."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.rooms.attempts import TALLY_SECONDS, Miss, Span, Tally
from monopoly_junior.rooms.classrooms.access import teaching
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.rooms.messages.reports import ChildReport, MissedSum
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.store import Store

MOST_WEEKS = 640
MOST_MISSED, MOST_GIVEN = 5, 3
# Where each is counted in a week's row. What she could not have got wrong is not counted at all.
_COLUMNS = {"unaided": 1, "helped": 2, "done": 3}


def check_edges(edges: Sequence[int]) -> None:
    """Week n lies between edges n and n + 1. The reader gives them, since the time zone is hers."""
    in_order = 1 < len(edges) <= MOST_WEEKS + 1 and all(a < b for a, b in pairwise(edges))
    if not in_order or any(edge % TALLY_SECONDS for edge in edges):
        raise MalformedInput("not_weeks", most=MOST_WEEKS)


def own_child(world: World, device: str, profile: str, edges: Sequence[int]) -> Result[ChildReport]:
    check_edges(edges)
    household = world.store.household_hosted_by(device)
    if not household or not (child := household.roster.get(profile)):
        raise Refusal("no_profile")
    return Result(_report(world.store, household.id, child, edges))


def pupil(
    world: World, classroom: str, device: str, profile: str, edges: Sequence[int]
) -> Result[ChildReport | None]:
    """One at a time, so that games move in between. None if she has just been deleted."""
    child = teaching(world, classroom, device).roster.get(profile)
    return Result(_report(world.store, classroom, child, edges) if child else None)


def _report(store: Store, owner: str, child: Profile, edges: Sequence[int]) -> ChildReport:
    span = Span(owner, child.id, edges[0], edges[-1])
    return {
        "id": child.id,
        "name": child.name,
        "driver": child.driver,
        "weeks": _by_week(store.tallies(span), edges),
        "missed": _most_missed(store.misses(span)),
    }


def _by_week(tallies: Iterable[Tally], edges: Sequence[int]) -> dict[str, list[list[int]]]:
    rows: defaultdict[str, dict[int, list[int]]] = defaultdict(dict)
    for _, start, skill, outcome, count in tallies:
        if column := _COLUMNS.get(outcome):
            week = bisect_right(edges, start) - 1
            rows[skill].setdefault(week, [week, 0, 0, 0])[column] += count
    return {skill: sorted(weeks.values()) for skill, weeks in rows.items()}


def _most_missed(misses: Iterable[Miss]) -> list[MissedSum]:
    answers: defaultdict[tuple[str, tuple[int, ...], int], Counter[int | None]]
    answers = defaultdict(Counter)
    for miss in misses:
        numbers, answer, given = _as_a_sum(miss)
        answers[miss.skill, numbers, answer][given] += miss.attempts
    ranked = sorted(answers.items(), key=lambda each: (-each[1].total(), each[0]))
    # Every turn has a hop, so hops would crowd out the rest: each skill's worst two go first.
    seen, places = Counter[str](), []
    for place, ((skill, _, _), _) in enumerate(ranked):
        seen[skill] += 1
        places.append((seen[skill] > 2, place))
    worst = [ranked[place] for place in sorted(place for _, place in sorted(places)[:MOST_MISSED])]
    return [
        {
            "skill": skill,
            "numbers": [*numbers],
            "answer": answer,
            "times": given.total(),
            "given": _commonest(given),
        }
        for (skill, numbers, answer), given in worst
    ]


def _commonest(given: Counter[int | None]) -> list[int]:
    known = (answer for answer in given if answer is not None)
    return sorted(known, key=lambda answer: (-given[answer], answer))[:MOST_GIVEN]


def _as_a_sum(miss: Miss) -> tuple[tuple[int, ...], int, int | None]:
    """Its numbers, the right answer and hers, so that the same sum in another guise is one."""
    if miss.skill in ("compare", "total"):
        return tuple(sorted(miss.numbers, reverse=True)), miss.answer, miss.first
    if miss.skill != "land":
        return tuple(miss.numbers), miss.answer, miss.first
    # Counting on 4 is the same from any space, so spaces are told as how far on they are.
    origin, pips = miss.numbers
    if miss.first >= origin:
        return (pips,), pips, miss.first - origin
    # Past GO, that takes the board's length, which shows only if the right space is past GO too.
    return (pips,), pips, pips + miss.first - miss.answer if miss.answer < origin else None
