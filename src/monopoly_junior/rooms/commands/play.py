"""Starting games, and acting in them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from monopoly_junior.engine.bots import roll_die
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.players import Player, players_from_json
from monopoly_junior.engine.position import setup_at
from monopoly_junior.engine.record import new_setup
from monopoly_junior.engine.rules.actions import Action, Close, Roll
from monopoly_junior.engine.rules.table import round_of
from monopoly_junior.engine.state import State
from monopoly_junior.language.errors import IllegalAction, at
from monopoly_junior.rooms import codes, sitting, stickers
from monopoly_junior.rooms.classrooms import timing
from monopoly_junior.rooms.commands.basis import (
    Result,
    Visit,
    World,
    host_visit,
    household_changes,
    played,
    room_changes,
    roster_changes,
    visit,
)
from monopoly_junior.rooms.fields import optional
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.household import HOST, Household
from monopoly_junior.rooms.messages import GameEvent, LevelChoice
from monopoly_junior.rooms.profile_documents import pick_from_json
from monopoly_junior.rooms.profiles import Pick, checked_driver
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Plans, Room
from monopoly_junior.rooms.seating import Seat, Seating
from monopoly_junior.rooms.shelf import holding, naming
from monopoly_junior.rooms.shelf.model import NO_PICTURES, Pictures, contents_of


class GamePlan(NamedTuple):
    """All that is chosen before a game. `rules` are as in a record, and `picks` by seat.

    The edition only names its `pictures`, so that no room or move carries one. With a
    `position`, the game goes on from there, and is not dealt.
    """

    players: tuple[Player, ...]
    edition: Edition
    rules: object
    seating: Seating
    plans: Plans
    picks: Sequence[Pick | None] = ()
    pictures: Pictures = NO_PICTURES
    first: int = 0
    position: State | None = None


class Played(NamedTuple):
    room: Room
    events: Sequence[GameEvent]


def plan_from_json(new: Mapping[str, Any]) -> GamePlan:
    """`new` has the shape of the public route's body, whose types have been checked."""
    given = new["players"]
    players = players_from_json(
        [{key: p.get(key) for key in ("car", "name", "bot")} for p in given]
    )
    with at("key", key="edition"):
        edition = reader.from_record(new["edition"], contents=False)
    seats, picks = zip(*(_place(each, n) for n, each in enumerate(given, 1)), strict=True)
    seating, plans = Seating(seats, banker=new["banker"]), Plans(new["own_die"], new["minutes"])
    first = new.get("first", 0)
    bare, pictures = edition.without_pictures(), contents_of(edition.pictures)
    return GamePlan(players, bare, new["rules"], seating, plans, picks, pictures, first)


def _place(given: Mapping[str, Any], number: int) -> tuple[Seat, Pick | None]:
    level: LevelChoice = given.get("level") or "watch"
    if given.get("bot"):
        return Seat(given["bot"]).with_level(level), None
    # A saved set-up has "" for no driver.
    given = {**given, "driver": given.get("driver") or None}
    with at("player", number=number):
        driver = optional(given, "driver", checked_driver)
        pick = pick_from_json(given, "profile") if given.get("profile") else None
    return Seat(person=None if given.get("open") else HOST, driver=driver).with_level(level), pick


def start(world: World, device: str, plan: GamePlan, key: str | None = None) -> Result[Room]:
    """With a `key` that the device has sent before, it gives the game that was made then."""
    game = codes.id_for(device, key) if key else codes.new_id()
    if key and world.store.room(game):
        return Result(visit(world, game, device).room)
    known = world.store.household_hosted_by(device)
    with at("key", key="edition"):
        pictures = holding.all_gathered(world, known, plan.edition, plan.pictures)
    taken = naming.taken_in(world, known) if plan.pictures else {}
    edition, pictures = naming.with_free_ids(plan.edition, pictures, taken)
    plan = plan._replace(edition=edition, pictures=pictures)
    holding.require_room(world, known, plan.pictures.values())
    return begin(world, game, known, known or Household(codes.new_id(), device), plan)


def begin(
    world: World, game: str, stored: Household | None, household: Household, plan: GamePlan
) -> Result[Room]:
    cars = [player.car for player in plan.players]
    if plan.position:
        setup = setup_at(plan.position, world.luck)
    else:
        setup = new_setup(plan.edition, plan.rules, len(cars), world.luck, plan.first, cars)
    history = History.begin(setup)
    seating, now = plan.seating.checked(), world.now
    room = Room(game, household.id, plan.players, history, seating, plan.plans, now, now)
    roster = household.roster
    for index, pick in enumerate(plan.picks):
        if pick and pick.id in roster.deleted:
            # A screen that has not heard of the deletion must not store the name again.
            room = sitting.vacated(room, index)
        elif pick:
            profile = sitting.picked(room, index, roster, pick)
            room, roster = sitting.with_profile(room, index, profile), roster.with_profile(profile)
    opened = played(world, None, room, None)
    assert opened.after
    moved_on = household_changes(world, stored, replace(household.moved_on_to(game), roster=roster))
    return Result(opened.after, [*moved_on, opened, *holding.game_holds(game, plan.pictures)])


def again(world: World, game: str, device: str, known_latest: str | None) -> Result[str]:
    """Leads to the game that the others have gone on to, or else makes one with the same people."""
    room, household, who = found = visit(world, game, device)
    if room.status != "over":
        raise Refusal("not_over")
    latest = world.store.room(household.latest or game) or room
    if latest.status != "over":
        # A host who went back to an old game means to play that again, and not what was left.
        just_dealt = _terms(latest) == _terms(room) and latest.is_fresh
        just_dealt = just_dealt and not latest.table.setup.start
        if who != HOST or latest.id != known_latest or just_dealt:
            return follow(world, found, latest)
    begun = begin(world, codes.new_id(), household, household, next_plan(world, found))
    return Result(begun.answer.id, begun.changes)


def next_plan(world: World, found: Visit) -> GamePlan:
    """A whole game with the same people and terms, which only one who played may ask for."""
    if not found.own_seats():
        found.require_host()
    _require_trusted(found)
    room = sitting.with_a_person(found.room, 0)
    setup, seating = room.table.setup, room.seating.for_next_game(found.household)
    plans = room.plans.after(world.now - room.created)
    picks = [Pick(seat.profile) if seat.profile else None for seat in seating.seats]
    plan = GamePlan(room.players, setup.edition, setup.rules.to_json(), seating, plans, picks)
    return plan._replace(pictures=holding.of_game(world, room), first=setup.first)


def _terms(room: Room) -> object:
    setup = room.table.setup
    return room.players, setup.edition, setup.rules, setup.first


def follow_host(world: World, game: str, device: str) -> Result[str]:
    """Leads from a game that the host has left unfinished to the one that they are playing."""
    found = visit(world, game, device)
    latest = world.store.room(found.household.latest or game) or found.room
    if latest.status == "over":
        raise IllegalAction("game_over")
    return follow(world, found, latest)


def _require_trusted(found: Visit) -> None:
    guest = found.household.numbered(found.who)
    if guest and not guest.trusted:
        raise Refusal("must_knock")


def follow(world: World, old: Visit, latest: Room) -> Result[str]:
    """A guest who was not there yet gets the cars that they had, where those are free."""
    if latest.seating.has(old.who):
        return Result(latest.id)
    _require_trusted(old)
    cars = {old.room.players[seat].car for seat in old.own_seats()}
    seats = enumerate(latest.seating.seats)
    free = [n for n, seat in seats if seat.is_open and latest.players[n].car in cars]
    joined = latest._replace(seating=latest.seating.joined_by(old.who, free))
    for index in free:
        joined = sitting.welcomed_back(joined, index, old.household.roster)
    return Result(latest.id, room_changes(world, latest, joined))


def resume(world: World, game: str, device: str) -> Result[None]:
    """The host has gone back to an unfinished game, so the household's link leads there."""
    room, household, _ = host_visit(world, game, device)
    if room.status == "over":
        return Result(None)
    return Result(None, household_changes(world, household, household.moved_on_to(game)))


def act(
    world: World, game: str, device: str, version: int | None, action: Action
) -> Result[Played]:
    room, household, who = found = visit(world, game, device)
    status = room.status
    if isinstance(action, Close):
        found.require_host()
    elif version != room.version:
        raise Refusal("stale")
    elif status == "lobby":
        raise Refusal("in_lobby")
    elif status == "over":
        raise IllegalAction("game_over")
    elif room.seating.seats[room.table.seat].holder_in(household) != who:
        raise Refusal("not_your_seat")
    if isinstance(action, Roll):
        if action.face is None:
            action = roll_die(world.luck)
        elif not room.plans.own_die:
            raise Refusal("server_rolls")
    change = played(world, room, _in_its_lesson(world, found), action)
    assert change.after
    roster = stickers.after_move(household.roster, room, change.events)
    earned = roster_changes(world, household, roster)
    return Result(Played(change.after, change.events), (change, *earned))


def _in_its_lesson(world: World, found: Visit) -> Room:
    room, id = found.room, found.household.classroom
    if not (classroom := world.store.classroom(id) if id else None):
        return room
    # Its children may be at other tablets by now.
    if all(tablet.game != room.id for tablet in classroom.as_of(world.now).tablets):
        raise Refusal("group_changed")
    timed = timing.in_step(room, classroom.lesson.as_of(world.now), world.now)
    return room if timed is room else timed._replace(revision=room.revision + 1)


def call_last_round(world: World, game: str, device: str) -> Result[None]:
    """The game closes as this round ends. It is done here, since bots would play on past it."""
    room = host_visit(world, game, device).room
    plans = room.plans._replace(last_round=room.plans.last_round or round_of(room.table))
    return Result(None, room_changes(world, room, room._replace(plans=plans)))
