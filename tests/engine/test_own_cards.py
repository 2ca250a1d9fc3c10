"""The cards and the space that only home-made parks have."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from monopoly_junior import Player, events
from monopoly_junior.engine.bots import BOTS
from monopoly_junior.engine.narration import Narrator, card_drawn
from monopoly_junior.engine.state import state_of
from monopoly_junior.language.catalogue import catalogue
from tests.scenario import ADA, BEN, CHANCE, MAGIC, PICNIC, PUPPETS, Scene

ICE_CREAM = {"card": "pay:3", "words": "Ice cream for {player}!", "picture": "beach"}


def story(scene):
    narrator = Narrator(catalogue(), [Player("red", "Ada"), Player("blue", "Ben")], scene.edition)
    return [narrator.tell(event) for event in scene.events[2:-1]]


def test_h1_nothing_happens_at_a_picnic():
    scene = Scene(picnic=True).lands_on(PICNIC)
    assert (scene.cash, scene.position[ADA], scene.to_move) == ((31, 31), PICNIC, BEN)
    assert story(scene) == ["Ada stops for a picnic."]


def test_h2_a_pay_card_pays_the_bank_and_ends_the_turn():
    scene = Scene(deck=["pay:3"]).lands_on(CHANCE)
    assert scene.saw(events.Paid) == [events.Paid(ADA, "bank", 3, 3, "card", CHANCE)]
    assert (scene.cash, scene.loose_change, scene.to_move) == ((28, 31), 0, BEN)
    assert story(scene) == ["The card says: pay the bank $3!", "Ada pays the bank $3."]


@pytest.mark.parametrize("cash", [2, 3])
def test_h2_a_pay_card_can_take_the_last_note(cash):
    scene = Scene(deck=["pay:3"]).has(ADA, cash).lands_on(CHANCE)
    assert scene.saw(events.Paid) == [events.Paid(ADA, "bank", cash, 3, "card", CHANCE)]
    assert (scene.cash, scene.bankrupt, scene.winners) == ((0, 31), ADA, (BEN,))


def test_h2_go_money_comes_before_a_pay_card():
    scene = Scene(deck=["pay:2"]).has(ADA, 1).at(ADA, 31).roll(2)
    assert (scene.cash[ADA], scene.over) == (1, False)


def test_h2_a_collect_card_is_paid_by_the_bank_and_ends_the_turn():
    scene = Scene(deck=["collect:99"]).with_loose_change(4).lands_on(CHANCE)
    assert (scene.cash, scene.loose_change, scene.to_move) == ((130, 31), 4, BEN)
    assert story(scene) == ["The card says: the bank gives you $99!", "Ada gets $99 from the bank."]


def test_h2_the_last_turn_s_card_counts_at_closing_time():
    scene = Scene(deck=["collect:1", "collect:2"], closing_round=1)
    assert scene.lands_on(CHANCE).lands_on(CHANCE).winners == (BEN,)


@pytest.mark.parametrize(("cash", "left", "to_move"), [(5, 2, BEN), (3, 0, None)])
def test_h2_a_redraw_stops_at_a_pay_card(cash, left, to_move):
    scene = Scene(deck=["free-booth:light-blue", "pay:3", "collect:9"]).has(ADA, cash)
    scene.owns(BEN, PUPPETS, MAGIC).lands_on(CHANCE)
    assert [drew.card for drew in scene.saw(events.Drew)] == ["free-booth:light-blue", "pay:3"]
    assert (scene.cash[ADA], scene.to_move) == (left, to_move)


def test_h3_own_words_come_first_and_alter_nothing():
    scene = Scene(deck=[ICE_CREAM]).lands_on(CHANCE)
    assert scene.events == Scene(deck=["pay:3"]).lands_on(CHANCE).events
    assert story(scene)[0] == "“Ice cream for {player}!” The card says: pay the bank $3!"


def test_h3_cards_with_one_id_all_turn_up_once_a_round_and_any_may_be_first():
    deck = [*({"card": "pay:1", "words": words} for words in "ab"), "pay:1", "pay:2", "collect:1"]
    first = set()
    for order in {*permutations(Scene(deck=deck).edition.deck)}:
        scene = Scene(deck=deck)
        scene.table = scene.table._replace(setup=replace(scene.table.setup, deck=order))
        drew = [scene.lands_on(CHANCE).saw(events.Drew)[0] for _ in deck * 2]
        cards = [card_drawn(each, scene.edition) for each in drew]
        assert {*cards[:5]} == {*scene.edition.cards}
        assert cards[:5] == cards[5:]
        first.add(next(card.words for card in cards if card.id == "pay:1"))
    assert first == {"a", "b", None}


@pytest.mark.parametrize(("card", "taken"), [("pay:9", PICNIC), ("collect:9", 17)])
def test_the_sharp_robot_minds_the_money_in_the_deck(card, taken):
    scene = Scene(deck=[card], picnic=True, two_dice=True).at(ADA, 16).roll(1, 4)
    assert BOTS["sharp"].choose(state_of(scene.table), Random(1)) == taken
