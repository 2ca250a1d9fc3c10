"""What an exercise asked, worked out from the game itself, and how the child did at it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from monopoly_junior.engine import banknotes
from monopoly_junior.engine.rules.table import Table
from monopoly_junior.events import Moved
from monopoly_junior.rooms.attempts import DONE_FOR_HER, MOST_NUMBERS, is_wrong
from monopoly_junior.rooms.history import Payment
from monopoly_junior.rooms.messages import Outcome, Skill
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.rooms.room import Room


class Report(NamedTuple):
    """What a screen says of an exercise. See docs/scores.md.

    Only a page from before attempts were kept says `helped`, which is too little to make one.
    """

    skill: Skill
    step: int
    seat: int
    first: int | None = None
    help: int = 0
    open: bool = False
    notes: Sequence[int] | None = None
    other_notes: Sequence[int] | None = None
    helped: bool | None = None


class Question(NamedTuple):
    """`is_forced` if the child could not have got it wrong."""

    numbers: tuple[int, ...]
    answer: int
    is_forced: bool = False


def outcome_of(skill: Skill, question: Question, first: int | None, help: int) -> Outcome:
    if help == DONE_FOR_HER or first is None:
        return "done"
    if help or is_wrong(skill, first, question.answer):
        return "helped"
    return "forced" if question.is_forced else "unaided"


def question_of(room: Room, report: Report) -> Question:
    """Refuses an exercise that the game has no place for."""
    if report.skill in ("hop", "land"):
        question = _about_a_move(room, report)
    elif report.skill == "compare":
        question = _about_two_handfuls(room, report)
    elif report.skill == "total":
        question = _about_her_money(room, report.seat)
    else:
        question = _about_a_payment(room, report, payment_for(room, report))
    if not question:
        raise Refusal("not_found")
    return question


def payment_for(room: Room, report: Report) -> Payment:
    if not (payment := room.history.payment(report.step)):
        raise Refusal("not_found")
    if counter_of(payment, room) != report.seat:
        raise Refusal("not_your_seat")
    return payment


def counter_of(payment: Payment, room: Room) -> object:
    """The banker counts out what the bank pays."""
    return room.seating.banker if payment.paid.payer == "bank" else payment.paid.payer


def _about_a_move(room: Room, report: Report) -> Question | None:
    step, size = room.history.step_to(report.step), len(room.table.setup.edition.spaces)
    if not step:
        return _about_waiting_dice(room.history.start.table, report) if not report.step else None
    for event in step.events:
        if isinstance(event, Moved) and event is step.counted_move and event.seat == report.seat:
            if report.skill == "land" and event.by != "roll":
                return None
            origin, pips = event.origin, (event.space - event.origin) % size
            if report.skill == "hop":
                return Question((pips,), pips)
            return Question((origin, pips), (origin + pips) % size)
    return _about_waiting_dice(step.moment.table, report)


def _about_waiting_dice(table: Table, report: Report) -> Question | None:
    """With two dice, where she will land is asked of the first, before she chooses."""
    if len(table.dice) < 2 or (table.seat, "land") != (report.seat, report.skill):
        return None
    origin, pips = table.position[table.seat], table.dice[0]
    return Question((origin, pips), (origin + pips) % len(table.owners))


def _about_two_handfuls(room: Room, report: Report) -> Question | None:
    """The screen picks the notes. The answer is the greater sum, or 0 for "the same"."""
    handfuls = report.notes or (), report.other_notes or ()
    if report.step > room.version or not all(h and {*h} <= {*banknotes.VALUES} for h in handfuls):
        return None
    hers, others = map(sum, handfuls)
    return Question((hers, others), 0 if hers == others else max(hers, others))


def _about_her_money(room: Room, seat: int) -> Question | None:
    """A great many notes are kept as the worth of each pile."""
    if room.status != "over":
        return None
    notes = banknotes.notes_in(room.history.now.wallets.seats[seat])
    piles = tuple(value * count for value, count in Counter(notes).items())
    return Question(notes if len(notes) <= MOST_NUMBERS else piles, sum(notes), len(notes) < 2)


def _about_a_payment(room: Room, report: Report, payment: Payment) -> Question | None:
    amount, skill = payment.paid.amount, report.skill
    if not amount or (skill == "bank") != (payment.paid.payer == "bank"):
        return None
    if skill == "bank":
        return Question((amount,), amount)
    if skill == "change":
        given = sum(payment.handover.given)
        return Question((given, amount), given - amount) if given > amount else None
    wallet = payment.before.seats[report.seat]
    if skill == "exact" and not banknotes.exact_notes(wallet, amount):
        return None
    if skill == "pay" and room.seating.seats[report.seat].level == "change":
        wallet = banknotes.purse_for_change(wallet, amount) or wallet
    notes = banknotes.notes_in(wallet)
    # There is no choice if all must go, and no risk if any one note would be right.
    risky = sum(notes) > amount and any(is_wrong(skill, note, amount) for note in notes)
    return Question((amount,), amount, not risky)
