import hashlib

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from monopoly_junior import IllegalAction, MalformedInput
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.lab.environment import DECLINE, env

# PettingZoo warns of any observation with a mask in it, unless the game is one of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)")


def seeded(game):
    for number, agent in enumerate(game.possible_agents):
        game.action_space(agent).seed(number)
    game.reset(seed=1)
    return game


def play_out(game, seed):
    """Each agent's return, with whether it was terminated and truncated."""
    game.reset(seed=seed)
    ends = {}
    for agent in game.agent_iter(5000):
        seen, reward, terminated, truncated, _ = game.last()
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
            game.step(None)
        else:
            assert reward == 0
            assert 2 <= seen["action_mask"].sum() <= 3
            game.step(np.flatnonzero(seen["action_mask"])[0])
    assert ends.keys() == set(game.possible_agents)
    return ends


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 4, "rules": {"optional_buying": True}},
        {"players": 3, "max_turns": 5},
        {"rules": {"two_dice": True, "optional_buying": True}},
    ],
)
def test_it_passes_pettingzoos_own_tests(options):
    api_test(seeded(env(**options)), num_cycles=200)
    seed_test(lambda: env(**options))


def test_the_winners_share_one_point():
    game = env(3, rules={"closing_round": 4})
    shares = set()
    for seed in range(40):
        rewards, terminated, truncated = zip(*play_out(game, seed).values(), strict=True)
        assert (sum(rewards), all(terminated), any(truncated)) == (pytest.approx(1), True, False)
        shares |= {*rewards}
    assert {0, 0.5, 1} <= shares


def test_a_long_game_is_truncated_with_no_reward():
    game = env(rules={"starting_cash": [999, 999]}, max_turns=30)
    assert set(play_out(game, 1).values()) == {(0, False, True)}
    assert game.unwrapped._episode.table.turns == 30


def test_each_agent_sees_itself_first_and_only_the_mover_has_actions():
    game = seeded(env(rules={"starting_cash": [100, 500]}))
    first, second = (game.observe(agent)["observation"] for agent in game.agents)
    assert first.shape == (35 + 2 * 66,)
    assert first[35] == second[35 + 66] < 200 < second[35] == first[35 + 66]
    movers = [agent for agent in game.agents if game.observe(agent)["action_mask"].any()]
    assert movers == [game.agent_selection]


def test_a_wrong_action_is_refused_and_changes_nothing():
    game = seeded(env(render_mode="ansi"))
    assert game.render().endswith("pick a place for your booth.")
    with pytest.raises(IllegalAction):
        game.step(0)
    with pytest.raises(MalformedInput):
        game.step(33)
    game.step(DECLINE)
    assert "says no, thanks." in game.render().splitlines()[0]


def test_a_park_with_no_choices_is_refused(tmp_path):
    file = tmp_path / "park.toml"
    file.write_text(starter_text().partition("deck = [")[0] + 'deck = ["go-to:0"]', "utf-8")
    with pytest.raises(MalformedInput, match="no choice to make"):
        env(edition=file, max_turns=3).reset(seed=1)


def test_a_die_is_chosen_by_its_space_and_cannot_be_declined():
    game, asked = seeded(env(rules={"two_dice": True, "starting_cash": [99, 99]})), set()
    for _ in range(40):
        seen, table = game.last()[0], game.unwrapped._episode.table
        is_die = table.choice.question.asks == "die"
        assert seen["observation"].shape == (35 + 2 * 66 + 2,)
        assert [*seen["observation"][-2:]] == [is_die, table.has_drawn]
        assert [*np.flatnonzero(seen["action_mask"][:DECLINE])] == [*table.choice.spaces]
        assert seen["action_mask"][DECLINE] == (not is_die)
        if is_die:
            with pytest.raises(IllegalAction):
                game.step(DECLINE)
        game.step(table.choice.spaces[0])
        asked.add(is_die)
    assert asked == {True, False}


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({}, "265e0adc4702d096"),
        (
            {
                "players": 3,
                "rules": {"two_dice": True, "optional_buying": True, "closing_round": 6},
            },
            "169a6a507675b848",
        ),
        ({"players": 4, "edition": "town"}, "56c2b63fe0f324f7"),
        ({"players": 4, "edition": "town", "max_turns": 8}, "bbdc609ae10226f4"),
    ],
)
def test_a_seed_gives_the_episodes_that_it_gave(options, digest):
    game, so_far = env(**options), hashlib.sha256()
    for seed in 7, None, None:
        game.reset(seed=seed)
        for step, agent in enumerate(game.agent_iter()):
            seen, *outcome = game.last()
            all_seen = [
                game.observe(each)[key].tolist() for each in game.agents for key in sorted(seen)
            ]
            so_far.update(repr((agent, all_seen, outcome)).encode())
            legal = np.flatnonzero(seen["action_mask"])
            game.step(legal[step % len(legal)] if len(legal) else None)
    assert so_far.hexdigest()[:16] == digest
