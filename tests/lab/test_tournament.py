"""`lab.tournament`: who plays what, and what is made of it."""

import json
from collections import Counter
from itertools import groupby
from random import Random

import pytest

from benchmarks.pairing import coverage, narrowing
from monopoly_junior import MalformedInput
from monopoly_junior.lab import batches, simulate, tournament
from monopoly_junior.lab.results import interval
from monopoly_junior.lab.tournaments import phrases, schedule
from monopoly_junior.lab.tournaments.intervals import Sums
from tests.lab.own_bots import Moody, moody

THREE = ["sharp", "random", "gentle"]
SHORT = {"seed": 1, "rules": {"two_dice": True, "closing_round": 3}, "workers": 1}


def sums_of(pairs):
    return sum((Sums(1, x, y, x * x, x * y, y * y) for x, y in pairs), Sums())


@pytest.mark.parametrize(
    ("bots", "seats", "count"),
    [(1, 3, 1), (2, 2, 2), (2, 3, 6), (2, 4, 14), (3, 2, 6), (3, 4, 36), (5, 4, 120)],
)
def test_every_bot_has_every_seat_as_often_as_any_other(bots, seats, count):
    seatings = schedule.seatings(bots, seats)
    assert len(set(seatings)) == len(seatings) == count
    held = Counter(seat_and_bot for seating in seatings for seat_and_bot in enumerate(seating))
    assert set(held.values()) == {count // bots}


@pytest.mark.parametrize(("players", "bots"), [(2, THREE), (3, THREE), (4, THREE[:2])])
def test_the_figures_are_those_of_the_rows(players, bots):
    rows = []
    ranking = tournament(players, 30, bots=bots, each=rows.append, **SHORT)
    assert [row["game"] for row in rows] == list(range(1, 30 * ranking.seatings + 1))
    assert any(len(row["winners"]) > 1 for row in rows)
    assert ranking.mean_turns == sum(row["turns"] for row in rows) / ranking.games

    def seated(row):
        return [row[f"bot_{seat}"] for seat in range(players)]

    def won(bot, games):
        return sum(
            (seated(row)[seat] == bot) / len(row["winners"])
            for row in games
            for seat in row["winners"]
        )

    for each in ranking.standings:
        seats = sum(seated(row).count(each.bot) for row in rows)
        assert each.win_rate == pytest.approx(won(each.bot, rows) / seats)
    for pair in ranking.pairs:
        together = [row for row in rows if {pair.bot, pair.rival} <= set(seated(row))]
        ours, theirs = won(pair.bot, together), won(pair.rival, together)
        assert pair.head_to_head == pytest.approx(ours / (ours + theirs))
        assert pair.lead >= 0


def test_deal_n_is_game_n_of_a_simulation_in_every_seating():
    rows, alone = [], []
    tournament(2, 20, bots=THREE, each=rows.append, **SHORT)
    for _, deal in groupby(rows, lambda row: row["deal"]):
        assert len({row["starter"] for row in deal}) == 1
    simulate(2, 20, bots=["gentle", "sharp"], each=alone.append, **SHORT)
    ours = [row for row in rows if (row["bot_0"], row["bot_1"]) == ("gentle", "sharp")]
    assert [{key: row[key] for key in alone[0]} | {"game": row["deal"]} for row in ours] == alone


@pytest.mark.parametrize("players", [2, 3, 4])
def test_twins_come_out_exactly_level(players):
    ranking = tournament(players, 300, bots=["random", "sharp", "random"], **SHORT)
    best, first, second = ranking.standings
    assert (best.bot, first.bot, second.bot) == ("sharp", "random", "random #2")
    assert first.win_rate == second.win_rate
    assert [each.rank for each in ranking.standings] == [1, 2, 2]
    assert [each.rank_interval for each in ranking.standings] == [(1, 1), (2, 3), (2, 3)]
    assert (ranking.pairs[-1].lead, ranking.pairs[-1].head_to_head) == (0, 0.5)
    assert phrases.verdict(ranking) == [
        "random and random #2 cannot be told apart: they were level in every deal."
    ]


def test_a_name_a_class_and_an_instance_of_one_bot_are_level():
    ranking = tournament(2, 5, bots=["tests.lab.own_bots:Moody", Moody, moody], **SHORT)
    assert [(each.bot, each.win_rate) for each in ranking.standings] == [
        ("tests.lab.own_bots:Moody", 0.5),
        ("Moody", 0.5),
        ("Moody #2", 0.5),
    ]


def test_a_few_deals_settle_nothing_and_many_do():
    few, many = (tournament(2, deals, bots=THREE, **SHORT) for deals in (1, 2000))
    assert {each.rank_interval for each in few.standings} == {(1, 3)}
    assert "may be luck" in phrases.verdict(few)[-1]
    assert [each.rank_interval for each in many.standings] == [(1, 1), (2, 2), (3, 3)]
    assert phrases.verdict(many)[0].startswith("Every rank is told apart")


def test_pairing_halves_the_interval_of_bots_that_seldom_differ():
    assert narrowing(tournament(2, 5000, bots=THREE[:2], seed=1, workers=1)) > 2


def test_one_bot_has_an_even_chance():
    (only,) = (ranking := tournament(4, 3, bots="sharp", **SHORT)).standings
    assert (only.win_rate, only.win_rate_interval, ranking.pairs) == (0.25, (0.25, 0.25), ())
    assert "nothing to compare" in ranking.to_html()


@pytest.mark.parametrize(
    ("bots", "auto"), [(THREE, "compiled"), (["sharp", Moody, "gentle"], "both")]
)
def test_back_ends_and_workers_agree(bots, auto):
    ours, theirs = [], []
    plain = tournament(2, 12, bots=bots, backend="python", each=ours.append, **SHORT)
    quick = tournament(2, 12, bots=bots, each=theirs.append, **SHORT | {"workers": 3})
    assert (plain.backend, quick.backend) == ("python", auto)
    assert (plain, ours) == (quick, theirs)


def test_a_run_that_is_broken_off_is_a_shorter_runs_equal():
    def interrupt(ranking):
        if ranking.deals > 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        tournament(2, 10**9, bots=["sharp", Moody, "gentle"], progress=interrupt, **SHORT)
    so_far = stopped.value.results
    assert so_far == tournament(2, so_far.deals, bots=["sharp", Moody, "gentle"], **SHORT)


def test_a_round_does_not_grow_with_the_seatings_or_the_deals(monkeypatch):
    monkeypatch.setattr(batches, "_MOST_IN_A_STRETCH", 300)
    seen = []
    tournament(2, 25, bots=THREE * 2, progress=lambda so_far: seen.append(so_far.games), **SHORT)
    assert seen == [300, 600, 750]


@pytest.mark.parametrize(
    ("players", "count", "most"), [(2, 0, 100), (2, 101, 100), (3, 38, 37), (4, 10**5, 16)]
)
def test_too_many_bots_are_refused(players, count, most):
    with pytest.raises(MalformedInput, match=f"bots: needs 1 to {most} bots .* has {count}"):
        tournament(players, 1, bots=["sharp"] * count)


def test_names_stay_text_in_the_page_and_the_json():
    ranking = tournament(2, 9, bots={'<b a="\x1b">': "sharp", "</style>": "gentle"}, **SHORT)
    page = ranking.to_html()
    assert "&lt;b a=&quot;\ufffd&quot;&gt;" in page
    assert "<b a" not in page
    assert page.count("</style>") == 1
    assert json.loads(json.dumps(ranking.to_json())) == ranking.to_json()


def test_one_game_to_a_deal_gives_about_wilsons_interval():
    estimate = sums_of([(1, 0)] * 300 + [(0, 1)] * 700).mean(1, 0, (0, 1))
    assert estimate.interval == pytest.approx(interval(0.3, 1000), abs=1e-4)


def test_the_interval_holds_where_deals_seldom_differ():
    """The usual interval would have no width in a third of these runs."""
    rng, held = Random(1), 0
    for _ in range(300):
        deals = sums_of((2, 0) if rng.random() < 0.05 else (1, 1) for _ in range(20))
        low, high = deals.mean(1, -1, (-2, 2)).interval
        held += low <= 0.1 <= high
    assert held >= 0.95 * 300


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "options"), [(2, {"bots": THREE}), (3, {"bots": THREE[:2], "edition": "town"})]
)
def test_the_intervals_hold_about_95_times_in_100(players, options):
    truth = tournament(players, 200_000, seed=0, **options)
    runs = (tournament(players, 1000, seed=seed, workers=1, **options) for seed in range(1, 301))
    assert all(0.93 <= held <= 0.99 for held in coverage(truth, runs))
