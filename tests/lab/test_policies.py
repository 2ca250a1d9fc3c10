"""From a state to an observation, and from an action back to a bot's answer."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from monopoly_junior import Close, Game, IllegalAction, MalformedInput, Player, Roll
from monopoly_junior.engine.state import state_of
from monopoly_junior.lab import simulate
from monopoly_junior.lab.environment import answer, env, observation

TWO_DICE = {"two_dice": True, "optional_buying": True, "closing_round": 5}
GAMES = [
    {"players": 2, "max_turns": 60},
    {"players": 3, "rules": TWO_DICE, "max_turns": 1000},
    {"players": 2, "edition": "town", "max_turns": 1000},
    {"players": 4, "edition": "town", "max_turns": 8},
]


def assert_seen_alike(seen, table, seat, max_turns):
    """The mask is also held to the rules' own list of answers."""
    state = state_of(table)
    assert data_equivalence(seen, observation(state, seat, max_turns=max_turns), exact=True)
    if seen["action_mask"].any():
        assert data_equivalence(seen, observation(state, max_turns=max_turns), exact=True)
        answers = [answer(state, action) for action in np.flatnonzero(seen["action_mask"])]
        assert (seat, *answers) == (table.seat, *table.choice.options)


@pytest.mark.parametrize("options", GAMES)
def test_it_is_what_every_agent_sees_at_every_step(options):
    game = env(**options)
    for seed in range(6):
        game.reset(seed=seed)
        for agent in game.agent_iter():
            for seat, each in enumerate(game.possible_agents):
                table = game.unwrapped._episode.table
                assert_seen_alike(game.observe(each), table, seat, options["max_turns"])
            seen, _, terminated, truncated, _ = game.last()
            assert seen["action_mask"].any() != (terminated or truncated)
            game.action_space(agent).seed(seed)
            action = game.action_space(agent).sample(seen["action_mask"])
            game.step(None if terminated or truncated else action)


@pytest.mark.parametrize("options", GAMES)
def test_it_is_what_the_learner_sees_at_every_step(options):
    game = env(**options, opponents="random", seat=None)
    game.action_space.seed(1)
    for seed in range(10):
        (seen, info), ends = game.reset(seed=seed), [False]
        while True:
            assert_seen_alike(seen, game._episode.table, info["seat"], options["max_turns"])
            assert seen in game.observation_space
            assert seen["action_mask"].any() != any(ends)
            if any(ends):
                break
            seen, _, *ends, info = game.step(game.action_space.sample())


class Unmasked:
    """A policy that knows nothing of masks."""

    def choose(self, state, rng):
        return answer(state, int(observation(state)["observation"].sum()) % 25)


@pytest.mark.parametrize("options", GAMES[1:3])
def test_any_policy_is_a_bot_that_never_breaks_a_rule(options):
    assert simulate(games=10, seed=1, bots=Unmasked, workers=1, **options).games == 10


def test_past_the_last_turn_no_turns_are_left():
    game = Game([Player("red", bot="sharp"), Player("blue", bot="sharp")], seed=1)
    game.play_bots(max_turns=10)
    left = [observation(game.state, max_turns=most)["observation"][2] for most in (12, 10, 5)]
    assert left == [2, 0, 0]


def test_what_cannot_be_seen_or_answered_is_refused():
    game = Game([Player("red"), Player("blue")])
    game.play(Roll(6))
    for wrong in lambda: observation(game), lambda: answer(game.state.to_json(), 0):
        with pytest.raises(MalformedInput, match="is not a State"):
            wrong()
    with pytest.raises(MalformedInput, match="max_turns"):
        observation(game.state, max_turns=0)
    with pytest.raises(IllegalAction, match="a roll is due"):
        answer(game.state, 0)
    game.play(Close())
    with pytest.raises(IllegalAction, match="over"):
        answer(game.state, 0)
    for seat in None, 2:
        with pytest.raises(MalformedInput, match="seat"):
            observation(game.state, seat)
