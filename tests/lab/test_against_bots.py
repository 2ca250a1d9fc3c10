"""The Gymnasium environment."""

import copy
import json
import pickle
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from monopoly_junior import IllegalAction, MalformedInput
from monopoly_junior.engine.editions.reader import built_in
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.lab.environment import DECLINE, env
from tests.lab import own_bots
from tests.odd_parks import our_street

# Gymnasium warns with these two. Other kinds may come from an earlier test's garbage.
pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::DeprecationWarning")

SHORT = {"two_dice": True, "closing_round": 5}


def first_legal(game):
    return game.action_masks().argmax()


def play_on(game):
    """Every step to the end of the game."""
    steps = [game.step(first_legal(game))]
    while not any(steps[-1][2:4]):
        steps.append(game.step(first_legal(game)))
    return steps


def play(game, seed):
    return [game.reset(seed=seed), *play_on(game)]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "options",
    [
        {"opponents": "random"},
        {"opponents": "sharp", "rules": {"two_dice": True, "optional_buying": True}},
        {"opponents": own_bots.Moody, "edition": "town", "seat": None, "render_mode": "ansi"},
    ],
)
def test_it_passes_gymnasiums_checker(players, options):
    check_env(env(players, **options))


@pytest.mark.parametrize("ruleset", ["park", "town"])
def test_so_does_a_home_made_edition(tmp_path, ruleset):
    town = built_in("town").to_json() | {"name": "Ours"}
    town["spaces"][1]["name"] = "Our shop"
    (file := tmp_path / "ours.json").write_text(
        json.dumps(our_street() if ruleset == "park" else town)
    )
    check_env(env(3, edition=file, opponents=["gentle", own_bots.moody]))


def test_a_bot_is_named_in_any_way_and_is_fresh_in_each_game():
    names = "tests.lab.own_bots:Moody", "tests.lab.own_bots:moody", own_bots.Moody, own_bots.moody
    expected = play(env(rules=SHORT, opponents=own_bots.Moody), 1)
    for name in names:
        game = env(rules=SHORT, opponents=name)
        assert not data_equivalence(play(game, 2), expected)
        assert data_equivalence(play(game, 1), expected, exact=True)
    assert own_bots.moody.asked == 0


def test_a_bots_use_of_luck_alters_no_roll():
    class Steady:
        def choose(self, state, rng):
            return state.choices[0]

    class Restless:
        def choose(self, state, rng):
            rng.random()
            return state.choices[0]

    steady, restless = (play(env(rules=SHORT, opponents=bot), 1) for bot in (Steady, Restless))
    assert data_equivalence(steady, restless, exact=True)


@pytest.mark.parametrize(("seat", "seats"), [(0, {0}), (2, {2}), (None, {0, 1, 2})])
def test_the_opponents_follow_the_learner_and_anyone_may_start(seat, seats):
    asked, sat, starters = set(), set(), set()

    class Witness:
        def __init__(self, name):
            self.name = name

        def choose(self, state, rng):
            asked.add((self.name, state.to_move))
            return state.choices[0]

    rules = SHORT | {"starting_cash": [100, 300, 500]}
    game = env(3, rules=rules, opponents=[Witness("next"), Witness("last")], seat=seat)
    for seed in range(15):
        asked.clear()
        (seen, info), *_ = play(game, seed)
        mine = info["seat"]
        assert seen["observation"][35] == pytest.approx(rules["starting_cash"][mine], abs=30)
        assert asked == {("next", (mine + 1) % 3), ("last", (mine + 2) % 3)}
        sat.add(mine)
        game.reset(seed=seed)
        starters.add(game.state.turns)
    assert sat == seats
    assert starters >= {1, 2, 3}


def test_the_reward_is_the_learners_share_of_the_win():
    game, shares = env(3, rules=SHORT | {"closing_round": 2}, opponents="random", seat=None), set()
    for seed in range(40):
        *before, (seen, reward, terminated, truncated, info) = play(game, seed)[1:]
        winners = game.state.winners
        assert reward == (info["seat"] in winners) / len(winners)
        assert (terminated, truncated, seen["action_mask"].any()) == (True, False, False)
        assert not any(step[1] for step in before)
        shares.add(reward)
    assert {0, 0.5, 1} <= shares


def test_a_long_game_is_truncated_and_then_needs_a_reset():
    game = env(rules={"two_dice": True}, max_turns=6, opponents="gentle")
    for early in game.action_masks, partial(game.step, 0):
        with pytest.raises(IllegalAction, match="call reset"):
            early()
    assert play(game, 1)[-1][1:4] == (0, False, True)
    assert game.state.turns == 6
    with pytest.raises(IllegalAction, match="call reset"):
        game.step(0)


def test_an_action_that_is_masked_out_plays_the_next_that_is_not():
    game = env(rules=SHORT, opponents="random", render_mode="ansi")
    seen, info = game.reset(seed=3)
    low, high = np.flatnonzero(seen["action_mask"])
    assert [*info["action_mask"]] == [*game.action_masks()] == [*seen["action_mask"]]
    assert game.action_masks().dtype == bool

    def outcome(action):
        game.reset(seed=3)
        replaced = game.step(action)[-1]["replaced"]
        return game.render(), replaced

    (after_low, _), (after_high, _) = outcome(low), outcome(high)
    assert after_low != after_high
    for action in range(DECLINE + 1):
        after = after_high if low < action <= high else after_low
        assert outcome(action) == (after, action not in (low, high))


@pytest.mark.parametrize("action", [33, -1, 1.0, None, "1", np.array([1, 2])])
def test_what_is_no_action_is_refused_and_changes_nothing(action):
    game = env(rules=SHORT, opponents="random")
    expected = play(game, 1)[1:]
    game.reset(seed=np.int64(1))
    with pytest.raises(MalformedInput, match=r"action.* 0 to 32"):
        game.step(action)
    assert data_equivalence(play_on(game), expected, exact=True)


def test_a_game_with_no_choice_for_the_learner_is_passed_over_and_counted():
    game, skipped = env(rules={"closing_round": 4}, opponents="random"), set()
    for seed in range(10):
        seen, info = game.reset(seed=seed)
        assert seen["action_mask"].sum() > 1
        skipped.add(info["skipped"])
    assert min(skipped) == 0 < max(skipped)


def test_a_park_with_no_choices_is_refused(tmp_path):
    file = tmp_path / "park.toml"
    file.write_text(starter_text().partition("deck = [")[0] + 'deck = ["go-to:0"]', "utf-8")
    with pytest.raises(MalformedInput, match="no choice to make"):
        env(edition=file, max_turns=1, opponents="random").reset(seed=1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "shrap"}, 'opponents.*"sharp"'),
        ({"opponents": ["sharp", "gentle"]}, "or 1 when players=2, and has 2"),
        ({"opponents": []}, "and has 0"),
        ({"opponents": 3}, "is not a bot"),
        ({"opponents": "no_such_module:Bot"}, "No module named"),
        ({"opponents": "sharp", "seat": 2}, "seat.* 0 to 1"),
        ({"opponents": "sharp", "render_mode": "human"}, "render_mode"),
        ({"seat": 1}, "seat.*with opponents"),
    ],
)
def test_a_wrong_argument_is_named(options, cause):
    with pytest.raises(MalformedInput, match=cause):
        env(**options)


@pytest.mark.parametrize(
    ("bot", "cause"), [("Clumsy", r"ZeroDivisionError.*own_bots\.py"), ("Cheat", "not on offer")]
)
def test_an_opponent_that_fails_is_named_and_ends_the_game(bot, cause):
    game = env(rules=SHORT, opponents=f"tests.lab.own_bots:{bot}")
    for seed in range(4):
        with pytest.raises(ValueError, match=f"{bot}.*{cause}"):
            play(game, seed)
        with pytest.raises(IllegalAction, match="call reset"):
            game.step(0)


def test_it_tells_the_opponents_moves_too():
    game = gymnasium.make("MonopolyJunior-v0", rules=SHORT, render_mode="ansi_list")
    game.reset(seed=1)
    game.step(0)
    _, story = game.render()
    assert story.startswith("Red")
    assert "Blue rolls" in story
    assert env(opponents="random").render() is None


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_made_in_mid_game_plays_on_alike(clone):
    game = env(3, rules=SHORT, opponents=["random", own_bots.moody], seat=None)
    game.reset(seed=1)
    game.step(0)
    first, second = ([*play_on(each), *play(each, None)] for each in (clone(game), game))
    assert data_equivalence(first, second, exact=True)


@pytest.mark.parametrize(
    "how",
    [
        {"vectorization_mode": "sync"},
        pytest.param(
            {"vectorization_mode": "async", "vector_kwargs": {"context": "spawn"}},
            marks=pytest.mark.slow,
        ),
    ],
)
def test_a_vector_of_them_plays_the_games_that_each_would_alone(how):
    options = {"edition": "town", "opponents": own_bots.Moody, "seat": None}
    games = gymnasium.make_vec(
        "monopoly_junior.lab.environment:MonopolyJunior-v0", 2, **how, **options
    )
    try:
        seen, _ = games.reset(seed=5)
        together = []
        for _ in range(30):
            assert np.array_equal(games.call("action_masks"), seen["action_mask"])
            seen, rewards, *_ = games.step(seen["action_mask"].argmax(axis=1))
            together.append((seen["observation"][1], rewards[1]))
    finally:
        games.close()
    game = env(**options)
    alone = [step[:2] for step in play(game, 6)[1:]]
    while len(alone) < 30:
        (seen, _), *steps = play(game, None)
        alone += [(seen, 0), *(step[:2] for step in steps)]
    for (numbers, reward), (seen, expected) in zip(together, alone[:30], strict=True):
        assert ([*numbers], reward) == ([*seen["observation"]], expected)
