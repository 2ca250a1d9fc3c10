import pickle

import pytest

import monopoly_junior
from monopoly_junior import Booth, Close, Game, IllegalAction, MalformedInput, Player, Roll

BOTS = [Player("red", bot="random"), Player("blue", bot="sharp")]


def test_the_public_names_are_those_that_were_promised():
    promised = "Action Booth Bot Choose Close Game IllegalAction MalformedInput Player Roll State"
    assert set(monopoly_junior.__all__) == {*promised.split(), "events"}


def test_one_seed_gives_one_game():
    first, same, other = (Game(BOTS, seed=seed).play_bots() for seed in (5, 5, 6))
    assert first == same != other


def test_bots_stop_at_the_turn_limit():
    game = Game(BOTS, rules={"starting_cash": [999, 999]}, seed=1)
    game.play_bots(max_turns=7)
    assert (game.state.turns, game.state.over) == (7, False)


def test_malformed_input_and_an_illegal_action_are_different_errors():
    game = Game(BOTS)
    with pytest.raises(MalformedInput, match="from 1 to 6"):
        game.play(Roll(7))
    with pytest.raises(IllegalAction) as refusal:
        game.play(Booth(2))
    assert not isinstance(refusal.value, MalformedInput)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    assert game.to_record()["actions"] == []


def test_nothing_is_legal_after_the_end():
    game = Game(BOTS)
    assert game.legal_actions() == [Roll()]
    game.play(Close())
    assert game.legal_actions() == []
