"""Setting a game up at a position, from what any player may see of it."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from monopoly_junior.engine.editions.cards import JAIL_FREE, StepOrCard, Token, UpTo
from monopoly_junior.engine.editions.model import Edition
from monopoly_junior.engine.editions.rulesets import CARS
from monopoly_junior.engine.rules.actions import DIE_FACES
from monopoly_junior.engine.rules.choice import QUESTIONS, Choice
from monopoly_junior.engine.rules.house_rules import HouseRules
from monopoly_junior.engine.rules.table import TURN_IS_DUE, Due, Opening, Setup, Start
from monopoly_junior.engine.state import State
from monopoly_junior.events import Ending, GameOver
from monopoly_junior.language.errors import MalformedInput, Problem, at
from monopoly_junior.reading import checks

_TUPLES = (
    "cash",
    "position",
    "booths_left",
    "choices",
    "winners",
    "dice",
    "jailed",
    "held",
    "cars",
)


def setup_at(state: State, rng: Random) -> Setup:
    """The cards that nobody holds are shuffled afresh."""
    state = _well_typed(state)
    start, edition = start_of(state), state.edition
    deck = face_down(edition, start)
    rng.shuffle(deck)
    seats = len(start.cash)
    played = start.turns if start.due in TURN_IS_DUE else start.turns - 1
    first = 0 if edition.ruleset.rolls_to_start else (start.seat - played) % seats
    return Setup(edition, state.rules, seats, tuple(deck), first, _cars(state), start)


def _well_typed(state: State) -> State:
    """An edited state may hold anything. Lists and NumPy's arrays serve as tuples."""
    _require(isinstance(state.edition, Edition), "edition")
    _require(isinstance(state.rules, HouseRules), "rules")
    _require(isinstance(state.owners, Mapping), "owners")
    _require(state.asks is None or isinstance(state.asks, str), "asks")
    tuples = {}
    for key in _TUPLES:
        if type(value := getattr(state, key)) is not tuple:
            with at("key", key=key):
                listed = value.tolist() if hasattr(value, "tolist") else value
                tuples[key] = tuple(checks.listing(listed))
    return replace(state, **tuples) if tuples else state  # type: ignore[arg-type]


def face_down(edition: Edition, start: Start | None) -> list[str]:
    """The cards that nobody holds, in the edition's order."""
    deck = [*edition.deck]
    for cards in start.held if start else ():
        for card in cards:
            _require(card in deck, "held")
            deck.remove(card)
    return deck


def start_of(state: State) -> Start:
    """People edit states and records, so this refuses any that the rules could not go on from."""
    ruleset, seats = state.edition.ruleset, len(state.cash)
    _require(seats in ruleset.pieces, "cash")
    cash = _numbers(state.cash, "cash", 0 if state.over else ruleset.least_cash)
    position = _numbers(state.position, "position", 0, ruleset.size - 1)
    _require(len(position) == seats, "position")
    seat = _number(0 if state.over else state.to_move, "to_move", 0, seats - 1)
    dice = _numbers(state.dice, "dice", 1, DIE_FACES)
    _require(not dice or state.rules.two_dice, "dice")
    _require(len(dice) == 2 if state.asks == "die" else len(dice) <= (not state.asks), "dice")
    loose_change = _number(state.loose_change, "loose_change", 0)
    _require(not loose_change or "loose-change" in ruleset.kinds, "loose_change")
    owners, due, held = _owners(state), _due(state), _held(state)
    return Start(
        due,
        seat,
        _turns(state, due),
        cash,
        position,
        _booths_left(state, owners),
        owners,
        loose_change,
        state.has_drawn and due not in TURN_IS_DUE,
        dice,
        _choice(state, seat, held[seat]) if state.asks and not state.over else None,
        _opening(state) if due == "opening-roll" else Opening((), ()),
        _ending(state) if state.over else None,
        held,
        _jailed(state),
    )


def _require(is_so: object, key: str) -> None:
    if not is_so:
        problem = MalformedInput("impossible_position")
        problem.add_place("key", key=key)
        raise problem


def _number(value: object, key: str, least: int, most: int | None = None) -> int:
    # `at` would say the same, but a search comes here for every game that it imagines.
    try:
        return checks.whole_number(value, least, most)
    except Problem as problem:
        problem.add_place("key", key=key)
        raise


def _numbers(values: Any, key: str, least: int, most: int | None = None) -> tuple[int, ...]:
    return tuple([_number(value, key, least, most) for value in values])


def _cars(state: State) -> tuple[str, ...]:
    cars = tuple(state.cars or CARS)[: len(state.cash)]
    _require(len({*cars} & {*CARS}) == len(state.cash), "cars")
    return cars


def _due(state: State) -> Due:
    if state.over:
        return "nothing"
    if state.asks:
        return "first-answer" if state.asks == "token" else "answer"
    _require(not state.choices, "choices")
    if state.dice:
        return "second-die"
    if state.due in ("opening-roll", "railroad-roll"):
        _require(state.edition.ruleset.rolls_to_start, "due")
        # Whoever edits a new game's state into a later one has no more use for its opening.
        if state.due == "railroad-roll" or not state.turns:
            return state.due
    return "first-roll"


def _turns(state: State, due: Due) -> int:
    rounds = state.rules.closing_round
    begun = due in ("railroad-roll", "second-die", "answer")
    most = rounds * len(state.cash) - (due in TURN_IS_DUE) if rounds else None
    return _number(state.turns, "turns", int(begun), most)


def _owners(state: State) -> tuple[int | None, ...]:
    owners: list[int | None] = [None] * len(state.edition.spaces)
    places, seats = state.edition.twins, range(len(state.cash))
    for space, seat in state.owners.items():
        if space not in places or seat not in seats:
            _require(False, "owners")
        owners[int(space)] = int(seat)
    return tuple(owners)


def _booths_left(state: State, owners: tuple[int | None, ...]) -> tuple[int, ...]:
    seats = len(state.cash)
    dealt = state.edition.ruleset.pieces[seats]
    left = tuple([dealt - owners.count(seat) for seat in range(seats)])
    _require(min(left) >= 0, "owners")
    # A state that leaves them out has as many as are not on the board.
    _require(tuple(state.booths_left) in (left, ()), "booths_left")
    return left


def _held(state: State) -> tuple[tuple[str, ...], ...]:
    if not any(state.held):
        return ((),) * len(state.cash)
    _require(len(state.held) == len(state.cash), "held")
    for car, cards in zip(_cars(state), state.held, strict=True):
        _require(isinstance(cards, list | tuple), "held")
        _require(all(card in (JAIL_FREE, Token(car).id) for card in cards), "held")
    return tuple(tuple(sorted(cards)) for cards in state.held)


def _jailed(state: State) -> tuple[bool, ...]:
    if not any(state.jailed):
        return (False,) * len(state.cash)
    _require(len(state.jailed) == len(state.cash), "jailed")
    for jailed, space in zip(state.jailed, state.position, strict=True):
        _require(not jailed or state.edition.spaces[space].kind == "jail", "jailed")
    return tuple(map(bool, state.jailed))


def _opening(state: State) -> Opening:
    everyone = tuple(range(len(state.cash)))
    _require(state.opening is None or isinstance(state.opening, Opening), "opening")
    seats, faces = state.opening or (everyone, ())
    seats, faces = _numbers(seats, "opening", 0), _numbers(faces, "opening", 1, DIE_FACES)
    _require(len(seats) > 1 and seats == tuple(n for n in everyone if n in seats), "opening")
    _require(len(faces) < len(seats) and seats[len(faces)] == state.to_move, "to_move")
    return Opening(seats, faces)


def _ending(state: State) -> GameOver:
    rounds, seats = state.rules.closing_round, len(state.cash)
    reason: Ending = "closing-round" if rounds and state.turns == rounds * seats else "closed"
    winners = _numbers(state.winners, "winners", 0, seats - 1)
    if state.bankrupt is None:
        return GameOver(reason, winners, None)
    return GameOver("bankrupt", winners, _number(state.bankrupt, "bankrupt", 0, seats - 1))


def _choice(state: State, seat: int, held: tuple[str, ...]) -> Choice:
    _require(state.asks in QUESTIONS, "asks")
    spaces = _numbers(state.choices, "choices", 0, len(state.edition.spaces) - 1)
    _require(spaces and spaces == tuple(sorted({*spaces})), "choices")
    _require(_could_be_offered(state, seat, held, spaces), "choices")
    price = state.edition.spaces[spaces[0]].price if state.asks == "purchase" else 0
    return Choice(QUESTIONS[str(state.asks)], spaces, price)


def _could_be_offered(
    state: State, seat: int, held: tuple[str, ...], spaces: tuple[int, ...]
) -> bool:
    edition, here = state.edition, state.position[seat]
    steps = {(space - here) % len(edition.spaces) for space in spaces}
    if state.asks == "die":
        return len(steps) == 2 and steps == {*state.dice}
    if state.asks in ("up-to", "step-or-card"):
        card = UpTo(len(spaces)) if state.asks == "up-to" else StepOrCard()
        is_near = steps == {*range(1, len(spaces) + 1)}
        return card.id in edition.deck and is_near and (state.asks == "up-to" or len(spaces) == 1)
    if not all(space in edition.twins for space in spaces):
        return False
    if state.asks == "colour":
        return "colour" in edition.ruleset.card_kinds
    owned = {space for space, owner in state.owners.items() if owner == seat}
    if len(owned) == edition.ruleset.pieces[len(state.cash)] or not owned.isdisjoint(spaces):
        return False
    if state.asks == "token":
        return Token(_cars(state)[seat]).id in held
    if state.asks == "free-booth":
        is_one_pair = len({edition.spaces[space].colour for space in spaces}) == 1
        return is_one_pair and "free-booth" in edition.ruleset.card_kinds
    is_for_sale = spaces == (here,) and here not in state.owners
    can_pay = state.cash[seat] > edition.spaces[here].price
    return state.rules.optional_buying and is_for_sale and can_pay
