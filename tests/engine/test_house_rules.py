import pytest

from monopoly_junior import MalformedInput, events
from tests import scenario as board
from tests.scenario import ADA, BEN, CHANCE, CY, MAGIC, PUPPETS, Scene


def test_closing_round_ends_the_game_once_the_last_turn_is_played_out():
    scene = Scene(closing_round=1).roll(2, 5)
    assert not scene.over
    assert (scene.roll(1).winners, scene.bankrupt) == ((ADA,), None)


def test_closing_round_comes_after_running_out_of_money():
    assert Scene(closing_round=1).has(BEN, 1).roll(2, 6).bankrupt == BEN


def test_starting_cash_replaces_the_31():
    assert Scene(starting_cash=[5, 999]).cash == (5, 999)


def test_optional_buying_makes_t3_a_choice():
    assert Scene(optional_buying=True).lands_on(MAGIC).picks(MAGIC).cash[ADA] == 29
    assert Scene(optional_buying=True).lands_on(MAGIC).picks(None).owners == {}


def test_optional_buying_needs_a_booth_and_more_cash_than_the_price():
    assert Scene(optional_buying=True).has(ADA, 2).lands_on(MAGIC).to_move == BEN
    assert Scene(optional_buying=True).has_booths(ADA, 0).lands_on(MAGIC).to_move == BEN


def test_safe_booths_sends_the_card_back_for_any_two_booths():
    scene = Scene(3, deck=["free-booth:light-blue", "go-to:0"], safe_booths=True)
    assert scene.owns(BEN, PUPPETS).owns(CY, MAGIC).lands_on(CHANCE).position[ADA] == board.GO


@pytest.mark.parametrize(("space", "left"), [(board.FIREWORKS, 29), (board.GO_TO_REST_ROOMS, 28)])
def test_fees_to_bank_keeps_loose_change_empty(space, left):
    scene = Scene(fees_to_bank=True).lands_on(space)
    assert (scene.cash[ADA], scene.loose_change) == (left, 0)


def test_chance_after_railroad_lifts_c5():
    scene = Scene(deck=["go-to:5", "go-to:0"], chance_after_railroad=True).lands_on(CHANCE)
    assert scene.roll(4).saw(events.Drew) == [events.Drew(ADA, "go-to:0")]


def test_false_means_off():
    assert Scene(closing_round=False, starting_cash=False, safe_booths=False).rules == Scene().rules


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"safe_booth": True}, 'did you mean "safe_booths"'),
        ({"safe_booths": 1}, "true or false"),
        ({"closing_round": 0}, "1 or more"),
        ({"closing_round": True}, "whole number"),
        ({"starting_cash": [31]}, "each of the 2 players"),
        ({"starting_cash": [31, 1000]}, "from 1 to 999"),
    ],
)
def test_a_wrong_house_rule_is_refused(rules, cause):
    with pytest.raises(MalformedInput, match=cause):
        Scene(**rules)
