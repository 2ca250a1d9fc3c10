"""The town in the lab: its kernel, its odds, its report and its environment."""

from dataclasses import replace
from math import sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

from monopoly_junior import IllegalAction, MalformedInput
from monopoly_junior.engine.editions.reader import built_in
from monopoly_junior.lab import simulate
from monopoly_junior.lab.bot_specs import KERNEL_BOTS
from monopoly_junior.lab.compiled import Compiled
from monopoly_junior.lab.environment import env
from monopoly_junior.lab.interpreted import Interpreted
from monopoly_junior.lab.plan import checked_plan
from monopoly_junior.lab.tally import Tally
from monopoly_junior.lab.town_kernel import records
from tests.lab.test_environment import pytestmark, seeded  # noqa: F401 - the same warnings

TOWN, DRAW_AGAIN = built_in("town"), 24
ASKS = ("colour", "up-to", "step-or-card", "token")


def priced(prices):
    price_at = dict(zip(TOWN.places, prices, strict=True))
    spaces = (replace(space, price=price_at.get(n, 0)) for n, space in enumerate(TOWN.spaces))
    return replace(TOWN, spaces=tuple(spaces))


@st.composite
def plans(draw):
    """Little cash makes for birthdays and jails that cannot be paid, and much for forced sales."""
    seats = draw(st.integers(2, 4))
    purse = draw(st.sampled_from([st.integers(1, 4), st.integers(1, 60), st.just(999)]))
    rules = {
        "closing_round": st.integers(1, 30),
        "starting_cash": st.lists(purse, min_size=seats, max_size=seats),
        "mixed_notes": st.booleans(),
    }
    plan = checked_plan(
        seats,
        "town",
        draw(st.fixed_dictionaries({}, optional=rules)),
        max_turns=draw(st.just(150) | st.integers(1, 150)),
        bots=[draw(st.sampled_from(list(KERNEL_BOTS))) for _ in range(seats)],
        seed=draw(st.integers()),
    )
    price = st.integers(1, draw(st.sampled_from([1, 8, 99])))
    prices = st.lists(price, min_size=len(TOWN.places), max_size=len(TOWN.places))
    return replace(plan, edition=draw(st.just(TOWN) | prices.map(priced)))


def check_games(plan, games):
    engine, compiled, seats = Interpreted(plan), Compiled(plan), plan.seats
    total, tables = Tally(), []
    for number in games:
        tables.append(table := engine.play_game(number, tally := Tally()))
        counted, game = compiled.play_and_look(range(number, number + 1))
        assert counted == tally
        assert tuple(game["cash"][:seats]) == table.cash
        assert tuple(game["position"][:seats]) == table.position
        assert tuple(game["signs"][:seats]) == table.booths_left
        owners = (None if owner == records.BANK else owner for owner in game["board"]["owner"])
        assert tuple(owners) == table.owners
        pile = (game["deck"][n % records.RING] for n in range(game["top"], game["bottom"]))
        assert tuple(plan.edition.deck[card] for card in pile) == table.pile
        assert tuple(game["status"][:seats] & records.IN_JAIL) == table.jailed
        total += tally
    # Nothing of one game is left on the table for the next.
    assert compiled.play(games) == total
    return tables


@pytest.mark.slow
@settings(max_examples=200)
@given(plans(), st.integers(0, 10**12))
def test_each_game_ends_as_it_does_in_the_engine(plan, first):
    check_games(plan, range(first, first + 4))


@pytest.mark.slow
@pytest.mark.parametrize("bot", KERNEL_BOTS)
def test_so_does_one_in_which_the_signs_run_out(bot):
    plan = checked_plan(2, "town", {"starting_cash": [999, 999]}, 200, bot, seed=1)
    assert any(0 in table.booths_left for table in check_games(plan, range(40)))


@pytest.mark.slow
def test_four_random_bots_agree_with_an_independent_program():
    """It played 40,000 games. Each margin is three standard errors of that, and its rounding."""
    theirs, results = 40_000, simulate(4, 400_000, seed=1, edition="town", workers=1)
    for ours, wins in zip(results.win_rate, (0.332, 0.261, 0.216, 0.191), strict=True):
        assert ours == pytest.approx(wins, abs=3 * sqrt(wins * (1 - wins) / theirs) + 0.0005)
    spread = np.repeat([*results.lengths], [*results.lengths.values()]).std()
    assert results.mean_turns == pytest.approx(46.8, abs=3 * spread / sqrt(theirs) + 0.05)
    assert results.median_turns == 41


@pytest.mark.slow
def test_both_back_ends_give_one_result_and_a_report_in_the_towns_words():
    options = {"seed": 1, "edition": "town", "bots": list(KERNEL_BOTS), "workers": 2}
    results = simulate(3, 30, backend="python", **options)
    assert results == simulate(3, 30, backend="compiled", **options)
    assert [n for n, earned in enumerate(results.earnings) if earned] == [*TOWN.places]
    assert len(results.landings) == 24
    page = results.to_html()
    text = page[page.index("<main>") :].lower()
    assert [word for word in ("amusement", "booth", "fees", " cars") if word in text] == []
    assert page.count("<li style=") == 24
    assert page.count("<li class=") == 20
    assert "Free property: pink or dark blue" in page


def test_a_house_rule_of_the_park_is_refused():
    with pytest.raises(MalformedInput, match="two_dice"):
        simulate(2, 1, edition="town", rules={"two_dice": True})


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"players": 3, "max_turns": 6}])
def test_the_environment_passes_pettingzoos_own_tests(options):
    api_test(seeded(env(edition="town", **options)), num_cycles=100)
    seed_test(lambda: env(edition="town", **options), num_cycles=100)


def test_each_ruleset_has_its_own_version():
    town, park = env(edition="town"), env()
    assert (str(town), str(park)) == ("monopoly_junior_v1", "monopoly_junior_v0")
    assert (town.action_space("player_0").n, park.action_space("player_0").n) == (25, 33)


def test_an_agent_sees_the_choice_the_jail_and_the_kept_cards():
    game, asked, flags, starters = env(3, edition="town"), set(), set(), set()
    for seed in range(30):
        game.reset(seed=seed)
        starters.add(game.unwrapped._episode.table.setup.first)
        while (table := game.unwrapped._episode.table).choice:
            seen, asks = game.last()[0], table.choice.question.asks
            assert seen["observation"].shape == (29 + 3 * 53,)
            assert [*seen["observation"][1:5]] == [kind == asks for kind in ASKS]
            for later, player in enumerate(seen["observation"][29:].reshape(3, 53)):
                seat = (table.seat + later) % 3
                kinds = [card.partition(":")[0] for card in table.held[seat]]
                own = table.jailed[seat], "jail-free" in kinds, "token" in kinds
                assert (player[0], *player[-3:]) == (table.cash[seat], *own)
                flags |= {*np.flatnonzero(own)}
            actions = [*np.flatnonzero(seen["action_mask"])]
            assert actions == [*table.choice.spaces, *[DRAW_AGAIN] * (asks == "step-or-card")]
            assert len(actions) > 1
            if DRAW_AGAIN not in actions:
                with pytest.raises(IllegalAction):
                    game.step(DRAW_AGAIN)
            game.step(actions[-1])
            asked.add(asks)
        assert sum(game.rewards.values()) == pytest.approx(1)
    assert (asked, flags, starters) == ({*ASKS}, {0, 1, 2}, {0, 1, 2})


def test_a_tokens_card_is_not_played_after_the_last_turn():
    game, cut_short = env(4, edition="town", max_turns=8), 0
    for seed in range(40):
        game.reset(seed=seed)
        while not (last := game.last())[3] and not last[2]:
            game.step(np.argmax(last[0]["action_mask"]))
        assert game.unwrapped._episode.table.turns == 8
        assert not last[0]["action_mask"].any()
        cut_short += bool(game.unwrapped._episode.table.choice)
    assert cut_short
