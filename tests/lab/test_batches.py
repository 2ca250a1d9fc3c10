"""A run's batches: their order, their sizes and each game's outcome."""

from collections import Counter

import pytest

from monopoly_junior import MalformedInput
from monopoly_junior.lab.batches import Run
from monopoly_junior.lab.interpreted import Interpreter
from monopoly_junior.lab.plan import checked_plan


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "town"])
def test_many_plans_give_the_same_outcomes_however_they_are_played(edition):
    line_ups = ["sharp", "random", "gentle"], ["gentle", "sharp", "random"]
    plans = [checked_plan(3, edition, max_turns=30, bots=bots, seed=1) for bots in line_ups]

    def outcomes(workers, backend):
        found = [[], []]
        with Run(plans, 100, workers, backend, each=True) as run:
            for place, batch in enumerate(run):
                assert batch.plan == place % 2
                assert Counter(game.turns for game in batch.outcomes) == batch.tally.lengths
                assert sum(game.unfinished for game in batch.outcomes) == batch.tally.unfinished
                found[batch.plan] += batch.outcomes
        return found

    first, second = found = outcomes(1, "python")
    assert [game.game for game in first] == list(range(1, 101))
    assert first != second
    assert [game.starter for game in first] == [game.starter for game in second]
    assert found == outcomes(2, "python") == outcomes(1, "compiled") == outcomes(3, "compiled")


@pytest.mark.parametrize(("seconds_a_game", "largest"), [(1, 1), (0.04, 5), (0.0001, 32)])
def test_the_engines_batches_follow_its_pace(monkeypatch, seconds_a_game, largest):
    do = Interpreter.do

    def paced(self, job):
        return do(self, job)._replace(seconds=seconds_a_game * len(job.games) * 0.99)

    monkeypatch.setattr(Interpreter, "do", paced)
    with Run([checked_plan(2, max_turns=1, seed=1)], 64, 1, "python") as run:
        sizes = [len(batch.games) for batch in run]
    assert (sizes[0], max(sizes), sum(sizes)) == (1, largest, 64)


def test_a_built_in_bot_that_no_kernel_has_plays_on_the_engine():
    plans = [checked_plan(2, bots=["sharp", "clever"])]
    assert Run(plans, 1).backend == "python"
    with pytest.raises(MalformedInput, match="cannot play the bot clever"):
        Run(plans, 1, backend="compiled")
