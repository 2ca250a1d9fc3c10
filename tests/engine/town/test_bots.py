from collections import Counter
from random import Random
from statistics import mean, median

import pytest

from monopoly_junior import Choose, Game, Player
from monopoly_junior.engine.bots import BOTS, bot_action
from monopoly_junior.engine.players import CARS
from tests.engine.town.scene import (
    ARCADE,
    BOARDWALK,
    BURGERS,
    CANDY,
    JAIL,
    LAST_CHANCE,
    LIBRARY,
    MOVIES,
    MUSEUM,
    PARK_PLACE,
    PIZZA,
    PROPERTIES,
    ZOO,
    Town,
)
from tests.scenario import ADA, BEN


def choice_of(bot, town, seed=0):
    return bot_action(BOTS.get(bot, bot), town.table, Random(seed)).space


def with_token(**rules):
    return Town(**rules).holds(BEN, "token:blue")


def test_random_picks_any_space_and_never_draws_again():
    town = Town(top=["up-to:5"]).draws()
    assert {choice_of("random", town, seed) for seed in range(50)} == {*town.choices}
    town = Town(top=["step-or-card"]).draws()
    assert {choice_of("random", town, seed) for seed in range(20)} == {CANDY}


@pytest.mark.parametrize(("cash", "space"), [(2, LIBRARY), (1, CANDY), (0, JAIL)])
def test_gentle_visits_another_player_if_it_can_pay_and_else_goes_to_the_nearest(cash, space):
    town = Town(top=["up-to:5"]).owns(BEN, LIBRARY).has(ADA, cash).draws()
    assert choice_of("gentle", town) == space


def test_gentle_breaks_up_no_pair():
    theirs = (BURGERS, PIZZA, MUSEUM, LIBRARY, ARCADE, MOVIES, ZOO)
    town = with_token().owns(ADA, *theirs).owns(BEN, *{*PROPERTIES} - {*theirs}).passes()
    assert choice_of("gentle", town) == ZOO


@pytest.mark.parametrize("bot", ["gentle", "sharp"])
def test_a_step_that_cannot_be_paid_for_is_turned_down(bot):
    town = Town(top=["step-or-card"]).has(ADA, 4).draws(LAST_CHANCE)
    assert choice_of(bot, town) is None


@pytest.mark.parametrize("bot", ["gentle", "sharp"])
def test_the_jail_fee_is_reckoned_with(bot):
    town = with_token().in_jail(BEN).has(BEN, 2).passes()
    assert not town.play(Choose(choice_of(bot, town))).over


def test_sharp_takes_the_dearest_gift_unless_another_makes_a_pair():
    assert choice_of("sharp", Town(top=["colour:pink+dark-blue"]).draws()) == PARK_PLACE
    town = Town(top=["colour:pink+dark-blue"]).owns(ADA, MUSEUM).draws()
    assert choice_of("sharp", town) == LIBRARY


def test_sharp_steps_to_make_a_pair_and_draws_to_avoid_rent():
    town = Town(top=["step-or-card"]).owns(ADA, BOARDWALK).draws(LAST_CHANCE)
    assert choice_of("sharp", town) == PARK_PLACE
    town = Town(top=["step-or-card"]).owns(BEN, PARK_PLACE).draws(LAST_CHANCE)
    assert choice_of("sharp", town) is None


def test_in_its_last_turn_sharp_makes_for_go():
    town = Town(top=["up-to:5"], closing_round=1).owns(ADA, PARK_PLACE).draws(LAST_CHANCE)
    assert choice_of("sharp", town) == 0


class Shy:
    def choose(self, state, rng):
        return None


class ParkCollector:
    """It takes every choice to be about booths, as all are in a park by the box."""

    def choose(self, state, rng):
        def worth(space):
            twins_owner = state.owners.get(state.edition.twins[space])
            return twins_owner == state.to_move, state.fee(space), state.edition.spaces[space].price

        affordable = state.price + state.loose_change < state.cash[state.to_move]
        return max(state.choices, key=worth) if affordable else None


@pytest.mark.parametrize(("cash", "space"), [(20, CANDY), (0, JAIL)])
def test_a_bot_that_declines_goes_to_the_nearest_space_that_it_can_afford(cash, space):
    assert choice_of(Shy(), Town(top=["up-to:5"]).has(ADA, cash).draws()) == space


def test_bots_written_for_the_park_play_whole_games():
    players, asked = [Player("red", bot=Shy()), Player("blue", bot=ParkCollector())], set()
    for seed in range(30):
        game = Game(players, edition="town", seed=seed)
        asked |= {getattr(event, "asks", None) for event in game.play_bots()}
        assert game.state.over
    assert asked == {None, "colour", "up-to", "step-or-card", "token"}


def ends(bots, games, first=lambda seed: 0):
    players = [Player(car, bot=bot) for car, bot in zip(CARS, bots, strict=False)]
    for seed in range(games):
        game = Game(players, edition="town", seed=seed, first=first(seed))
        game.play_bots()
        yield game.state


def shares(states):
    wins = Counter()
    for state in states:
        wins.update({seat: 100 / len(state.winners) / len(states) for seat in state.winners})
    return [wins[seat] for seat in range(len(states[0].cash))]


@pytest.mark.slow
def test_random_bots_agree_with_an_independent_program():
    """Its figures are from 40,000 games. The margins are three standard errors."""
    states = [*ends(["random"] * 4, 5000)]
    turns = [state.turns for state in states]
    assert shares(states) == pytest.approx([33.2, 26.1, 21.6, 19.1], abs=2.1)
    assert mean(turns) == pytest.approx(46.8, abs=1.2)
    assert median(turns) == pytest.approx(41, abs=1)


@pytest.mark.slow
def test_sharp_beats_gentle():
    assert shares([*ends(["sharp", "gentle"], 1500, first=lambda seed: seed % 2)])[0] > 54
