"""Looks back on a game: everyone's cash over time, and something good and true about each."""

from collections import Counter
from collections.abc import Generator

from monopoly_junior import events as e
from monopoly_junior.engine.rules.table import TURN_IS_DUE, Table
from monopoly_junior.rooms import stickers
from monopoly_junior.rooms.history import History, Moment
from monopoly_junior.rooms.messages import Peak, Practised, Praise, Summary, TieBreak
from monopoly_junior.rooms.profiles import Roster
from monopoly_junior.rooms.room import Exercise, Room

# What is worth praising, and how much of it a player usually has after 20 turns.
_USUAL = {"booths": 5, "visitors": 5, "found": 5, "laps": 4, "trains": 3, "cards": 4, "sixes": 4}
_CHART_POINTS = 300


def _feat(event: e.Event) -> tuple[int, str, int] | None:
    match event:
        case e.BoothPlaced(seat):
            return seat, "booths", 1
        case e.Paid(payee=int(seat), reason="fee" | "double-fee"):
            return seat, "visitors", 1
        case e.Paid(payee=int(seat), reason="loose-change", amount=amount):
            return seat, "found", amount
        case e.Paid(payee=int(seat), reason="go"):
            return seat, "laps", 1
        case e.RollAgain(seat):
            return seat, "trains", 1
        case e.Drew(seat):
            return seat, "cards", 1
        case e.Rolled(seat, 6):
            return seat, "sixes", 1
    return None


def summing_up(room: Room, roster: Roster) -> Generator[None, None, Summary]:
    """Pauses after each action, so that a server can do other things in a long game."""
    history, first = room.history, _turns_played(room.history.start.table)
    stride = (room.table.turns - first) // _CHART_POINTS + 1
    feats: list[Counter[str]] = [Counter() for _ in room.players]
    cash = {first: history.start.table.cash}
    purses = list(history.start.table.cash)
    peaks = [Peak(turn=first, amount=amount) for amount in purses]
    for events, _, moment, _ in history.steps_since(0):
        turn = moment.table.turns
        if turn % stride == 0 or moment.version == room.version:
            cash[turn] = moment.table.cash
        # Payment by payment, since money can come and go within a turn.
        for paid in (event for event in events if isinstance(event, e.Paid)):
            if isinstance(paid.payer, int):
                purses[paid.payer] -= paid.amount
            if isinstance(payee := paid.payee, int):
                purses[payee] += paid.amount
                if purses[payee] > peaks[payee]["amount"]:
                    peaks[payee] = Peak(turn=turn, amount=purses[payee])
        for seat, feat, count in filter(None, map(_feat, events)):
            feats[seat][feat] += count
        yield
    last = history.step_to(room.version)
    ending = last.events if last else []
    return {
        "ran_out": _ran_out(ending),
        "tie_break": _tie_break(ending),
        "turns": [*cash],
        "cash": [*cash.values()],
        "peaks": peaks,
        "praise": _praise(feats),
        "practice": _practised(room.practice),
        "stickers": stickers.by_seat(room, roster),
    }


def _turns_played(table: Table) -> int:
    """A game that begins from a position may begin in the middle of a turn."""
    return table.turns if table.due in TURN_IS_DUE else max(table.turns - 1, 0)


def _ran_out(events: list[e.Event]) -> list[int]:
    """The park has no event for it, since there only one can."""
    seats = (event.seat for event in events if isinstance(event, e.RanOut))
    bankrupt = (event.bankrupt for event in events if isinstance(event, e.GameOver))
    return [seat for seat in dict.fromkeys((*seats, *bankrupt)) if seat is not None]


def _tie_break(events: list[e.Event]) -> TieBreak | None:
    tie = next((event for event in events if isinstance(event, e.TieBroken)), None)
    return {"seats": tie.seats, "worth": tie.worth} if tie else None


def before_last_turn(history: History) -> Moment:
    """Where a screen that missed the end picks the game up."""
    last = history.now.table.turns
    earlier = (each.start for each in reversed(history.chapters) if each.start.table.turns < last)
    found = next(earlier, history.start if history.now.table.setup.start else history.now)
    for step in history.steps_since(found.version):
        if step.moment.table.turns < last:
            found = step.moment
    return found


def _practised(exercises: frozenset[Exercise]) -> list[Practised]:
    counted = [each for each in exercises if each.outcome not in ("open", "forced")]
    done = Counter((each.seat, each.skill) for each in counted)
    how = Counter((each.seat, each.skill, each.outcome) for each in counted)
    return [
        {
            "seat": seat,
            "skill": skill,
            "done": count,
            "alone": how[seat, skill, "unaided"],
            "helped": how[seat, skill, "helped"],
        }
        for (seat, skill), count in sorted(done.items())
    ]


def _praise(feats: list[Counter[str]]) -> list[Praise]:
    """Each gets their own where that is possible. Counts are 2 or more, so lines are plural."""
    praise: list[Praise] = []
    used = set[str]()
    for done in feats:
        worthy = [feat for feat, count in done.items() if count >= 2]
        ranked = [(feat not in used, done[feat] / _USUAL[feat], feat) for feat in worthy]
        best = max(ranked)[2] if ranked else "came"
        used.add(best)
        praise.append({"feat": best, "count": done[best]})
    return praise
