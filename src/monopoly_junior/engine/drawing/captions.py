"""The words in the middle of the picture. As with any `repr`, they are in English."""

from collections.abc import Sequence

from monopoly_junior.engine.drawing.seen import Seen
from monopoly_junior.engine.rules.table import round_after
from monopoly_junior.language.catalogue import catalogue

_ASKS = {
    "free-booth": "may place a free booth",
    "purchase": "may buy this booth",
    "die": "picks a die",
    "colour": "picks a place of the card's colours",
    "up-to": "picks how far to go",
    "step-or-card": "takes one step, or another card",
    "token": "picks any place to buy",
}
_ROLLS = {
    "opening-roll": "rolls to see who starts",
    "railroad-roll": "rolls again",
    "second-die": "rolls the second die",
}


def progress(state: Seen) -> str:
    turns = "1 turn" if state.turns == 1 else f"{state.turns} turns"
    if state.to_move is None:
        return f"Over after {turns}"
    if not (rounds := state.rules.closing_round):
        return f"{turns} so far"
    return (
        f"{turns} so far, round {round_after(state.turns, state.due, len(state.cash))} of {rounds}"
    )


def headline(state: Seen, names: Sequence[str]) -> str:
    if state.to_move is not None:
        does = _ASKS[state.asks] if state.asks else _ROLLS.get(state.due or "", "rolls next")
        return f"{names[state.to_move]} {does}"
    winners = catalogue().list_of([names[seat] for seat in state.winners] or ["Nobody"])
    return f"{winners} share the win!" if state.winners[1:] else f"{winners} wins!"


def details(state: Seen) -> str:
    """The dice that lie there, and the choice that waits."""
    parts = {
        "Rolled": " and ".join(map(str, state.dice)),
        "Price": f"${state.price}" if state.price else "",
        "Choices": ", ".join(map(str, state.choices)),
    }
    return " · ".join(f"{label}: {value}" for label, value in parts.items() if value)


def notes_on(state: Seen, seat: int) -> str:
    left = state.booths_left[seat] if state.booths_left else None
    piece = "booth" if state.edition.ruleset.name == "park" else "sign"
    held = state.held[seat] if state.held else ()
    notes = {
        f"{left} {piece}{'' if left == 1 else 's'} left": left is not None,
        "in jail": is_jailed(state, seat),
        "jail card": "jail-free" in held,
        "token's card": any(card.startswith("token") for card in held),
        "ran out of money": seat == state.bankrupt,
    }
    return " · ".join(note for note, applies in notes.items() if applies)


def is_jailed(state: Seen, seat: int) -> bool:
    return bool(state.jailed) and state.jailed[seat]
