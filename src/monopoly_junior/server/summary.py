"""Looks back on a game: everyone's cash over time, and something good and true about each."""

from collections import Counter

from monopoly_junior import events as e
from monopoly_junior.server import wire
from monopoly_junior.server.history import History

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


def sum_up(history: History) -> wire.Json:
    feats: list[Counter[str]] = [Counter() for _ in history.start.table.cash]
    cash = {0: history.start.table.cash}
    for event, moment, _ in history.since(0):
        cash[moment.table.turns] = moment.table.cash
        if feat := _feat(event):
            feats[feat[0]][feat[1]] += feat[2]
    last = max(cash)
    turns = [*range(0, last, last // _CHART_POINTS + 1), last]
    return {"turns": turns, "cash": [cash[turn] for turn in turns], "praise": _praise(feats)}


def _praise(feats: list[Counter[str]]) -> list[wire.Json]:
    """Each gets their own where that is possible. Counts are 2 or more, so lines are plural."""
    praise, used = [], set[str]()
    for done in feats:
        worthy = [feat for feat, count in done.items() if count >= 2]
        ranked = [(feat not in used, done[feat] / _USUAL[feat], feat) for feat in worthy]
        best = max(ranked)[2] if ranked else "came"
        used.add(best)
        praise.append({"feat": best, "count": done[best]})
    return praise
