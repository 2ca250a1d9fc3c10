"""Setting up and taking a turn in the town, by the labels of docs/town.md."""

import pytest

from monopoly_junior import Booth, Choose, Game, IllegalAction, MalformedInput, Player, Roll, events
from monopoly_junior.engine.players import CARS
from tests.engine.town.scene import (
    BOARDWALK,
    BURGERS,
    GO,
    GO_TO_JAIL,
    JAIL,
    LIBRARY,
    MUSEUM,
    PARK_PLACE,
    PARKING,
    PROPERTIES,
    TOWN,
    ZOO,
    Town,
)
from tests.scenario import ADA, BEN, CY


def new_game(players=2, **more):
    return Game([Player(car) for car in CARS[:players]], edition="town", **more)


def test_the_board():
    assert (TOWN.ring.columns, TOWN.ring.rows, len(TOWN.ring.cells)) == (7, 7, 24)
    assert [TOWN.ring.cells[n] for n in (0, 6, 12, 18)] == [(6, 6), (0, 6), (0, 0), (6, 0)]
    corners = [TOWN.spaces[n].kind for n in (0, 6, 12, 18)]
    assert corners == ["go", "jail", "free-parking", "go-to-jail"]
    assert (TOWN.find("chance"), TOWN.places) == ([3, 9, 15, 21], PROPERTIES)
    assert [TOWN.spaces[n].price for n in PROPERTIES] == [1] * 4 + [2] * 4 + [3] * 4 + [4, 4, 5, 5]
    assert " ".join(TOWN.pairs) == "brown light-blue pink orange red yellow green dark-blue"
    assert all(second == first + 1 for first, second in TOWN.pairs.values())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_u1_everyone_starts_on_go_with_twelve_signs(players):
    state = new_game(players).state
    assert (state.position, state.booths_left) == ((GO,) * players, (12,) * players)


@pytest.mark.parametrize(("players", "cash"), [(2, 20), (3, 18), (4, 16)])
def test_u2_the_cash_depends_on_how_many_play_and_is_all_in_ones(players, cash):
    game = new_game(players)
    assert game.state.cash == (cash,) * players
    assert game.notes(players - 1) == (1,) * cash


def test_u2_the_bank_pays_in_ones_too():
    game = Game.from_record(new_game().to_record() | {"deck": Town(top=["collect:2"]).table.pile})
    game.play(Roll(3))
    assert game.notes(ADA) == (1,) * 22


def test_u3_twenty_different_cards_are_shuffled():
    one, other = (new_game(seed=seed).to_record()["deck"] for seed in (1, 2))
    assert len({*one}) == len(one) == 20
    assert sorted(one) == sorted(other)
    assert one != other


def test_u3_the_youngest_starts_with_no_opening_roll_and_play_goes_on_in_seat_order():
    game, movers = new_game(3, first=CY), []
    for _ in range(4):
        movers.append(game.state.to_move)
        game.play(Roll(1))
    assert movers == [CY, ADA, BEN, CY]
    assert game.events[0] == events.Rolled(CY, 1)
    assert [e.round for e in game.events if isinstance(e, events.TurnBegan)] == [1, 1, 2, 2]


@pytest.mark.parametrize("first", [2, -1, True, "1", 1.5, None])
def test_u3_the_first_must_be_a_seat(first):
    with pytest.raises(MalformedInput, match="first: must be a whole number from 0 to 1"):
        new_game(first=first)


def test_u3_is_not_for_the_park():
    with pytest.raises(MalformedInput, match=r"first: .* the highest roll starts"):
        Game([Player("red"), Player("blue")], first=1)


def test_m1_reaching_go_pays_two():
    town = Town().lands_on(GO)
    assert (town.cash, town.to_move) == ((22, 20), BEN)


def test_m1_go_pays_before_anything_is_owed():
    town = Town().has(ADA, 0).at(ADA, BOARDWALK).roll(2)
    assert (town.cash[ADA], town.owners, town.over) == (1, {BURGERS: ADA}, False)


def test_m2_an_unsold_property_must_be_bought():
    town = Town().lands_on(ZOO)
    assert (town.cash, town.owners, town.booths_left) == ((16, 20), {ZOO: ADA}, (11, 12))


def test_m2_with_no_sign_left_nothing_is_paid():
    town = Town().has_booths(ADA, 0).lands_on(ZOO)
    assert (town.cash, town.owners) == ((20, 20), {})
    assert town.saw(events.NothingHappened)[0].reason == "no-booth-left"


@pytest.mark.parametrize(("twins_owner", "rent"), [(None, 5), (ADA, 5), (CY, 5), (BEN, 10)])
def test_m3_rent_is_the_price_doubled_for_a_pair(twins_owner, rent):
    town = Town(3).owns(BEN, BOARDWALK)
    if twins_owner is not None:
        town.owns(twins_owner, PARK_PLACE)
    assert town.fee(BOARDWALK) == rent
    assert town.lands_on(BOARDWALK).cash == (18 - rent, 18 + rent, 18)


def test_m3_an_owner_in_jail_still_gets_rent():
    assert Town().owns(BEN, ZOO).in_jail(BEN).lands_on(ZOO).cash == (16, 24)


@pytest.mark.parametrize(
    ("space", "reason"),
    [(ZOO, "own-amusement"), (JAIL, "just-visiting"), (PARKING, "free-parking")],
)
def test_m3_nothing_happens_on_ones_own_on_a_visit_or_on_free_parking(space, reason):
    town = Town().owns(ADA, ZOO).lands_on(space)
    assert (town.cash, town.jailed, town.to_move) == ((20, 20), (False, False), BEN)
    assert town.saw(events.NothingHappened) == [events.NothingHappened(ADA, space, reason)]


def test_m4_go_to_jail_pays_no_go_money():
    town = Town().lands_on(GO_TO_JAIL)
    assert (town.position[ADA], town.cash, town.jailed) == (JAIL, (20, 20), (True, False))
    assert town.events[2:4] == [events.Moved(ADA, GO_TO_JAIL, JAIL, "sent"), events.Jailed(ADA)]


def test_m5_leaving_costs_one_and_is_paid_with_the_first_action():
    town = Town().lands_on(GO_TO_JAIL).passes()
    assert (town.cash[ADA], town.jailed[ADA]) == (20, True)
    town.roll(6)
    assert (town.cash[ADA], town.jailed[ADA], town.position[ADA]) == (19, False, PARKING)
    assert town.events[:3] == [
        events.Paid(ADA, "bank", 1, 1, "jail", JAIL),
        events.LeftJail(ADA, "fee"),
        events.Rolled(ADA, 6),
    ]


def test_m5_the_jail_card_is_used_and_goes_under_the_deck():
    town = Town().holds(ADA, "jail-free").in_jail(ADA).roll(6)
    assert (town.cash[ADA], town.held[ADA], town.table.pile[-1]) == (20, (), "jail-free")
    assert town.events[:2] == [events.CardPlayed(ADA, "jail-free"), events.LeftJail(ADA, "card")]


def test_m5_with_no_money_one_goes_free():
    town = Town().has(ADA, 0).in_jail(ADA).roll(6)
    assert (town.events[0], town.over) == (events.LeftJail(ADA, "free"), False)


def test_m5_the_fee_comes_before_the_space():
    town = Town().has(ADA, 2).in_jail(ADA).roll(LIBRARY - JAIL)
    assert (town.bankrupt, town.owners) == (ADA, {})


def test_m5_a_visitor_pays_nothing_and_keeps_the_card():
    town = Town().holds(ADA, "jail-free").at(ADA, JAIL).roll(MUSEUM - JAIL)
    assert (town.cash[ADA], town.held[ADA]) == (18, ("jail-free",))


@pytest.mark.parametrize("answer", [Choose(1), Choose(None), Booth(1)])
def test_nothing_can_be_chosen_while_a_roll_is_due(answer):
    with pytest.raises(IllegalAction, match="a roll is due"):
        Town().play(answer)
