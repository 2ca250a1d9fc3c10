"""Robots try a park."""

from statistics import median

import pytest
from hypothesis import given, settings

from monopoly_junior import MalformedInput
from monopoly_junior.engine.editions.reader import built_in, from_data
from monopoly_junior.engine.editions.validity import MAX_CARDS
from monopoly_junior.rooms.pausing import to_the_end
from monopoly_junior.rooms.trial_game import CHOICE_SECONDS, DRIVE_SECONDS, LONGEST_MINUTES, trying
from monopoly_junior.rooms.trials import GAMES, playing_batch
from tests.long_games import WORDY
from tests.odd_parks import classic, our_street
from tests.shelves import own_town
from tests.strategies import parks

HOUR = 60 * LONGEST_MINUTES
HELICOPTER = 22


def batch(park, first=0, players=2, rules=()):
    return to_the_end(playing_batch(park, players, first, dict(rules)))


def games_of(park, count, players=2, **rules):
    games = []
    while len(games) < count:
        games += batch(park, len(games), players, rules)["games"]
    return games[:count]


def share_ended(park):
    return sum(game["ended"] for game in games_of(park, 40)) / 40


def test_the_classic_park_lasts_as_long_as_the_odds_say():
    games = games_of(classic(), GAMES)
    # docs/odds.md: 52 turns at the median, at ten seconds each.
    assert median(game["rounds"] for game in games) == pytest.approx(52 / 2, rel=0.1)
    assert median(game["seconds"] for game in games) == pytest.approx(520, rel=0.1)
    assert 0.9 < sum(game["ended"] for game in games) / GAMES < 1


def test_a_game_is_the_same_in_any_batch_and_the_last_batch_stops_at_the_plan():
    assert batch(classic(), 3)["games"][:5] == batch(classic())["games"][3:8]
    assert len(batch(classic(), GAMES - 2)["games"]) == 2


def test_only_amusements_earn_and_a_dear_one_earns_most():
    park = classic()
    park["spaces"][HELICOPTER]["price"] = 12
    earnings = batch(park, players=4)["earnings"]
    assert earnings.index(max(earnings)) == HELICOPTER
    assert [bool(each) for each in earnings] == ["colour" in each for each in park["spaces"]]


def test_cards_money_is_counted_each_way_and_pictures_need_no_contents():
    assert batch(classic())["card_money"] == 0
    assert batch(classic(more_cards=["collect:2"] * 9))["card_money"] > 0
    assert batch(classic(more_cards=["pay:2"] * 9))["card_money"] < 0
    assert batch(our_street() | {"pictures": {}}) == batch(our_street())


def test_what_the_hints_advise_makes_games_end():
    cheap = share_ended(classic(lambda _: 1))
    assert cheap < 0.3
    assert share_ended(classic(lambda _: 1, ["pay:5"] * 4)) > cheap + 0.3
    assert share_ended(classic(lambda _: 2)) > cheap + 0.3


def test_a_game_that_costs_much_has_a_batch_to_itself_and_is_given_up_after_an_hour():
    for first in range(20):
        games = batch(WORDY["edition"], first)["games"]
        if len(games) == 1 and not games[0]["ended"]:
            assert games[0]["seconds"] == HOUR
            return
    pytest.fail("every game was cheap")


@settings(max_examples=25)
@given(parks())
def test_the_work_of_any_game_is_bounded(edition):
    game = to_the_end(trying(edition, 2, seed=0, rules={}))
    # The last roll may drive three times: to Chance, by its card, and on to the Rest Rooms.
    assert game.seconds <= HOUR + 2 * DRIVE_SECONDS
    assert game.ended or game.seconds >= HOUR
    assert game.events <= game.seconds // DRIVE_SECONDS * (2 * MAX_CARDS + 10)


@settings(max_examples=10)
@given(parks())
def test_so_it_is_with_every_house_rule(edition):
    rules = dict.fromkeys(edition.ruleset.switches, True)
    rules |= {"closing_round": 999, "starting_cash": [999, 999]}
    game = to_the_end(trying(edition, 2, seed=0, rules=rules))
    assert game.seconds <= HOUR + 2 * DRIVE_SECONDS + CHOICE_SECONDS
    assert game.events <= game.seconds // DRIVE_SECONDS * (2 * MAX_CARDS + 15)


def test_long_turns_count_by_their_drives():
    park = classic() | {"deck": ["go-to:0"]}
    train = {"kind": "railroad", "name": "Train", "picture": "red-train"}
    rest = {"kind": "picnic", "name": "Picnic", "picture": "picnic"}
    park["spaces"][1:] = [train if number % 6 else rest for number in range(1, 32)]
    game = to_the_end(trying(from_data(park), 2, seed=0, rules={}))
    assert (game.ended, game.seconds, game.earnings) == (False, HOUR, {})
    assert game.rounds < HOUR / DRIVE_SECONDS / 2 / 4


@pytest.mark.parametrize(
    ("asked", "named"),
    [
        ({"players": 5}, "players"),
        ({"first": GAMES}, "first"),
        ({"first": -1}, "first"),
        ({"rules": {"starting_cash": [9, 9, 9]}}, "starting_cash"),
        ({"park": own_town(), "rules": {"two_dice": True}}, "two_dice"),
        ({"park": classic() | {"deck": []}}, "edition"),
    ],
)
def test_what_cannot_be_tried_is_refused(asked, named):
    with pytest.raises(MalformedInput, match=named):
        batch(**{"park": classic(), **asked})


def test_a_town_is_tried_by_its_own_rules_and_only_properties_earn():
    town = own_town()
    found = batch(town)
    earnings = found["earnings"]
    assert [bool(each) for each in earnings] == ["price" in space for space in town["spaces"]]
    # With a price of 9, somebody runs out of money sooner than in the box's town.
    boxed = batch(built_in("town").to_json())
    ours, usual = (median(game["rounds"] for game in each["games"]) for each in (found, boxed))
    assert ours < usual


@pytest.mark.parametrize(
    ("park", "more"), [(classic(), {}), (classic(), {"two_dice": True}), (own_town(), {})]
)
def test_a_closing_round_ends_each_game_that_money_has_not(park, more):
    games = games_of(park, 40, 3, closing_round=14, **more)
    assert all(game["ended"] and game["rounds"] <= 14 for game in games)
    assert {game["rounds"] for game in games if game["closed"]} == {14}
    assert not all(game["closed"] for game in games)


def test_two_dice_are_one_drive_and_unless_they_match_a_choice():
    park = classic() | {"deck": ["go-to:0"]}
    park["spaces"][1:] = [{"kind": "picnic", "name": "Picnic", "picture": "picnic"}] * 31
    assert {game["seconds"] for game in games_of(park, 9, closing_round=30)} == {60 * DRIVE_SECONDS}
    usual = median(game["seconds"] for game in games_of(park, 41, closing_round=30, two_dice=True))
    assert usual == pytest.approx(60 * DRIVE_SECONDS + 50 * CHOICE_SECONDS, abs=2 * CHOICE_SECONDS)


def test_being_asked_whether_to_buy_takes_time_and_less_cash_less():
    def seconds(**rules):
        return sum(game["seconds"] for game in games_of(classic(), 20, closing_round=4, **rules))

    assert seconds(optional_buying=True) > seconds() > seconds(starting_cash=[2, 2])
