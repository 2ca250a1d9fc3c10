import sys
from itertools import islice
from math import sqrt

import pytest

from monopoly_junior import IllegalAction, MalformedInput, lab
from monopoly_junior.lab import simulate
from monopoly_junior.lab.luck import Luck, _faces, _words
from monopoly_junior.lab.results import interval
from tests.lab.own_bots import Cheat, Moody, moody

OWN = "tests.lab.own_bots"


def test_the_public_names_are_those_that_were_promised():
    assert lab.__all__ == ["Ranking", "Results", "simulate", "tournament"]


@pytest.mark.parametrize(
    ("wins", "mean", "median", "unfinished"),
    [
        ((54.45, 45.55), 91.6, 52, 2.30),
        ((38.73, 32.79, 28.48), 75.9, 64, 0.11),
        ((30.86, 26.24, 22.80, 20.10), 83.4, 76, 0.003),
    ],
)
def test_the_odds_agree_with_an_independent_program(wins, mean, median, unfinished):
    """Those are from 4 million games each. We allow four standard errors, and their rounding."""
    results = simulate(len(wins), 400_000, seed=1)
    error = 4 * sqrt(1 / results.games + 1 / 4_000_000)
    ours, theirs = (*results.win_rate, results.unfinished), (*wins, unfinished)
    for rate, percent in zip(ours, theirs, strict=True):
        assert rate == pytest.approx(percent / 100, abs=error * sqrt(rate * (1 - rate)) + 0.00005)
    variance = sum(n * (turns - mean) ** 2 for turns, n in results.lengths.items()) / results.games
    assert results.mean_turns == pytest.approx(mean, abs=error * sqrt(variance) + 0.05)
    assert results.median_turns == pytest.approx(median, abs=1)


def test_one_seed_gives_one_result_with_any_workers_and_either_back_end():
    def run(backend, workers, seed=3):
        bots = ["sharp", "random", "gentle"]
        return simulate(3, 250, seed=seed, bots=bots, backend=backend, workers=workers)

    runs = [run(backend, workers) for backend in ("python", "compiled") for workers in (1, 3)]
    assert [(r.backend[0], r.workers) for r in runs] == [("p", 1), ("p", 3), ("c", 1), ("c", 3)]
    assert runs == [runs[0]] * 4
    assert run("compiled", 1, seed=4).lengths != runs[0].lengths


def test_a_run_with_no_seed_tells_the_one_that_repeats_it():
    results = simulate(2, 50)
    assert simulate(2, 50, seed=results.seed) == results


def test_the_result_so_far_is_that_of_a_shorter_run():
    seen = []
    simulate(2, 50_000, seed=1, workers=2, progress=seen.append)
    assert [results.games for results in seen] == [20_000, 40_000, 50_000]
    assert seen[0] == simulate(2, 20_000, seed=1)


def test_a_bot_of_ones_own_starts_each_game_afresh_however_it_is_named():
    class Local(Moody):
        """No other process can import this one."""

    bots = Moody, moody, f"{OWN}:Moody", f"{OWN}:moody", Local
    runs = [simulate(2, 60, seed=1, bots=bot, workers=n) for n, bot in enumerate(bots, 1)]
    assert [results.workers for results in runs] == [1, 2, 3, 4, 1]
    assert {results.backend for results in runs} == {"python"}
    assert len({(results.earnings, results.win_rate) for results in runs}) == 1
    assert runs[0].earnings != simulate(2, 60, seed=1).earnings


def test_one_turn_each_can_be_checked_by_hand():
    results = simulate(2, 200_000, seed=1, max_turns=1)
    assert (results.lengths, results.unfinished) == ({1: 200_000}, 1)
    assert results.landings[2] == pytest.approx(1 / 6, abs=0.004)
    # Space 6 by a 6, or by a 1 after the railroad; that by a 5, or by one card in 25 from Chance.
    assert results.landings[6] == pytest.approx(1 / 6 + (1 / 6 + 2 / 6 / 25) / 6, abs=0.004)
    assert sum(results.earnings) == 0
    assert sum(results.win_rate) == sum(results.player_win_rate) == pytest.approx(1)


def test_a_game_that_closes_by_the_rules_at_the_limit_is_finished():
    assert simulate(2, 100, max_turns=4, rules={"closing_round": 2}).unfinished == 0
    assert simulate(2, 100, max_turns=4, rules={"closing_round": 10**30}).unfinished == 1


def test_wins_by_player_follow_the_seat_and_not_the_turn_order():
    results = simulate(2, 5000, seed=1, rules={"starting_cash": [5, 200]})
    assert results.player_win_rate[1] > 0.98
    assert results.win_rate[0] == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("rules", [{}, {"optional_buying": True}])
@pytest.mark.parametrize("rival", ["random", "gentle"])
def test_sharp_tops_the_ladder(rules, rival):
    results = simulate(3, 300_000, seed=1, bots=["sharp", rival, rival], rules=rules)
    assert results.player_win_rate_interval[0][0] > 1 / 3


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=0.0001)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=0.0001)


@pytest.mark.parametrize("state", [0, 2**64 - 1, 2**70 + 5])
def test_luck_mixed_in_blocks_is_that_of_one_word_at_a_time(state):
    def word(number):
        mixed = (state + number * 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        return mixed ^ mixed >> 31

    words = [word(number) for number in range(1, 201)]
    assert list(islice(_words(state), 200)) == words
    assert list(islice(_faces(state), 200)) == [1 + ((each >> 32) * 6 >> 32) for each in words]


def test_luck_is_splitmix64_and_gives_as_many_bits_as_asked():
    assert next(_words(0)) == 0xE220A8397B1DCDAF
    luck = Luck()
    luck.begin_game(1, 1)
    for bits in 0, 1, 64, 100:
        assert max(luck.getrandbits(bits).bit_length() for _ in range(30)) == bits


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"players": 5}, "players: .* 2 to 4"),
        ({"games": 0}, "games: .* from 1"),
        ({"max_turns": 10**6}, "max_turns: .* 100000"),
        ({"workers": 0}, "workers"),
        ({"seed": "7"}, "seed"),
        ({"backend": "compield"}, 'did you mean "compiled"'),
        ({"bots": ["sharp"] * 3}, "each of the 2 players"),
        ({"bots": "shrap"}, 'did you mean "sharp"'),
        ({"bots": "nowhere:Bot"}, "No module named 'nowhere'$"),
        ({"bots": f"{OWN}:Nobody"}, "has no attribute 'Nobody'$"),
        ({"bots": f"{OWN}:os"}, 'no "choose" method'),
        ({"bots": f"{OWN}:Clumsy"}, r"game 1: .*ZeroDivisionError.*\(own_bots.py:\d+\)"),
        ({"bots": f"{OWN}:Fatal"}, "ended without a result"),
        ({"bots": Moody, "backend": "compiled"}, "cannot play the bot Moody"),
        ({"rules": {"safe_boots": True}}, 'did you mean "safe_booths"'),
    ],
)
def test_a_mistake_is_named(changes, message):
    with pytest.raises(MalformedInput, match=message):
        simulate(**{"players": 2, "games": 10, "seed": 1, "workers": 2} | changes)


def test_a_bot_cannot_cheat():
    with pytest.raises(IllegalAction, match="game 1: Cheat: space 0 is not on offer"):
        simulate(2, 10, seed=1, bots=Cheat)


def test_without_the_extra_the_engine_plays(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert simulate(2, 5).backend == "python"
    with pytest.raises(MalformedInput, match=r"extra; run: .* install .*lab"):
        simulate(2, 5, backend="compiled")


@pytest.mark.parametrize(
    ("bots", "closing_round", "least"),
    [("sharp random", False, 0.95), ("sharp random", 20, 0.88), ("random gentle", 20, 0.72)],
)
def test_with_two_dice_the_bots_are_far_apart(bots, closing_round, least):
    rules = {"two_dice": True, "closing_round": closing_round}
    results = simulate(2, 5000, seed=1, bots=bots.split(), rules=rules, workers=1)
    assert results.player_win_rate[0] > least
