"""A run's batches: their order, their sizes and each game's outcome."""

from collections import Counter

import pytest

from monopoly_junior.lab.batches import Run
from monopoly_junior.lab.plan import checked_plan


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
