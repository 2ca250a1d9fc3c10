from random import Random

import pytest

from monopoly_junior import Game, IllegalAction, Player, Roll, events
from monopoly_junior.engine.bots import BOTS
from monopoly_junior.engine.state import state_of
from tests.scenario import ADA, BALLOONS, BEN, CANDY, CHANCE, CY, LOOP, MAGIC, PUPPETS, Scene


def choice(bot, scene, seed=0):
    return BOTS[bot].choose(state_of(scene.table), Random(seed))


def free_booth():
    return Scene(3, deck=["free-booth:light-blue"])


def test_random_picks_any_space_and_never_declines():
    scene = free_booth().lands_on(CHANCE)
    assert {choice("random", scene, seed) for seed in range(40)} == {PUPPETS, MAGIC}


def test_gentle_takes_an_empty_space_and_nobodys_booth():
    assert choice("gentle", free_booth().owns(BEN, PUPPETS).lands_on(CHANCE)) == MAGIC
    assert choice("gentle", free_booth().owns(BEN, PUPPETS).owns(CY, MAGIC).lands_on(1)) is None


@pytest.mark.parametrize(("leader", "space"), [(BEN, PUPPETS), (CY, MAGIC)])
def test_sharp_goes_after_the_leader(leader, space):
    scene = free_booth().owns(BEN, PUPPETS).owns(CY, MAGIC).has(leader, 50).lands_on(CHANCE)
    assert choice("sharp", scene) == space


@pytest.mark.parametrize(("twins_owner", "bought"), [(ADA, MAGIC), (BEN, None), (None, None)])
def test_late_in_a_game_sharp_buys_only_to_complete_its_own_pair(twins_owner, bought):
    scene = Scene(optional_buying=True, closing_round=8)
    if twins_owner is not None:
        scene.owns(twins_owner, PUPPETS)
    assert scene.lands_on(MAGIC).choices == (MAGIC,)
    assert choice("sharp", scene) == bought


@pytest.mark.parametrize(("cash", "bought"), [(7, None), (8, LOOP)])
def test_sharp_does_not_buy_with_its_last_money(cash, bought):
    scene = Scene(optional_buying=True).has(ADA, cash).lands_on(LOOP)
    assert (scene.choices, scene.price) == ((LOOP,), 5)
    assert choice("sharp", scene) == bought


def test_sharp_takes_the_space_that_a_card_sends_cars_to():
    assert choice("sharp", Scene(3, deck=["free-booth:dark-blue"]).lands_on(CHANCE)) == LOOP


@pytest.mark.parametrize(("rounds", "bought"), [(5, None), (20, LOOP)])
def test_sharp_buys_only_what_has_time_to_pay_for_itself(rounds, bought):
    scene = Scene(optional_buying=True, closing_round=rounds).lands_on(LOOP)
    assert choice("sharp", scene) == bought


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_buys_under_optional_buying(bot):
    players = [Player("red", bot=bot), Player("blue", bot=bot)]
    game = Game(players, rules={"optional_buying": True}, seed=1)
    assert any(isinstance(e, events.Paid) and e.reason == "purchase" for e in game.play_bots())


def test_a_bot_of_ones_own_is_one_method_and_cannot_cheat():
    class Greedy:
        def choose(self, state, rng):
            return 0

    game = Game([Player("red", bot=Greedy()), Player("blue", bot=Greedy())], seed=1)
    with pytest.raises(IllegalAction, match="not on offer"):
        game.play_bots()


def dice(*faces, **rules):
    return Scene(two_dice=True, **rules).roll(*faces)


def test_of_two_dice_random_takes_either():
    assert {choice("random", dice(3, 6), seed) for seed in range(40)} == {CANDY, PUPPETS}


def test_gentle_visits_others_when_it_can_afford_to_and_else_takes_the_smaller_die():
    assert choice("gentle", dice(6, 3)) == CANDY
    assert choice("gentle", dice(6, 3).owns(BEN, PUPPETS)) == PUPPETS
    assert choice("gentle", dice(6, 3).owns(BEN, PUPPETS).has(ADA, 2)) == CANDY


def test_sharp_avoids_a_fee_and_makes_a_pair():
    assert choice("sharp", dice(3, 6)) == PUPPETS
    assert choice("sharp", dice(3, 6).owns(BEN, PUPPETS)) == CANDY
    assert choice("sharp", dice(3, 6).owns(ADA, BALLOONS)) == CANDY


def test_sharp_does_not_drive_to_its_ruin_for_a_bargain():
    assert choice("sharp", dice(3, 6).owns(ADA, MAGIC).owns(BEN, CANDY).has(ADA, 2)) == CANDY


def test_near_closing_time_sharp_keeps_its_cash_and_makes_for_go():
    assert choice("sharp", dice(3, 6, closing_round=3)) == CANDY
    last_turn = Scene(two_dice=True, closing_round=1).owns(ADA, LOOP).at(ADA, 29).roll(1, 5)
    assert choice("sharp", last_turn) == BALLOONS


def test_a_bot_that_knows_only_of_booths_declines_and_drives_by_its_first_die():
    class Shy:
        def choose(self, state, rng):
            return None

    game = Game([Player("red", bot=Shy()), Player("blue")], rules={"two_dice": True})
    for face in 6, 1, 6, 3:
        game.play(Roll(face))
    game.play_bot()
    assert game.to_record()["actions"][-1] == {"choose": PUPPETS}
