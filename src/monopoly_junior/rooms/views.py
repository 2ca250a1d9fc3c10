"""Rooms as messages. Every state goes through `state_of`, which cannot see the deck."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, cast, get_args

from monopoly_junior import events
from monopoly_junior.engine import banknotes
from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.engine.narration import card_drawn, line_for
from monopoly_junior.engine.players import Player, player_to_json
from monopoly_junior.engine.rules.table import Table, round_of
from monopoly_junior.engine.state import state_of
from monopoly_junior.rooms import messages as m
from monopoly_junior.rooms import resuming
from monopoly_junior.rooms.box import board as board
from monopoly_junior.rooms.box import box as box
from monopoly_junior.rooms.box import card_named, card_of
from monopoly_junior.rooms.choices import may_draw, offers, prospects, thrown
from monopoly_junior.rooms.history import Moment, Step
from monopoly_junior.rooms.household import HOST, Guest, Household
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.room import Room
from monopoly_junior.rooms.seating import Seat
from monopoly_junior.rooms.summary import before_last_turn

_TYPE_NAMES = {kind: m.type_name(kind) for kind in get_args(events.Event)}


def _state(table: Table) -> m.State:
    return cast("m.State", state_of(table).to_json())


def _fees(table: Table) -> list[int]:
    state = state_of(table)
    return [state.fee(space) for space in range(len(state.edition.spaces))]


def game(room: Room) -> m.Game:
    state = _state(room.table)
    return {"id": room.id, "status": room.status, "version": room.version, "state": state}


def game_with_events(room: Room, happened: Sequence[m.GameEvent]) -> m.GameWithEvents:
    return {**game(room), "events": happened}


def events_since(room: Room, version: int) -> Iterator[m.GameEvent]:
    return events_of(room.history.steps_since(version))


def events_of(steps: Iterable[Step]) -> Iterator[m.GameEvent]:
    for step in steps:
        for index, event in enumerate(step.events):
            told: m.GameEvent = {"type": _TYPE_NAMES[type(event)], "version": step.moment.version}
            for name in event.__match_args__:
                told[name] = getattr(event, name)
            told["screen"] = _extras(event, step, index)
            yield told


def _extras(event: events.Event, step: Step, index: int) -> m.AnyExtras:
    table = step.moment.table
    edition = table.setup.edition
    key, slots = line_for(event, edition)
    line: m.Line = {"key": key, "slots": slots}
    if isinstance(event, events.Rolled) and table.setup.rules.two_dice:
        return {"line": line, "dice": thrown(event, table)}
    if isinstance(event, events.DiceOffered):
        return {"line": line, "prospects": prospects(state_of(table))}
    if isinstance(event, events.BoothOffered) and table.choice:
        return {"line": line, "asks": table.choice.question.asks}
    if isinstance(event, events.Moved):
        path = _path(event, len(edition.spaces))
        return {"line": line, "path": path, "counted": event is step.counted_move}
    if isinstance(event, events.Paid):
        number, _, _, notes = step.payments[index]
        return {"line": line, "payment": number, **handover(notes)}
    if isinstance(event, events.Drew):
        return {"line": line, "card": card_of(card_drawn(event, edition), edition)}
    if isinstance(event, events.CardKept | events.CardPlayed | events.CardSentBack):
        return {"line": line, "card": card_named(event.card, edition)}
    if isinstance(event, events.SpacesOffered):
        return {"line": line, "offers": offers(table), "may_draw": may_draw(table)}
    if isinstance(event, events.BoothPlaced):
        return {"line": line, "fees": _fees(table), "booths_left": table.booths_left}
    return {"line": line}


def handover(notes: banknotes.Handover) -> m.Handover:
    return {"given": notes.given, "change": notes.change, "received": notes.received}


def _path(moved: events.Moved, size: int) -> list[int]:
    """A car that is sent back goes the way it came, so that it is not seen to pass GO."""
    way = -1 if moved.by == "sent" and moved.space < moved.origin else 1
    # A card that leads to where she stands takes her a whole lap.
    length = (moved.space - moved.origin) * way % size or size
    return [(moved.origin + hop * way) % size for hop in range(1, length + 1)]


def scene(
    room: Room,
    people: m.People,
    now: float,
    recap: bool = False,
    resume: bool = False,
    moment: Moment | None = None,
) -> m.Scene:
    """Unless a `moment` is given, a game with no person's turn yet is drawn from before the deal.

    With `recap`, a finished one is drawn from before its last turn, or from its position if robots
    ended it at once. With `resume`, any is drawn from before an exercise that this device has left
    unfinished.
    """
    moment = moment or (room.history.start if room.is_fresh else room.history.now)
    if recap and room.status == "over":
        unseen = room.table.setup.start and room.only_bots_moved
        moment = room.history.start if unseen else before_last_turn(room.history)
    mine, own = {n for n, seat in enumerate(people["seats"]) if seat["mine"]}, list[int]()
    if resume and (recap or room.status != "over") and (left := resuming.unfinished(room, mine)):
        moment, own = min(moment, left[0], key=lambda each: each.version), left[1]
    table, state = moment.table, state_of(moment.table)
    return {
        "id": room.id,
        "status": room.status,
        "version": moment.version,
        "state": _state(table),
        "players": [cast("m.Player", player_to_json(player)) for player in room.players],
        "board": board(state.edition),
        "rules": cast("m.Rules", state.rules.to_json()),
        "fees": _fees(table),
        "price": state.price,
        "dice": state.dice,
        "prospects": prospects(state),
        "offers": offers(table),
        "may_draw": may_draw(table),
        "held": [[card_named(id, state.edition) for id in cards] for cards in table.held],
        "jailed": table.jailed,
        "first": table.setup.first,
        "payments": moment.payments,
        "visited": [sorted(spaces) for spaces in moment.visited],
        "round": round_of(table),
        "from_round": round_of(room.history.start.table) if table.setup.start else None,
        "started": table.due != "opening-roll",
        "rolls_again": table.due == "railroad-roll",
        "age": now - room.created,
        "people": people,
        "own": own,
        "exercises": resuming.exercises(room, mine, moment),
    }


def people(room: Room, household: Household, who: int, connected: Collection[int]) -> m.People:
    """As the person with the number `who` may see them."""
    seating, plans, guest = room.seating, room.plans, household.numbered(who)
    knock = guest.knock_at(room.id) if guest else None
    seats = zip(seating.seats, room.players, room.drivers, strict=True)
    guests = (_guest(each, room, connected) for each in household.guests if who == HOST)
    return {
        "revision": room.revision + household.revision,
        "status": room.status,
        "host": who == HOST,
        "seats": [_seat(*each, household, who, {who, *connected}) for each in seats],
        "guests": [each for each in guests if each["admitted"] or each["knocking"]],
        "asked": {"seat": knock.seat, "refused": knock.refused} if knock else None,
        "banker": seating.banker,
        "own_die": plans.own_die,
        "minutes": plans.minutes,
        "last_round": plans.last_round,
        "latest": household.latest,
        "notes": room.history.now.wallets.values,
        "chosen_notes": len(room.history.notes),
    }


def _seat(
    seat: Seat,
    player: Player,
    driver: str,
    household: Household,
    who: int,
    connected: Collection[int],
) -> m.Seat:
    person, holder = seat.person_in(household), seat.holder_in(household)
    guest = None if person == HOST else person
    sitter = household.roster.get(seat.profile) if who in (person, holder) else None
    return {
        "mine": holder == who,
        "own": person == who,
        "bot": seat.played_by_bot,
        "open": seat.is_open,
        "cover": seat.cover,
        "guest": guest,
        "connected": holder in connected,
        "back": bool(seat.cover) and guest in connected,
        "level": seat.level,
        "automatic": seat.automatic,
        "name": player.name,
        "driver": driver,
        "profile": sitter.id if sitter else None,
        "met": sitter.met if sitter else (),
    }


def profile(kept: Profile) -> m.Profile:
    return {
        "id": kept.id,
        "driver": kept.driver,
        "name": kept.name,
        "level": kept.chosen_level,
        "level_now": kept.level,
        "stickers": [sticker.ride for sticker in kept.stickers],
        "met": kept.met,
    }


def _guest(guest: Guest, room: Room, connected: Collection[int]) -> m.Guest:
    knock = guest.knock_at(room.id)
    waiting = knock if knock and not knock.refused else None
    return {
        "number": guest.number,
        "admitted": guest.admitted,
        "in_game": room.seating.has(guest.number),
        "knocking": bool(waiting),
        "wish": waiting.seat if waiting else None,
        "connected": guest.number in connected,
    }


def doorstep(room: Room, household: Household, device: str) -> m.Doorstep:
    guest = household.guest(device)
    knock = guest.knock_at(room.id) if guest else None
    seats = enumerate(zip(room.players, room.seating.seats, strict=True))
    return {
        "game": room.id if room.seating.has(household.number_of(device)) else None,
        "knocking": guest.number if guest and knock and not knock.refused else None,
        "wish": knock.seat if knock else None,
        "refused": bool(knock and knock.refused),
        "ruleset": room.table.setup.edition.ruleset.name,
        "seats": [
            {"seat": index, "car": player.car, "open": seat.is_open}
            for index, (player, seat) in seats
            if not seat.bot
        ],
    }


def label(room: Room) -> dict[str, str]:
    """Stored beside a game's players, so that listing it reads no edition. A park has none."""
    ruleset = room.table.setup.edition.ruleset
    return {} if ruleset is PARK else {"ruleset": ruleset.name}


def listed(game: str, over: bool, updated: float, host: bool, kept: Mapping[str, Any]) -> m.Listed:
    """`kept` has the game's `label`, and `players` as in a record."""
    return {
        "id": game,
        "over": over,
        "updated": updated,
        "host": host,
        "ruleset": kept.get("ruleset", PARK.name),
        "players": kept["players"],
    }
