"""`Game.from_state` and `game.copy`, and the records of games that begin from a position."""

import gc
import json
import pickle
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_junior import Close, Game, MalformedInput, Player, Roll, events
from monopoly_junior.engine.rules.table import Setup, Table
from tests.engine.town.test_properties import new_town
from tests.strategies import new_games, steps

seeds = st.integers(0, 2**32)
any_game = new_games() | seeds.map(new_town)
PAIR = [Player("red", "Ada"), Player("blue", "Ben")]
SAMPLE = Path(__file__).parents[1] / "formats" / "record-3.json"


def played(actions=40, seed=1, **options):
    game = Game(PAIR, seed=seed, **options)
    list(steps(game, seed, actions))
    return game


def in_sight(table):
    """The opening's last word is kept in a table, and never read again."""
    opening = table.opening if table.due == "opening-roll" else None
    return table._replace(setup=None, top_card=0, pile=(), opening=opening)


def calls(work):
    count = Counter()
    sys.setprofile(lambda frame, event, _: count.update([event]))
    try:
        work()
    finally:
        sys.setprofile(None)
    return count.total()


@settings(max_examples=40)
@given(any_game, seeds)
def test_every_position_is_taken_up_whole_and_survives_its_record(game, seed):
    for _ in steps(game, seed, 60):
        taken_up = Game.from_state(game.state, seed=seed)
        assert taken_up.state == game.state
        assert taken_up.legal_actions() == game.legal_actions()
        if not game.state.over:
            assert in_sight(taken_up._table) == in_sight(game._table)
            assert sorted(taken_up._table.pile) == sorted(game._table.pile)
    if not game.state.over:
        taken_up = Game.from_state(game.state, seed=seed)
        list(steps(taken_up, seed, 30))
        again = Game.from_record(json.loads(json.dumps(taken_up.to_record())))
        assert (again._table, again.events) == (taken_up._table, taken_up.events)
        assert sum(again.notes("loose-change")) == again.state.loose_change
        assert sum(again.notes(0)) == again.state.cash[0]


@pytest.mark.parametrize(
    "options", [{"rules": {"two_dice": True, "optional_buying": True}}, {"edition": "town"}]
)
def test_every_kind_of_moment_can_begin_a_record(options):
    met = set()
    for seed in range(8):
        game = Game(PAIR, seed=seed, **options)
        for state, _ in steps(game, seed, 80):
            taken_up = Game.from_state(state, seed=seed)
            assert Game.from_record(taken_up.to_record())._table == taken_up._table
            met.add(state.asks or state.due)
    park = {"opening-roll", "railroad-roll", "second-die", "die", "purchase", "free-booth"}
    town = {"colour", "up-to", "step-or-card", "token"}
    assert met == {"first-roll", *(town if "edition" in options else park)}


@pytest.mark.parametrize("edition", ["classic", "town"])
def test_the_order_of_the_deck_cannot_be_learnt_from_a_state(edition):
    record = played(0, edition=edition).to_record() | {"actions": [{"roll": 2}, {"roll": 1}]}
    if edition == "town":
        record["actions"] = [{"roll": 2}]
    decks = [Random(n).sample(record["deck"], len(record["deck"])) for n in range(20)]
    states = [Game.from_record(record | {"deck": deck}).state for deck in decks]

    assert len({pickle.dumps(state) for state in states}) == 1
    assert len({tuple(Game.from_state(s, seed=1).to_record()["deck"]) for s in states}) == 1
    seen, waiting = set(), [states[0]]
    while waiting:
        each = waiting.pop()
        assert not isinstance(each, Game | Table | Setup | Random)
        if id(each) not in seen and not isinstance(each, type) and not callable(each):
            seen.add(id(each))
            waiting += gc.get_referents(each)


def test_any_card_is_as_likely_to_be_on_top_after_the_fresh_shuffle():
    state = played(0, edition="town").state
    tops = Counter(Game.from_state(state, seed=seed)._table.pile[0] for seed in range(2000))
    assert len(tops) == 20
    assert 60 < min(tops.values()) < max(tops.values()) < 140


@settings(max_examples=20)
@given(any_game, seeds)
def test_a_copy_has_the_same_past_and_deck_and_goes_its_own_way(game, seed):
    list(steps(game, seed, 30))
    game.notes(0)
    before, twin = (game.to_record(), game.events, game.notes(0)), deepcopy(game)
    first, second = game.copy(seed=seed), game.copy(seed=seed)
    assert (first.to_record(), first.events, first.notes(0)) == before

    assert list(steps(first, seed, 30)) == list(steps(second, seed, 30))
    again = Game.from_record(first.to_record())
    assert (again.events, again.notes(0)) == (first.events, first.notes(0))
    assert (game.to_record(), game.events, game.notes(0)) == before
    assert list(steps(game, seed, 30)) == list(steps(twin, seed, 30))
    assert second.to_record() == first.to_record()


def test_copies_with_no_seed_roll_their_own_dice():
    game = played(0)
    assert len({game.copy().play(Roll())[0].face for _ in range(200)}) == 6


def test_neither_does_more_work_in_a_long_game():
    game = played(3000, rules={"starting_cash": [999, 999]})
    long, short = game, Game.from_state(game.state)
    assert len(long.to_record()["actions"]) == 3000
    assert calls(lambda: long.copy(seed=1).play(Close())) == calls(
        lambda: short.copy(seed=1).play(Close())
    )
    assert calls(lambda: Game.from_state(long.state, seed=1)) == calls(
        lambda: Game.from_state(short.state, seed=1)
    )
    assert pickle.loads(pickle.dumps(long)).to_record() == long.to_record()


def test_an_edited_state_is_played_as_edited():
    state = replace(played(0).state, turns=8, cash=(5, 40), owners={2: 1}, booths_left=())
    game = Game.from_state(state)
    assert game.state.booths_left == (12, 11)
    assert events.Paid(0, 1, 1, 1, "fee", 2) in game.play(Roll(2))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"cash": (0, 9)}, "cash: .* 1 or more"),
        ({"cash": (9,)}, "cash: cannot be so"),
        ({"position": (0, 32)}, "position: .* 0 to 31"),
        ({"to_move": 2}, "to_move: .* 0 to 1"),
        ({"owners": {0: 0}}, "owners: cannot be so"),
        ({"owners": {2: 0}}, "booths_left: cannot be so"),
        ({"dice": (3,)}, "dice: cannot be so"),
        ({"asks": "free-booth", "choices": (1,)}, "choices: cannot be so"),
        ({"asks": "up-to", "choices": (1, 2)}, "choices: cannot be so"),
        ({"choices": (2,)}, "choices: cannot be so"),
        ({"jailed": (True, False)}, "jailed: cannot be so"),
        ({"held": (("jail-free",), ())}, "held: cannot be so"),
        ({"turns": 20}, "turns: .* 0 to 19"),
        ({"cash": 5}, "cash: must be a list, not 5"),
        ({"booths_left": None}, "booths_left: must be a list"),
        ({"owners": [1]}, "owners: cannot be so"),
        ({"rules": {"two_dice": True}}, "rules: cannot be so"),
        ({"edition": "town"}, "edition: cannot be so"),
        ({"asks": ["die"]}, "asks: cannot be so"),
        ({"held": (None, ("jail-free",))}, "held: cannot be so"),
        ({"turns": 0, "opening": 3}, "opening: cannot be so"),
    ],
)
def test_an_impossible_position_is_refused_by_its_key(edit, cause):
    state = replace(played(0, rules={"closing_round": 10}).state, turns=4)
    with pytest.raises(MalformedInput, match=cause):
        Game.from_state(replace(state, **edit))


def test_a_game_is_no_state():
    with pytest.raises(MalformedInput, match="is not a State"):
        Game.from_state(played())


def test_a_finished_state_gives_a_finished_game_with_no_record():
    game = played()
    game.play(Close())
    finished = Game.from_state(game.state)
    assert finished.state.winners == game.state.winners
    with pytest.raises(MalformedInput, match="cannot begin from a game that is over"):
        finished.to_record()


def test_a_printed_state_can_be_pasted_in_as_a_start():
    game = played()
    record = game.to_record() | {"start": game.state.to_json(), "actions": []}
    assert Game.from_record(record | {"format": 3}).state.to_json() == game.state.to_json()
    assert Game.from_record(record | {"start": "Monday"}).state.turns == 0


@pytest.mark.parametrize("wrong", [None, True, -1, 10**9, 1.5, "x", [], [[]], [{}, {}], {"a": []}])
def test_a_spoilt_start_is_refused_or_plays_on(wrong):
    record = json.loads(SAMPLE.read_text())
    for key in (*record["start"], "dice", "due", "opening", "loose_change", "over", "has_drawn"):
        try:
            game = Game.from_record(record | {"start": record["start"] | {key: wrong}})
        except MalformedInput as problem:
            cause = str(problem)
        else:
            cause = "start:"
            assert list(steps(game, 1, 20))
        assert cause.startswith(("start:", "deck:"))


def test_a_fortune_is_neither_written_nor_read():
    game = played()
    with pytest.raises(MalformedInput, match=r"start: cash: .* 99,?999"):
        Game.from_state(replace(game.state, cash=(100_000, 1))).to_record()
    start = game.state.to_json() | {"loose_change": 10_000}
    with pytest.raises(MalformedInput, match=r"start: loose_change: .* 9,?999"):
        Game.from_record(game.to_record() | {"format": 3, "start": start})


def test_the_sample_of_format_3_opens_whole():
    record = json.loads(SAMPLE.read_text())
    game = Game.load(SAMPLE)
    assert game.state.to_json() == record.pop("expect")
    assert game.to_record() == record
