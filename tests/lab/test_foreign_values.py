"""NumPy's numbers going in, and odd characters coming out."""

import json
from dataclasses import replace

import numpy as np
import pytest

from monopoly_junior import Booth, Game, MalformedInput, Player, Roll
from monopoly_junior.engine.editions.starter import starter_text
from monopoly_junior.lab import simulate
from monopoly_junior.lab.environment import env

ACTIVE = "\x1b\x07\x9b\u202e\u2067\u200f"


class First:
    def __init__(self, kind):
        self.kind = kind

    def choose(self, state, rng):
        return self.kind(state.choices[0])


@pytest.mark.parametrize("kind", [np.int64, np.uint8, np.array])
def test_a_bot_may_answer_with_a_numpy_integer(kind):
    def record(kind):
        game = Game([Player(car, bot=First(kind)) for car in ("red", "blue")], seed=kind(3))
        game.play(Roll(kind(6)))
        game.play_bots(max_turns=60)
        return json.dumps(game.to_record())

    assert '"booth"' in record(int)
    assert record(kind) == record(int)


def test_a_state_may_be_edited_with_numpy_arrays():
    game = Game([Player(car, bot="sharp") for car in ("red", "blue")], seed=1)
    game.play_bots(max_turns=8)
    keys = ("cash", "position", "booths_left", "choices", "dice", "jailed", "cars")
    edited = replace(game.state, **{key: np.array(getattr(game.state, key)) for key in keys})
    records = [Game.from_state(state, seed=2).to_record() for state in (edited, game.state)]
    assert json.dumps(records[0]) == json.dumps(records[1])


def test_a_simulation_takes_numpy_integers_everywhere():
    def results(kind):
        rules = {"closing_round": kind(30), "starting_cash": [kind(20), kind(30)]}
        numbers = {"seed": kind(1), "max_turns": kind(100), "workers": kind(1)}
        found = simulate(kind(2), kind(5), bots=First(kind), rules=rules, **numbers)
        return json.dumps(found.to_json() | {"seconds": 0}), found.to_html()

    assert results(np.int8) == results(int)


@pytest.mark.parametrize(
    ("answer", "told"),
    [(np.float32(18), "18.0"), (np.array([18, 19]), r"array\(\[18, 19"), (np.True_, "True")],
)
def test_any_other_answer_is_shown_as_what_it_is(answer, told):
    with pytest.raises(MalformedInput, match=f'or null, not [^"]*{told}'):
        Booth(answer)


def test_no_output_of_the_lab_holds_control_or_direction_characters(tmp_path):
    escaped = json.dumps(ACTIVE)[1:-1]
    text = starter_text().replace("My park", f"Ours{escaped}").replace(' Ride"', f'{escaped}"')
    (file := tmp_path / "park.toml").write_text(text.replace(' Show"', f'{escaped}"'), "utf-8")
    bot = type(f"Bot{ACTIVE}", (First,), {})(int)
    page = simulate(2, 3, seed=1, edition=file, bots=bot, workers=1).to_html()
    table, story = env(edition=file, render_mode="ansi"), ""
    for seed in range(10):
        table.reset(seed=seed)
        story += table.render()
    for output in page, story:
        assert "\ufffd" in output
        assert not set(output) & set(ACTIVE)
