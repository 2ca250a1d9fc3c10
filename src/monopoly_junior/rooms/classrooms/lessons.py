"""What a class plays, and the games that its tablets begin from that."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from monopoly_junior.engine.bots import BOTS
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.players import CARS, Player
from monopoly_junior.engine.rules.house_rules import house_rules_from_json, keys_of
from monopoly_junior.language.catalogue import languages
from monopoly_junior.reading import checks
from monopoly_junior.rooms import codes
from monopoly_junior.rooms.classrooms import forgetting
from monopoly_junior.rooms.classrooms.access import attending, household_of, teaching
from monopoly_junior.rooms.classrooms.drafts import Draft
from monopoly_junior.rooms.classrooms.model import Classroom, Lesson, Tablet
from monopoly_junior.rooms.commands import play
from monopoly_junior.rooms.commands.basis import Result, World, visit
from monopoly_junior.rooms.fields import optional
from monopoly_junior.rooms.household import HOST, Household, tablet_host
from monopoly_junior.rooms.messages.classes import ClassView
from monopoly_junior.rooms.profiles import Pick
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Plans, Room
from monopoly_junior.rooms.seating import Seat, Seating
from monopoly_junior.rooms.shelf import holding
from monopoly_junior.rooms.shelf.model import Holder, contents_of
from monopoly_junior.rooms.store import Hold


def choices_from_json(given: Mapping[str, object]) -> dict[str, Any]:
    """The fields of a Lesson that were given.

    Its `edition` is an Edition. Its `rules` can only be checked with the lesson's ruleset.
    """
    readers: dict[str, Callable[[object], object]] = {
        "edition": partial(reader.from_record, contents=False),
        "robot": partial(checks.one_of, known=BOTS),
        "language": partial(checks.one_of, known=languages()),
        **dict.fromkeys(("own_die", "effects", "speech"), checks.flag),
    }
    found = {key: optional(given, key, read) for key, read in readers.items()}
    if given.get("rules") is not None:
        found["rules"] = checks.mapping(given["rules"])
    return {key: value for key, value in found.items() if value is not None}


def _rules(given: Mapping[str, object], edition: Edition) -> object:
    """Groups differ in size, so all children start with the first amount."""
    cash = given.get("starting_cash")
    one_seat = {**given, "starting_cash": cash[:1]} if isinstance(cash, list) else given
    return house_rules_from_json(one_seat, 1, edition.ruleset).to_json()


def choose(world: World, id: str, device: str, choices: Mapping[str, Any]) -> Result[ClassView]:
    """All is checked now, so that no tablet is refused later."""
    draft = Draft(world, teaching(world, id, device))
    lesson = draft.classroom.lesson
    in_use = choices.get("edition") or reader.from_record(lesson.edition, contents=False)
    # A change of ruleset drops the house rules that it has no place for.
    known = keys_of(in_use.ruleset)
    kept = {key: value for key, value in lesson.rules.items() if key in known}
    choices = {**choices, "rules": _rules(choices.get("rules", kept), in_use)}
    if edition := choices.get("edition"):
        draft.more += _lesson_holds(world, id, device, edition)
        choices = {**choices, "edition": reader.to_record(edition.without_pictures())}
    draft.classroom = replace(draft.classroom, lesson=replace(lesson, **choices))
    return draft.for_teacher()


def _lesson_holds(world: World, id: str, device: str, edition: Edition) -> list[Hold]:
    """The class keeps its own copy, whatever becomes of the teacher's park."""
    holder, own = Holder("lesson", id), world.store.household_hosted_by(device)
    held = world.store.pictures_of(holder)
    pictures = holding.all_gathered(world, own, edition, contents_of(edition.pictures) | held)
    return [Hold(holder, pictures)] if pictures != held else []


def begin(world: World, code: str, device: str, youngest: str | None = None) -> Result[str]:
    """Gives the group's game under way, if it has one, so it is safe to send twice."""
    return _begin(world, *attending(world, code, device), youngest)


def again(world: World, game: str, device: str, known_latest: str | None) -> Result[str]:
    """In a class, the next game is by the lesson and the group as they now are."""
    room, household, _ = visit(world, game, device)
    classroom = world.store.classroom(household.classroom) if household.classroom else None
    if not classroom:
        return play.again(world, game, device, known_latest)
    if room.status != "over":
        raise Refusal("not_over")
    classroom, tablet = attending(world, classroom.code, device)
    youngest = _known_youngest(room, tablet)
    is_next = tablet.game in (game, None) and not classroom.lesson.is_over(world.now)
    edition = reader.from_record(classroom.lesson.edition, contents=False)
    if is_next and len(tablet.group) > 1 and not (youngest or edition.ruleset.rolls_to_start):
        raise Refusal("no_youngest")
    return _begin(world, classroom, tablet, youngest)


def _known_youngest(room: Room, tablet: Tablet) -> str | None:
    """Whoever started as the youngest, if she is still here and nobody new has sat down."""
    setup, played = room.table.setup, [seat.profile for seat in room.seating.seats]
    starter = played[setup.first]
    holds = starter in tablet.group and set(tablet.group) <= set(played)
    return starter if holds and not setup.edition.ruleset.rolls_to_start else None


def _begin(world: World, classroom: Classroom, tablet: Tablet, youngest: str | None) -> Result[str]:
    draft = Draft(world, classroom)
    latest = draft.room(tablet.game)
    if latest and latest.status != "over":
        return Result(latest.id)
    if classroom.lesson.is_over(world.now):
        raise Refusal("lesson_over")
    if not tablet.group:
        raise Refusal("no_group")
    known = household_of(world, classroom, tablet)
    host, game = tablet_host(tablet.device, classroom.id), codes.new_id()
    new = Household(codes.new_id(), host, roster=classroom.roster, classroom=classroom.id)
    draft.set_tablet(replace(tablet, game=game, since=world.now))
    pictures = world.store.pictures_of(Holder("lesson", classroom.id))
    plan = _plan(classroom, tablet, youngest)._replace(pictures=pictures)
    draft.more += play.begin(world, game, known, known or new, plan).changes
    if known:
        # One stays, since a screen may still be showing its end.
        draft.more += forgetting.games_deleted(world, world.store.games_of(known.id)[1:])
    return Result(game, draft.changes())


def _plan(classroom: Classroom, tablet: Tablet, youngest: str | None) -> play.GamePlan:
    lesson: Lesson = classroom.lesson
    players = [Player(car) for car, _ in zip(CARS, tablet.group, strict=False)]
    seats = [Seat(person=HOST) for _ in players]
    if len(players) == 1:
        players.append(Player(CARS[1], bot=lesson.robot))
        seats.append(Seat(lesson.robot))
    rules = dict(lesson.rules)
    if cash := rules.get("starting_cash"):
        rules["starting_cash"] = [cash[0]] * len(players)
    edition, picks = reader.from_record(lesson.edition, contents=False), [*map(Pick, tablet.group)]
    seating, plans = Seating(tuple(seats)), Plans(lesson.own_die)
    starts = not edition.ruleset.rolls_to_start and youngest in tablet.group
    first = tablet.group.index(youngest) if starts else 0
    return play.GamePlan(tuple(players), edition, rules, seating, plans, picks, first=first)
