"""What children counted for themselves. It annotates a game, and can never alter one."""

from dataclasses import replace

from monopoly_junior.engine import banknotes
from monopoly_junior.rooms import levels, messages, questions, views
from monopoly_junior.rooms.attempts import Attempt, NewAttempts
from monopoly_junior.rooms.commands.basis import (
    Result,
    Visit,
    World,
    room_changes,
    roster_changes,
    visit,
)
from monopoly_junior.rooms.history import History
from monopoly_junior.rooms.household import HOST
from monopoly_junior.rooms.profiles import Profile
from monopoly_junior.rooms.questions import Report
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Exercise, Room
from monopoly_junior.rooms.seating import Seat
from monopoly_junior.rooms.store import Change


def look_at_payment(world: World, game: str, device: str, number: int) -> Result[messages.Payment]:
    """Its notes as they stand now: a choice for any earlier payment can have changed them."""
    if not (payment := visit(world, game, device).room.history.payment(number)):
        raise Refusal("not_found")
    _, paid, before, handover = payment
    held = before.seats[paid.payer] if isinstance(paid.payer, int) else banknotes.EMPTY
    notes, purse = banknotes.notes_in(held), banknotes.purse_for_change(held, paid.amount)
    exact = banknotes.exact_notes(held, paid.amount) if notes else None
    told: messages.Payment = {
        **views.handover(handover),
        "wallet": notes,
        "exact": exact,
        "purse": None,
    }
    if purse:
        given = banknotes.best_notes(purse, paid.amount)
        told["purse"] = {"notes": banknotes.notes_in(purse), "given": given}
    return Result(told)


def look_at_wallets(
    world: World, game: str, device: str, payments: int
) -> Result[messages.Wallets]:
    """The notes as they were after that many payments, since a screen can be behind."""
    held = visit(world, game, device).room.history.wallets_after(payments)
    seats = [banknotes.notes_in(wallet) for wallet in held.seats]
    return Result({"seats": seats, "loose_change": banknotes.notes_in(held.loose_change)})


def report_exercise(world: World, game: str, device: str, report: Report) -> Result[None]:
    """The earliest answer and the most help count. Once it is finished, no report changes it."""
    found = visit(world, game, device)
    found.require_holder(report.seat)
    room = found.room
    step = report.seat if report.skill == "total" else report.step
    exercise = Exercise(report.skill, step, report.seat, "open", report.first, report.help)
    earlier = {each for each in room.practice if each.slot == exercise.slot}
    for each in earlier:
        if each.outcome != "open":
            return Result(None)
        first = report.first if each.first is None else each.first
        exercise = exercise._replace(first=first, help=max(each.help, report.help))
    changes: list[Change] = []
    after = room._replace(history=_with_notes(room, report))
    if report.helped is not None:
        is_newer_skill = report.skill in ("land", "compare", "total")
        if is_newer_skill or (step > room.version and report.skill == "hop"):
            raise Refusal("not_found")
        exercise = Exercise(*exercise[:3], "helped" if report.helped else "unaided")
    elif report.open:
        # Two handfuls are told only at the end.
        if report.skill != "compare" or step > room.version:
            questions.question_of(room, report)
    else:
        skill, _, seat, _, first, help = exercise
        question, sitter = questions.question_of(room, report), room.seating.seats[seat]
        outcome = questions.outcome_of(skill, question, first, help)
        exercise = Exercise(skill, step, seat, outcome)
        if profile := _child_at_work(world, found, sitter):
            where = profile.id, round(world.now, 3), game, seat, skill, step, sitter.level
            attempt = Attempt(*where, question.numbers, question.answer, first, help, outcome)
            after, changes = _with_attempt(world, found._replace(room=after), attempt)
    after = after._replace(practice=room.practice - earlier | {exercise})
    return Result(None, room_changes(world, room, after) + changes)


def _child_at_work(world: World, found: Visit, seat: Seat) -> Profile | None:
    """Nobody, if another drives her car for her, or she has left the tablet that has this game."""
    household = found.household
    if seat.cover or not (profile := household.roster.get(seat.profile)):
        return None
    if not (classroom := world.store.classroom(household.owner) if household.classroom else None):
        return profile
    tablet = classroom.as_of(world.now).tablet_of(profile.id)
    return profile if tablet and household.number_of(tablet.device) == HOST else None


def _with_notes(room: Room, report: Report) -> History:
    history, notes = room.history, report.notes
    if report.skill not in ("pay", "exact", "bank", "change"):
        return history
    number, paid, before, _ = questions.payment_for(room, report)
    is_free = not report.open and number not in history.notes and history.is_recent(number)
    if notes and is_free and banknotes.can_pay_with(before, paid, notes):
        return history.with_notes({number: tuple(sorted(notes, reverse=True))})
    return history


def _with_attempt(world: World, found: Visit, attempt: Attempt) -> tuple[Room, list[Change]]:
    """An Automatic level moves only here, and so between exercises."""
    room, household, _ = found
    changes: list[Change] = [NewAttempts(household.owner, [attempt])]
    profile, seat = household.roster.get(attempt.profile), room.seating.seats[attempt.seat]
    if not (profile and profile.automatic and seat.automatic):
        return room, changes
    if attempt.skill in levels.TELLING_SKILLS[profile.level]:
        before = world.store.latest_attempts(household.owner, profile.id, levels.LOOKED_BACK)
        profile = replace(profile, level=levels.stepped(profile.level, [attempt, *before]))
        changes += roster_changes(world, household, household.roster.with_profile(profile))
    seating = room.seating.with_seat(attempt.seat, seat.levelled_as(profile))
    return room._replace(seating=seating), changes
