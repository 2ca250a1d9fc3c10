"""What an agent sees, in each version of the environment. A version never changes.

Players are listed from the observer on, so that one policy can play any seat.
"""

from collections.abc import Callable
from typing import NamedTuple

from monopoly_junior.engine.editions.cards import JAIL_FREE
from monopoly_junior.engine.state import State


class Version(NamedTuple):
    name: str
    features: Callable[[State, int, int], list[float]]


def _turns_left(state: State, max_turns: int) -> int:
    last = min(max_turns, (state.rules.closing_round or max_turns) * len(state.cash))
    # Outside an environment, a game may run on past `max_turns`.
    return max(last - state.turns, 0)


def _from(seat: int, state: State) -> list[int]:
    return [*range(seat, len(state.cash)), *range(seat)]


def _fees(state: State) -> list[float]:
    return [state.fee(space) for space in range(len(state.edition.spaces))]


def _player(state: State, seat: int) -> list[float]:
    board = range(len(state.edition.spaces))
    return [
        state.cash[seat],
        state.booths_left[seat],
        *(state.position[seat] == space for space in board),
        *(state.owners.get(space) == seat for space in board),
    ]


def _park(state: State, seat: int, max_turns: int) -> list[float]:
    features = [state.loose_change, state.price, _turns_left(state, max_turns), *_fees(state)]
    for player in _from(seat, state):
        features += _player(state, player)
    if state.rules.two_dice:
        features += [state.asks == "die", state.has_drawn]
    return features


def _town(state: State, seat: int, max_turns: int) -> list[float]:
    asks = (state.asks == kind for kind in ("colour", "up-to", "step-or-card", "token"))
    features = [_turns_left(state, max_turns), *asks, *_fees(state)]
    for player in _from(seat, state):
        held = state.held[player]
        has_token = any(card != JAIL_FREE for card in held)
        features += [*_player(state, player), state.jailed[player], JAIL_FREE in held, has_token]
    return features


VERSIONS = {
    "park": Version("monopoly_junior_v0", _park),
    "town": Version("monopoly_junior_v1", _town),
}
