"""The kernel is a second copy of the rules, held here to the first."""

import sys
from dataclasses import replace
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_junior.engine.editions.reader import built_in
from monopoly_junior.engine.editions.rulesets import PARK
from monopoly_junior.lab.bot_specs import KERNEL_BOTS
from monopoly_junior.lab.compiled import Compiled
from monopoly_junior.lab.interpreted import Interpreted, Interpreter
from monopoly_junior.lab.jobs import Job
from monopoly_junior.lab.lanes import LANES
from monopoly_junior.lab.park_kernel import records
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.lab.tally import Tally
from monopoly_junior.lab.whereabouts import blank_whereabouts
from tests.strategies import house_rules, parks


@st.composite
def plans(draw):
    seats = draw(st.integers(2, 4))
    plan = checked_plan(
        seats,
        rules=draw(house_rules(seats)),
        max_turns=draw(st.just(150) | st.integers(1, 150)),
        bots=[draw(st.sampled_from(list(KERNEL_BOTS))) for _ in range(seats)],
        seed=draw(st.integers()),
    )
    return replace(plan, edition=draw(st.sampled_from(PARK.editions).map(built_in) | parks()))


@settings(max_examples=400)
@given(plans(), st.integers(0, 10**12))
def test_each_game_ends_as_it_does_in_the_engine(plan, first):
    engine, compiled, seats = Interpreted(plan), Compiled(plan), plan.seats
    total, games = Tally(), range(first, first + 4)
    for number in games:
        table = engine.play_game(number, tally := Tally())
        counted, game = compiled.play_and_look(range(number, number + 1))
        assert counted == tally
        assert tuple(game["cash"][:seats]) == table.cash
        assert game["cash"][records.LOOSE_CHANGE] == table.loose_change
        assert tuple(game["position"][:seats]) == table.position
        assert tuple(game["booths"][:seats]) == table.booths_left
        assert (
            tuple(None if p >= records.BANK else p for p in game["board"]["payee"]) == table.owners
        )
        assert game["top_card"] == table.top_card
        total += tally
    # Nothing of one game is left on the table for the next.
    assert compiled.play(games) == total
    job = Job(0, games, each=True)
    assert compiled.do(job).outcomes == Interpreter([plan], blank_whereabouts()).do(job).outcomes


@pytest.mark.parametrize(
    ("games", "options"),
    [
        # Lanes are used again, and games end out of order.
        (3 * LANES + 1, {}),
        (3 * LANES + 1, {"rules": {"two_dice": True}, "max_turns": 60}),
        pytest.param(3 * LANES + 1, {"edition": "town"}, marks=pytest.mark.slow),
        # The engine counts so long a game's events in several lots.
        (2, {"rules": {"starting_cash": [999] * 3}, "max_turns": 6000}),
    ],
)
def test_so_does_each_of_a_large_batch_and_a_long_one(games, options):
    plan, job = checked_plan(3, seed=1, **options), Job(0, range(7, 7 + games), each=True)
    compiled, played = Compiled(plan).do(job), Interpreter([plan], blank_whereabouts()).do(job)
    assert (compiled.tally, compiled.outcomes) == (played.tally, played.outcomes)


def test_a_cached_kernel_is_not_used_once_another_of_its_files_has_changed(tmp_path, monkeypatch):
    imports = "from monopoly_junior.lab.compiling import entry_point, inlined\n"
    (tmp_path / "whole.py").write_text(
        f"{imports}from part import NUMBER, add\n@entry_point\ndef total(): return add(NUMBER)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("sys.dont_write_bytecode", True)

    def total(added, number):
        """With how often it came from the cache."""
        monkeypatch.setenv("NUMBER", str(number))
        (tmp_path / "part.py").write_text(
            f"{imports}import os\nNUMBER = int(os.environ['NUMBER'])\n"
            f"@inlined\ndef add(n): return n + {added}"
        )
        compiled = import_module("whole").total
        answer = compiled()
        del sys.modules["whole"], sys.modules["part"]
        return answer, compiled.stats.cache_hits.total()

    assert [total(1, 10), total(1, 10)] == [(11, 0), (11, 1)]
    assert [total(2, 10), total(2, 20)] == [(12, 0), (22, 0)]
