"""Between a state and a policy: the arrays that it sees, and what its action number means."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces

from monopoly_junior.engine.rules.choice import QUESTIONS
from monopoly_junior.engine.rules.table import Setup, set_table
from monopoly_junior.engine.state import State, state_of
from monopoly_junior.lab.observations import VERSIONS
from monopoly_junior.lab.plan import MAX_TURNS, Plan
from monopoly_junior.language.errors import IllegalAction, MalformedInput, at
from monopoly_junior.reading import checks

Observation: TypeAlias = dict[str, Any]


def observation(state: State, seat: int | None = None, *, max_turns: int = 1000) -> Observation:
    """What an environment with these `max_turns` shows to `seat`, by default the one to move."""
    _check_state(state)
    with at("key", key="seat"):
        seat = checks.whole_number(state.to_move if seat is None else seat, 0, len(state.cash) - 1)
    with at("key", key="max_turns"):
        max_turns = checks.whole_number(max_turns, 1, MAX_TURNS)
    return seen_by(seat, state, max_turns)


def answer(state: State, action: object) -> int | None:
    """What a bot's `choose` returns for this action: a space, or None to decline.

    An action that is masked out stands for the next one that is not, counting on round to 0.
    """
    _check_state(state)
    decline = len(state.edition.spaces)
    with at("key", key="action"):
        number = checks.whole_number(action, 0, decline)
    if not (legal := _legal_actions(state)):
        raise IllegalAction("game_over" if state.over else "roll_due")
    played = next((each for each in legal if each >= number), legal[0])
    return None if played == decline else played


def seen_by(seat: int, state: State, max_turns: int) -> Observation:
    mask = np.zeros(len(state.edition.spaces) + 1, np.int8)
    # A token's card asks as its turn begins, and after the last turn it gets no answer.
    too_late = state.asks == "token" and state.turns == max_turns
    if seat == state.to_move and not too_late:
        mask[_legal_actions(state)] = 1
    features = VERSIONS[state.edition.ruleset.name].features(state, seat, max_turns)
    return {"observation": np.array(features, np.float32), "action_mask": mask}


def spaces_of(plan: Plan) -> tuple[spaces.Dict, spaces.Space[Any]]:
    """For observations and for actions. They are new each time, since each has its own seed."""
    table = set_table(Setup(plan.edition, plan.rules, plan.seats, plan.edition.deck))
    seen, most = seen_by(0, state_of(table), plan.max_turns), float(np.finfo(np.float32).max)
    observations = spaces.Dict(
        observation=spaces.Box(0, most, seen["observation"].shape, np.float32),
        action_mask=spaces.Box(0, 1, seen["action_mask"].shape, np.int8),
    )
    return observations, spaces.Discrete(len(seen["action_mask"]))


def _legal_actions(state: State) -> list[int]:
    """In rising order. The action after the spaces declines."""
    if state.asks and QUESTIONS[state.asks].may_decline:
        return [*state.choices, len(state.edition.spaces)]
    return [*state.choices]


def _check_state(state: object) -> None:
    if not isinstance(state, State):
        raise MalformedInput("not_state", value=checks.shown(state))
