import pytest

from monopoly_junior import IllegalAction
from tests import scenario as board
from tests.scenario import ADA, BEN, CHANCE, COASTER, CY, LOOP, Scene


def test_e1_paying_exactly_your_last_note_ends_the_game():
    scene = Scene().has(ADA, 2).lands_on(board.FIREWORKS)
    assert (scene.over, scene.bankrupt, scene.to_move) == (True, ADA, None)
    with pytest.raises(IllegalAction, match="already over"):
        scene.closes()


def test_e2_whoever_is_owed_gets_all_there_is():
    assert Scene().has(ADA, 3).owns(BEN, LOOP, COASTER).lands_on(LOOP).cash == (0, 34)


@pytest.mark.parametrize(("cash", "owners"), [(5, {LOOP: ADA}), (4, {})])
def test_e2_only_an_amusement_paid_in_full_gets_its_booth(cash, owners):
    scene = Scene().has(ADA, cash).lands_on(LOOP)
    assert (scene.owners, scene.bankrupt) == (owners, ADA)


def test_e2_a_car_goes_to_the_rest_rooms_even_when_it_cannot_pay():
    scene = Scene().has(ADA, 1).lands_on(board.GO_TO_REST_ROOMS)
    assert (scene.position[ADA], scene.loose_change) == (board.REST_ROOMS, 1)


def test_e3_the_most_cash_wins_and_booths_count_for_nothing():
    scene = Scene(3).has(ADA, 1).has(CY, 32).owns(BEN, LOOP, COASTER)
    assert scene.lands_on(board.FIREWORKS).winners == (CY,)


def test_e3_a_tie_is_a_shared_win():
    assert Scene(3).has(ADA, 1).lands_on(board.FIREWORKS).winners == (BEN, CY)


def test_a_game_can_be_closed_during_the_opening_roll():
    scene = Scene(opening=True).roll(3).closes()
    assert (scene.winners, scene.bankrupt) == ((ADA, BEN), None)


def test_closing_drops_a_waiting_choice():
    scene = Scene(deck=["free-booth:red"]).lands_on(CHANCE).closes()
    assert (scene.over, scene.choices, scene.owners) == (True, (), {})
