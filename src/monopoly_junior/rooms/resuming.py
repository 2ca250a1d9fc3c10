"""Where a reloaded screen picks a game up, so that it comes back to an unfinished exercise."""

from collections.abc import Iterator
from itertools import islice

from monopoly_junior.engine.rules.table import out_of_turns
from monopoly_junior.events import GameOver
from monopoly_junior.rooms import messages
from monopoly_junior.rooms.history import CHAPTER_LENGTH, Moment, Step
from monopoly_junior.rooms.questions import counter_of
from monopoly_junior.rooms.room import Room

# A screen that is further behind than this skips ahead anyway.
_ROUNDS_BACK = 2


def unfinished(room: Room, mine: set[int]) -> tuple[Moment, list[int]] | None:
    """The moment before the first exercise left since these seats last moved, and their move."""
    seats = room.seating.seats
    if room.seating.banker not in mine and all(seats[seat].level == "watch" for seat in mine):
        return None
    done = {each.slot for each in room.practice if each.outcome != "open"}
    earliest = room.table.turns - _ROUNDS_BACK * len(seats)
    start, own = None, []
    for step in islice(room.history.steps_back_from(room.version), CHAPTER_LENGTH):
        before = step.before
        if any(isinstance(e, GameOver) and e.reason == "closed" for e in step.events):
            # Whoever finishes a game by hand wants no more sums. A lesson's end waits for them.
            last = room.plans.last_round
            if last and out_of_turns(before.table, last * len(seats)):
                continue
            break
        if before.table.turns <= earliest or not step.moment.table.turns:
            break
        if before.table.seat in mine:
            own = [step.moment.version]
        if not done.issuperset(_due(room, step, mine)):
            # Until its first turn is played, a game is drawn from before the deal.
            start = before if before.table.turns else room.history.start
        if own:
            break
    return (start, [v for v in own if v > start.version]) if start else None


def _due(room: Room, step: Step, mine: set[int]) -> Iterator[tuple[str, int]]:
    """Each exercise's slot."""
    levels = {seat: room.seating.seats[seat].level for seat in mine}
    if (moved := step.counted_move) and levels.get(moved.seat, "watch") != "watch":
        yield "hop", step.moment.version
    for payment in step.payments.values():
        seat = counter_of(payment, room)
        level = levels.get(seat) if isinstance(seat, int) and payment.paid.amount else None
        if payment.paid.payer == "bank":
            if level:
                yield "bank", payment.number
        elif level in ("pay", "change"):
            yield "pay", payment.number
            if level == "change" and payment.handover.change:
                yield "change", payment.number


def exercises(room: Room, mine: set[int], moment: Moment) -> list[messages.Begun]:
    """Those that a screen which starts from this moment could come to."""
    moves = dict.fromkeys(("hop", "land", "compare"), moment.version) | {"total": 0}
    found = (e for e in room.practice if e.step >= moves.get(e.skill, moment.payments))
    return [
        {
            "skill": each.skill,
            "step": each.step,
            "seat": each.seat,
            "open": each.outcome == "open",
            "first": each.first,
            "help": each.help,
        }
        for each in sorted(found)
        if each.seat in mine
    ]
