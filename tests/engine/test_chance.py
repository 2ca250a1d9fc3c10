import pytest

from monopoly_junior import IllegalAction, events
from tests import scenario as board
from tests.scenario import ADA, BEN, CHANCE, CY, MAGIC, PUPPETS, Scene

FREE_BOOTH = "free-booth:light-blue"


def cards_drawn(scene):
    return [event.card for event in scene.saw(events.Drew)]


def test_c1_a_card_goes_under_the_deck_which_is_never_shuffled():
    scene = Scene(deck=["go-to:0", "go-to:8"])
    drawn = [cards_drawn(scene.lands_on(CHANCE)) for _ in range(3)]
    assert drawn == [["go-to:0"], ["go-to:8"], ["go-to:0"]]


def test_c2_go_to_drives_forward_past_go_and_does_what_the_space_says():
    scene = Scene(deck=["go-to:14"]).lands_on(17)
    assert (scene.cash[ADA], scene.owners) == (31 + 2 - 3, {board.WATER_SLIDE: ADA})


def test_c2_go_to_goes_on_to_the_rest_rooms():
    scene = Scene(deck=["go-to:26"]).lands_on(CHANCE)
    assert (scene.position[ADA], scene.cash[ADA]) == (board.REST_ROOMS, 28)


def test_c3_a_free_booth_goes_on_an_empty_amusement_and_the_car_stays():
    scene = Scene(deck=[FREE_BOOTH]).lands_on(CHANCE)
    assert scene.choices == (PUPPETS, MAGIC)
    scene.picks(MAGIC)
    assert (scene.owners, scene.cash[ADA], scene.position[ADA]) == ({MAGIC: ADA}, 31, CHANCE)


def test_c3_no_booth_is_replaced_while_one_amusement_is_empty():
    scene = Scene(deck=[FREE_BOOTH]).owns(BEN, PUPPETS).lands_on(CHANCE)
    assert scene.choices == (MAGIC,)
    with pytest.raises(IllegalAction, match="not on offer"):
        scene.picks(PUPPETS)


def test_c3_either_of_two_players_booths_is_replaced_and_goes_back():
    scene = Scene(3, deck=[FREE_BOOTH]).owns(BEN, PUPPETS).owns(CY, MAGIC).lands_on(CHANCE)
    assert scene.choices == (PUPPETS, MAGIC)
    assert scene.picks(MAGIC).booths_left == (9, 9, 10)


def test_c3_your_own_booth_is_not_offered():
    scene = Scene(deck=[FREE_BOOTH]).owns(ADA, PUPPETS).owns(BEN, MAGIC)
    assert scene.lands_on(CHANCE).choices == (MAGIC,)


@pytest.mark.parametrize("owner", [ADA, BEN])
def test_c3_two_booths_of_one_player_send_the_card_back(owner):
    scene = Scene(deck=[FREE_BOOTH, "go-to:8"]).owns(owner, PUPPETS, MAGIC).lands_on(CHANCE)
    assert cards_drawn(scene) == [FREE_BOOTH, "go-to:8"]


def test_c3_one_landing_draws_every_card_once_at_most():
    scene = Scene(deck=[FREE_BOOTH] * 3).owns(BEN, PUPPETS, MAGIC).lands_on(CHANCE)
    assert (len(cards_drawn(scene)), scene.to_move) == (3, BEN)


def test_c4_even_a_single_space_may_be_declined():
    scene = Scene(deck=[FREE_BOOTH]).owns(BEN, PUPPETS).lands_on(CHANCE)
    with pytest.raises(IllegalAction, match="a choice is waiting"):
        scene.roll(1)
    assert (scene.picks(None).owners, scene.to_move) == ({PUPPETS: BEN}, BEN)


def test_c4_with_no_booth_left_no_choice_is_offered_but_a_card_is_still_sent_back():
    scene = Scene(deck=[FREE_BOOTH, "free-booth:red", "go-to:0"]).owns(BEN, PUPPETS, MAGIC)
    scene.has_booths(ADA, 0).lands_on(CHANCE)
    assert (len(cards_drawn(scene)), scene.choices, scene.to_move) == (2, (), BEN)


def test_c5_a_railroad_reached_by_card_leads_to_no_second_card():
    scene = Scene(deck=["go-to:5"]).lands_on(CHANCE).roll(4)
    assert (cards_drawn(scene), scene.position[ADA], scene.to_move) == ([], 9, BEN)


def test_c5_a_railroad_reached_by_roll_may_lead_to_the_first_card():
    assert cards_drawn(Scene(deck=["go-to:0"]).roll(5, 4)) == ["go-to:0"]
