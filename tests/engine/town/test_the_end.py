"""How a game in the town ends, and its house rules, by the labels of docs/town.md."""

import pytest

from monopoly_junior import Game, MalformedInput, Player, events
from monopoly_junior.engine.editions.rulesets import PARK
from tests.engine.town.scene import BOARDWALK, BURGERS, MUSEUM, PIZZA, ZOO, Town
from tests.scenario import ADA, BEN, CY, DI, Scene


@pytest.mark.parametrize("cash", [3, 0])
def test_f1_one_who_cannot_pay_rent_hands_over_all(cash):
    town = Town().owns(BEN, ZOO).has(ADA, cash).lands_on(ZOO)
    assert town.cash == (0, 20 + cash)
    assert town.events[-3:] == [
        events.Paid(ADA, BEN, cash, 4, "fee", ZOO),
        events.RanOut(ADA),
        events.GameOver("bankrupt", (BEN,), ADA),
    ]


def test_f1_one_who_cannot_pay_for_a_property_does_not_get_it():
    town = Town().has(ADA, 3).lands_on(ZOO)
    assert (town.cash[ADA], town.owners, town.bankrupt) == (0, {}, ADA)


def test_f1_a_card_can_end_the_game():
    assert Town(top=["pay:2"]).has(ADA, 1).draws().bankrupt == ADA


def test_f1_having_exactly_nothing_is_not_the_end():
    town = Town().has(ADA, 4).lands_on(ZOO).passes().passes()
    assert (town.cash[ADA], town.owners, town.over) == (0, {ZOO: ADA}, False)


def test_f2_cash_wins_whatever_the_properties():
    town = Town(3).owns(BEN, BOARDWALK).has(CY, 19).has(ADA, 0).lands_on(ZOO)
    assert (town.winners, town.saw(events.TieBroken)) == ((CY,), [])


def test_f2_prices_break_a_tie_among_those_with_most_cash():
    town = Town(4).owns(ADA, BURGERS, PIZZA).owns(BEN, ZOO).owns(CY, BOARDWALK).has(CY, 15)
    assert town.closes().events == [
        events.TieBroken((ADA, BEN, DI), (2, 4, 0)),
        events.GameOver("closed", (BEN,), None),
    ]


def test_f2_a_tie_after_that_is_shared():
    assert Town(3).owns(ADA, BURGERS, PIZZA).owns(CY, MUSEUM).closes().winners == (ADA, CY)


def test_f2_a_player_with_nothing_beats_one_who_could_not_pay():
    town = Town().owns(ADA, BOARDWALK).has(ADA, 0).has(BEN, 0).lands_on(ZOO)
    assert (town.cash, town.winners) == ((0, 0), (BEN,))


def test_f3_a_birthday_can_break_several_and_the_first_after_the_drawer_is_named():
    town = Town(4, first=CY, top=["birthday:1"]).owns(ADA, BOARDWALK)
    for seat in ADA, BEN, CY, DI:
        town.has(seat, 0)
    town.draws()
    assert [event.seat for event in town.saw(events.RanOut)] == [DI, ADA, BEN]
    assert (town.bankrupt, town.winners) == (DI, (CY,))


def test_closing_begins_no_turn_and_spends_no_fee_or_card():
    town = Town().holds(BEN, "token:blue").in_jail(BEN).passes().closes()
    assert (town.turns, town.cash, town.asks) == (1, (20, 20), None)
    assert (town.held[BEN], town.jailed[BEN]) == (("token:blue",), True)


def test_closing_round_gives_everyone_as_many_turns_and_offers_no_more():
    town = Town(3, first=BEN, closing_round=1).holds(BEN, "jail-free").passes().passes()
    assert not town.over
    town.holds(BEN, "token:blue").lands_on(ZOO)
    assert town.events[-1] == events.GameOver("closing-round", (BEN, CY), None)
    assert not town.saw(events.SpacesOffered)


def test_running_out_in_the_last_turn_is_still_running_out():
    assert Town(closing_round=1).has(BEN, 0).passes().lands_on(ZOO).bankrupt == BEN


def test_starting_cash():
    assert Town(starting_cash=[5, 40]).cash == (5, 40)


def test_mixed_notes_deals_the_parks_mix_and_alters_no_outcome():
    bots = [Player("red", bot="sharp"), Player("blue", bot="gentle")]
    plain, mixed = (
        Game(bots, edition="town", rules={"mixed_notes": on}, seed=5) for on in (False, True)
    )
    assert mixed.notes(ADA) == (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
    assert plain.play_bots() == mixed.play_bots()


@pytest.mark.parametrize("rule", PARK.switches)
def test_the_parks_other_house_rules_are_refused(rule):
    known = "closing_round, starting_cash, mixed_notes"
    with pytest.raises(MalformedInput, match=f"rules: {rule}: is not a house rule .*: {known}$"):
        Town(**{rule: True})
    assert Town(**{rule: False}).rules == Town().rules


def test_the_park_refuses_the_towns():
    with pytest.raises(MalformedInput, match="mixed_notes: is not a house rule"):
        Scene(mixed_notes=True)
