"""The town's cards, by the labels of docs/town.md."""

import pytest

from monopoly_junior import Booth, Choose, IllegalAction, Roll, events
from monopoly_junior.engine.rules.table import out_of_turns, round_of
from tests.engine.town.scene import (
    ARCADE,
    BOARDWALK,
    BURGERS,
    CANDY,
    CHANCE,
    GO,
    GO_TO_JAIL,
    JAIL,
    LAST_CHANCE,
    MOVIES,
    PARK_PLACE,
    POOL,
    PROPERTIES,
    SKATE_PARK,
    THIRD_CHANCE,
    ZOO,
    Town,
)
from tests.scenario import ADA, BEN, CY, DI


def test_a_card_goes_under_the_deck_before_it_is_followed():
    town = Town(top=["up-to:5", "pay:2"]).draws()
    assert (town.asks, town.table.pile[0], town.table.pile[-1]) == ("up-to", "pay:2", "up-to:5")


def test_k1_go_to_go():
    town = Town(top=["go-to:0"]).draws()
    assert (town.position[ADA], town.cash[ADA]) == (GO, 22)


def test_k1_boardwalk_must_be_bought_or_paid_for():
    assert Town(top=["go-to:23"]).draws().owners == {BOARDWALK: ADA}
    assert Town(top=["go-to:23"]).owns(BEN, BOARDWALK).draws().cash == (15, 25)


def test_k2_the_skate_park_is_free_if_unsold_and_the_way_there_may_pass_go():
    town = Town(top=["free:10"]).draws(THIRD_CHANCE)
    assert (town.position[ADA], town.owners, town.cash[ADA]) == (SKATE_PARK, {SKATE_PARK: ADA}, 22)


def test_k2_otherwise_rent_is_due():
    assert Town(top=["free:10"]).owns(BEN, SKATE_PARK, POOL).draws().cash == (16, 24)


def test_k2_with_no_sign_one_only_goes_there():
    town = Town(top=["free:10"]).has_booths(ADA, 0).draws()
    assert (town.position[ADA], town.owners, town.cash) == (SKATE_PARK, {}, (20, 20))


@pytest.mark.parametrize(
    ("colours", "spaces"),
    [
        ("orange", (10, 11)),
        ("light-blue", (4, 5)),
        ("red", (13, 14)),
        ("orange+green", (10, 11, 19, 20)),
        ("pink+dark-blue", (7, 8, 22, 23)),
        ("light-blue+red", (4, 5, 13, 14)),
        ("brown+yellow", (1, 2, 16, 17)),
    ],
)
def test_k3_a_property_of_the_colours_is_chosen_and_is_free(colours, spaces):
    town = Town(top=[f"colour:{colours}"]).draws()
    assert town.events[-1] == events.SpacesOffered(ADA, "colour", spaces)
    town.drives_to(spaces[-1])
    assert (town.position[ADA], town.owners, town.cash[ADA]) == (spaces[-1], {spaces[-1]: ADA}, 20)


@pytest.mark.parametrize("signs", [12, 0])
def test_k3_only_the_unsold_are_offered_and_even_one_waits_for_its_answer(signs):
    town = Town(top=["colour:red"]).owns(BEN, ARCADE).has_booths(ADA, signs).draws()
    assert (town.choices, town.to_move) == ((MOVIES,), ADA)
    assert (MOVIES in town.drives_to(MOVIES).owners) == bool(signs)


@pytest.mark.parametrize(("space", "cash"), [(ARCADE, (17, 23)), (MOVIES, (20, 20))])
def test_k3_when_all_are_sold_all_are_offered(space, cash):
    town = Town(top=["colour:red"]).owns(BEN, ARCADE).owns(ADA, MOVIES).draws()
    assert town.choices == (ARCADE, MOVIES)
    assert town.drives_to(space).cash == cash


def test_k4_the_next_five_are_offered_by_rising_number_and_act_as_usual():
    town = Town(top=["up-to:5"]).draws(LAST_CHANCE)
    assert (town.asks, town.choices) == ("up-to", (0, 1, 2, 22, 23))
    assert (town.drives_to(BURGERS).cash[ADA], town.owners) == (21, {BURGERS: ADA})


def test_k4_can_lead_to_jail():
    town = Town(top=["up-to:5"]).draws(THIRD_CHANCE).drives_to(GO_TO_JAIL)
    assert (town.position[ADA], town.jailed[ADA]) == (JAIL, True)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (Choose(CHANCE), "space 3 is not on offer"),
        (Choose(None), "cannot be declined"),
        (Booth(CANDY), "not about a booth"),
        (Roll(1), "a choice is waiting"),
    ],
)
def test_k4_one_may_not_stay(action, message):
    with pytest.raises(IllegalAction, match=message):
        Town(top=["up-to:5"]).draws().play(action)


def test_k5_one_step():
    town = Town(top=["step-or-card"]).draws()
    assert (town.asks, town.choices) == ("step-or-card", (CANDY,))
    assert (town.drives_to(CANDY).owners, town.cash[ADA]) == ({CANDY: ADA}, 19)


def test_k5_or_another_card():
    town = Town(top=["step-or-card", "collect:2"]).draws().takes_another_card()
    assert (town.position[ADA], town.cash[ADA], town.to_move, town.turns) == (CHANCE, 22, BEN, 1)


@pytest.mark.parametrize(("card", "cash"), [("pay:2", 18), ("collect:2", 22)])
def test_k6_money_goes_to_or_comes_from_the_bank(card, cash):
    assert Town(top=[card]).draws().cash == (cash, 20)


def test_k7_the_others_pay_in_turn_order():
    town = Town(4, first=CY, top=["birthday:1"]).draws()
    assert town.cash == (15, 15, 19, 15)
    assert town.saw(events.Paid) == [
        events.Paid(payer, CY, 1, 1, "birthday", CHANCE) for payer in (DI, ADA, BEN)
    ]


def test_k7_all_who_can_pay_do_even_after_one_cannot():
    town = Town(3, top=["birthday:1"]).has(BEN, 0).draws()
    assert (town.cash, town.bankrupt) == ((19, 0, 17), BEN)


def test_k8_the_jail_card_is_kept_out_of_the_deck():
    town = Town(top=["jail-free"]).draws()
    assert (town.held, town.to_move) == ((("jail-free",), ()), BEN)
    assert "jail-free" not in town.table.pile


@pytest.mark.parametrize(("card", "keeper"), [("token:yellow", ADA), ("token:red", CY)])
def test_k9_a_token_card_goes_to_that_tokens_player_and_one_draws_again(card, keeper):
    town = Town(3, cars=("yellow", "green", "red"), top=[card, "collect:2"]).draws()
    assert town.saw(events.CardKept) == [events.CardKept(keeper, card)]
    assert (town.held[keeper], town.cash[ADA], len(town.table.pile)) == ((card,), 20, 19)


def test_k9_a_token_that_nobody_plays_goes_under_the_deck():
    top = ("token:green", "token:yellow", "collect:2")
    town = Town(top=top).draws()
    assert (town.held, town.table.pile[-3:]) == (((), ()), top)
    assert town.saw(events.CardSentBack) == [events.CardSentBack(ADA, card) for card in top[:2]]


def with_token(*more, **rules):
    """Ben's turn will begin with his card, once Ada has passed."""
    return Town(**rules).holds(BEN, "token:blue", *more)


def test_k10_the_card_is_played_instead_of_rolling():
    town = with_token().owns(ADA, ZOO).passes()
    unsold = tuple(space for space in PROPERTIES if space != ZOO)
    assert town.events[-2:] == [
        events.TurnBegan(BEN, 1),
        events.SpacesOffered(BEN, "token", unsold),
    ]
    assert (town.turns, town.held[BEN]) == (1, ("token:blue",))
    with pytest.raises(IllegalAction, match="a choice is waiting"):
        town.roll(1)
    town.drives_to(BOARDWALK)
    assert (town.position[BEN], town.owners[BOARDWALK], town.cash[BEN]) == (BOARDWALK, BEN, 15)
    assert (town.turns, town.held[BEN], town.table.pile[-1]) == (2, (), "token:blue")


def test_k10_with_none_unsold_it_buys_from_the_owner_at_the_printed_price():
    town = with_token().owns(BEN, *PROPERTIES[:5]).owns(ADA, *PROPERTIES[5:]).passes()
    assert town.choices == PROPERTIES[5:]
    town.drives_to(BOARDWALK)
    assert (town.cash, town.booths_left, town.owners[BOARDWALK]) == ((25, 15), (2, 6), BEN)
    assert town.saw(events.Paid) == [events.Paid(BEN, ADA, 5, 5, "sale", BOARDWALK)]
    assert town.fee(PARK_PLACE) == 5


def test_k10_a_sale_that_one_cannot_afford_is_offered_and_ends_the_game():
    town = with_token().owns(BEN, *PROPERTIES[:5]).owns(ADA, *PROPERTIES[5:]).has(BEN, 4)
    town.passes().drives_to(BOARDWALK)
    assert (town.cash, town.owners[BOARDWALK], town.bankrupt) == ((24, 0), ADA, BEN)


def test_k10_the_space_that_one_stands_on_is_a_whole_lap_away():
    town = with_token().at(BEN, ZOO).passes().drives_to(ZOO)
    assert town.saw(events.Moved) == [events.Moved(BEN, ZOO, ZOO, "card")]
    assert town.cash[BEN] == 20 + 2 - 4


def test_k10_with_no_sign_one_rolls_and_the_card_is_spent():
    town = with_token().has_booths(BEN, 0).passes()
    assert (town.asks, town.held[BEN]) == (None, ("token:blue",))
    assert town.roll(6).kinds[:3] == ["CardPlayed", "Rolled", "Moved"]
    assert town.held[BEN] == ()


def test_k10_the_card_goes_under_after_the_jail_card_and_before_the_move():
    town = with_token("jail-free").in_jail(BEN).passes().drives_to(ZOO)
    assert town.table.pile[-2:] == ("jail-free", "token:blue")
    assert town.kinds[:4] == ["CardPlayed", "LeftJail", "CardPlayed", "Moved"]


def test_k10_ones_own_card_waits_for_the_next_turn():
    town = Town(top=["token:red", "collect:2"]).draws()
    assert (town.to_move, town.asks) == (BEN, None)
    assert (town.passes().to_move, town.asks) == (ADA, "token")


def test_k10_a_waiting_card_is_between_two_turns():
    table = Town().holds(ADA, "token:red").passes().passes().table
    assert (out_of_turns(table, 2), round_of(table)) == (True, 2)
