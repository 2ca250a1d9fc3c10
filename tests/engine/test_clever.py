import ast
import re
import runpy
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import monopoly_junior
from monopoly_junior import Game, Player
from monopoly_junior.engine import clever
from monopoly_junior.engine.bots import BOTS, bot_action
from monopoly_junior.engine.clever import CleverBot, average_roll
from monopoly_junior.engine.editions.reader import from_data
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.rules.house_rules import HouseRules
from monopoly_junior.engine.state import state_of
from monopoly_junior.lab import simulate
from tests.engine.town import scene as town
from tests.odd_parks import maze
from tests.scenario import (
    ADA,
    BEN,
    CANDY,
    CHANCE,
    LOOP,
    MAGIC,
    PUPPETS,
    REST_ROOMS,
    YELLOW_TRAIN,
    Scene,
)
from tests.strategies import new_games, steps

SOURCE = Path(clever.__file__).read_text(encoding="utf-8")
DOCS = Path(__file__).parents[2] / "docs"
TWO_DICE = {"two_dice": True}


def choice(scene, seed=0):
    return bot_action(BOTS["clever"], scene.table, Random(seed)).space


def story(bot, seed):
    game = Game([Player("red", bot=bot), Player("blue", bot="sharp")], rules=TWO_DICE, seed=seed)
    return game.play_bots(max_turns=30)


def test_it_uses_only_public_names():
    imported, used, own = set(), set(), {*dir(list), *dir(dict), *dir(Random)}
    for node in ast.walk(ast.parse(SOURCE)):
        match node:
            case ast.Import():
                imported |= {name.name for name in node.names}
            case ast.ImportFrom(module=home) if home.split(".")[0] not in sys.stdlib_module_names:
                imported |= {f"{home}.{name.name}" for name in node.names}
            case ast.Attribute(ctx=ast.Load()):
                used.add(node.attr)
            case ast.Attribute(attr=name) | ast.FunctionDef(name=name):
                own.add(name)
    own |= {*vars(clever.Search), *vars(clever.Judge)}
    assert imported <= {f"monopoly_junior.{name}" for name in monopoly_junior.__all__}
    manual = "".join((DOCS / page).read_text("utf-8") for page in ("python.md", "records.md"))
    documented = {*re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual)))}
    assert "from_state" in used
    assert used - own - {*monopoly_junior.events.Drew.__slots__} <= documented


def test_a_copy_of_its_file_is_the_same_bot_and_a_seed_gives_the_same_game(tmp_path):
    (tmp_path / "mine.py").write_text(SOURCE, encoding="utf-8")
    mine = runpy.run_path(str(tmp_path / "mine.py"))["CleverBot"]()
    assert story("clever", 1) == story(mine, 1) == story("clever", 1) != story("clever", 2)


def test_the_order_of_the_real_deck_makes_no_difference():
    """A bot that could see the top card would draw it only when it pays."""

    def choices(deck):
        scene = Scene(two_dice=True, deck=["collect:20", "pay:20"]).roll(1, 3)
        scene.table = scene.table._replace(setup=replace(scene.table.setup, deck=deck))
        return [choice(scene, seed) for seed in range(20)]

    good_on_top = choices(("collect:20", "pay:20"))
    assert good_on_top == choices(("pay:20", "collect:20"))
    assert {*good_on_top} == {CHANCE, CANDY}


@pytest.mark.parametrize("most", [0, 1, 7, 60, 500, 2000])
def test_it_keeps_to_its_steps_where_a_turn_has_no_end(most, monkeypatch):
    state = state_of(Scene(two_dice=True).roll(1, 2).table)
    rules = HouseRules(two_dice=True, chance_after_railroad=True)
    state = replace(state, edition=from_data(maze()), rules=rules)
    played, play = [], Game.play
    monkeypatch.setattr(Game, "play", lambda game, act: played.append(act) or play(game, act))
    assert CleverBot(most).choose(state, Random(1)) in state.choices
    assert most // 8 <= len(played) <= most


def test_the_better_of_two_dice_is_averaged_over_all_36_throws():
    values = [4, -2, 0.5, 9, 4, -7]
    throws = [max(first, second) for first in values for second in values]
    assert average_roll(values, Scene(two_dice=True)) == sum(throws) / 36
    assert average_roll(values, Scene()) == sum(values) / 6


@pytest.mark.parametrize(("card", "taken"), [("collect:9", CHANCE), ("pay:9", CANDY)])
def test_it_finds_out_what_a_home_made_deck_brings(card, taken):
    assert choice(Scene(two_dice=True, deck=[card]).roll(1, 3)) == taken


def last_turn():
    """Ben, who moves last, is one behind."""
    return Scene(two_dice=True, closing_round=1).lands_on(REST_ROOMS).roll(1).has(BEN, 30)


def test_in_the_last_turn_it_takes_a_sure_win():
    assert choice(last_turn().at(BEN, 28).roll(2, 4)) == 0


def test_in_the_last_turn_it_takes_a_chance_of_winning_over_a_sure_loss():
    """The Rest Rooms cost nothing. From the train, only Loose Change will do."""
    scene = last_turn().with_loose_change(2).owns(ADA, 14, 15, 18, 19).at(BEN, 9)
    assert choice(scene.roll(1, 4)) == 13


def test_it_avoids_a_fee_makes_a_pair_and_rides_no_train_into_ruin():
    assert choice(Scene(two_dice=True).owns(BEN, PUPPETS).roll(3, 6)) == CANDY
    for twin, space in (18, 19), (22, 23):
        assert choice(Scene(two_dice=True).owns(ADA, twin).at(ADA, 17).roll(2, 6)) == space
    poor = Scene(two_dice=True).owns(BEN, PUPPETS, MAGIC, 11).owns(ADA, CANDY).has(ADA, 2)
    assert choice(poor.roll(3, 5)) != YELLOW_TRAIN


def test_however_far_behind_it_does_not_give_up():
    scene = Scene(two_dice=True).owns(BEN, 6, 7, 14, 15, 22, 23, 27, 28, 30, 31)
    assert choice(scene.has(BEN, 900).has(ADA, 4).roll(3, 6)) == CANDY


@pytest.mark.parametrize(("rounds", "bought"), [(5, None), (20, LOOP)])
def test_it_buys_only_what_has_time_to_pay_for_itself(rounds, bought):
    assert choice(Scene(optional_buying=True, closing_round=rounds).lands_on(LOOP)) == bought


def test_in_the_town_it_steps_to_make_a_pair_and_draws_to_avoid_rent():
    def offered(owner, *spaces):
        return town.Town(top=["step-or-card"]).owns(owner, *spaces).draws(town.LAST_CHANCE)

    assert choice(offered(ADA, town.BOARDWALK)) == town.PARK_PLACE
    assert choice(offered(BEN, town.PARK_PLACE, town.BOARDWALK)) is None


def test_it_answers_every_choice_of_the_town():
    asked = set()
    for seed in range(9):
        players = [Player(car, bot="clever") for car in CARS[: 2 + seed % 3]]
        rules = {"closing_round": 12} if seed % 2 else {}
        game = Game(players, edition="town", rules=rules, seed=seed)
        while not game.state.over and game.state.turns < 80:
            asked.add(game.state.asks)
            game.play_bot()
    assert asked == {None, "colour", "up-to", "step-or-card", "token"}


@settings(max_examples=25)
@given(new_games(), st.integers(0, 2**32))
def test_it_has_a_legal_answer_in_any_park_under_any_rules(game, seed):
    for state, _ in steps(game, seed, limit=60):
        if state.asks:
            legal = [action.space for action in Game.from_state(state).legal_actions()]
            assert CleverBot(100).choose(state, Random(seed)) in legal


@pytest.mark.slow
def test_with_two_dice_it_beats_sharp():
    rules = TWO_DICE | {"closing_round": 20}
    results = simulate(2, 1500, seed=1, bots=["clever", "sharp"], rules=rules)
    assert results.player_win_rate_interval[0][0] > 0.5
