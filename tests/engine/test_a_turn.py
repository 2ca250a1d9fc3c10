import pytest

from monopoly_junior import IllegalAction, events
from tests import scenario as board
from tests.scenario import ADA, BEN, CY, MAGIC, PUPPETS, Scene


def test_t1_roll_move_and_the_next_player_plays():
    scene = Scene().roll(3)
    assert (scene.position, scene.to_move, scene.turns) == ((3, 0), BEN, 1)


def test_t2_landing_on_go_pays_2_and_leaving_it_does_not():
    scene = Scene().at(ADA, 30).at(BEN, 9).owns(ADA, 2).roll(2)
    assert scene.cash[ADA] == 33
    assert scene.roll(1, 2).cash[ADA] == 33


def test_t2_go_money_comes_before_what_is_owed():
    scene = Scene().at(ADA, 31).has(ADA, 1).roll(3)
    assert [paid.reason for paid in scene.saw(events.Paid)] == ["go", "purchase"]
    assert (scene.cash[ADA], scene.over) == (2, False)


def test_t3_an_amusement_with_no_booth_must_be_bought():
    scene = Scene().lands_on(PUPPETS)
    assert (scene.cash, scene.owners, scene.booths_left) == ((29, 31), {PUPPETS: ADA}, (11, 12))


def test_t3_with_no_booth_left_nothing_happens():
    scene = Scene().has_booths(ADA, 0).lands_on(PUPPETS)
    assert (scene.cash, scene.owners) == ((31, 31), {})


def test_t4_a_visitor_pays_the_owner_the_price():
    assert Scene(3).owns(BEN, PUPPETS).owns(CY, MAGIC).lands_on(PUPPETS).cash == (29, 33, 31)


def test_t4_twice_the_price_when_the_owner_has_both():
    assert Scene().owns(BEN, PUPPETS, MAGIC).lands_on(PUPPETS).cash == (27, 35)


def test_t4_nothing_happens_on_your_own_amusement():
    assert Scene().owns(ADA, PUPPETS).lands_on(PUPPETS).saw(events.Paid) == []


def test_t5_a_railroad_is_another_roll_in_the_same_turn():
    scene = Scene().lands_on(board.YELLOW_TRAIN)
    assert scene.to_move == ADA
    scene.roll(1)
    assert (scene.owners, scene.turns, scene.to_move) == ({PUPPETS: ADA}, 1, BEN)


@pytest.mark.parametrize("show", [board.FIREWORKS, board.WATER_SHOW])
def test_t6_a_show_puts_2_on_loose_change(show):
    scene = Scene().lands_on(show)
    assert (scene.cash[ADA], scene.loose_change) == (29, 2)


def test_t7_loose_change_starts_empty_and_is_taken_whole():
    assert Scene().lands_on(board.LOOSE_CHANGE).cash[ADA] == 31
    scene = Scene().with_loose_change(7).lands_on(board.LOOSE_CHANGE)
    assert (scene.cash[ADA], scene.loose_change) == (38, 0)


def test_t8_nothing_happens_at_the_rest_rooms_and_no_turn_is_missed():
    scene = Scene().lands_on(board.REST_ROOMS)
    assert scene.cash[ADA] == 31
    assert scene.roll(2, 1).position[ADA] == 11


def test_t9_go_to_the_rest_rooms_costs_3_and_earns_no_go_money():
    scene = Scene().lands_on(board.GO_TO_REST_ROOMS)
    assert (scene.position[ADA], scene.cash[ADA], scene.loose_change) == (board.REST_ROOMS, 28, 3)
    assert scene.roll(2, 1).position[ADA] == 11


def test_a_choice_is_refused_when_a_roll_is_due():
    with pytest.raises(IllegalAction, match="a roll is due"):
        Scene().picks(PUPPETS)


def test_a_step_leaves_the_table_that_it_was_given_alone():
    scene = Scene()
    before = scene.table
    scene.roll(6)
    assert before == Scene().table != scene.table
