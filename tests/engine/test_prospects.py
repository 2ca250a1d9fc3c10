"""What a die is said to bring is what the rules then do."""

from random import Random
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from monopoly_junior import Choose, Roll, events
from monopoly_junior.engine.editions.reader import built_in, from_data
from monopoly_junior.engine.prospects import Brings, Prospect, prospect
from monopoly_junior.engine.rules.house_rules import house_rules_from_json
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import Setup, set_table
from monopoly_junior.engine.state import state_of
from tests.strategies import house_rules, parks


def told_by(happened):
    """The same facts as a prospect's, read from the events of the drive."""
    moved, *rest = happened
    go_money = rest.pop(0).amount if getattr(rest[0], "reason", None) == "go" else 0
    match rest[0]:
        case events.Paid(_, payee, _, owed, reason):
            owner = payee if reason in ("fee", "double-fee") else None
            landing = "sent" if reason == "rest-rooms" else reason, owed, owner
        case events.BoothOffered(price=price):
            landing = "may-buy", price, None
        case events.NothingHappened(reason=reason):
            landing = reason, 0, None
        case other:
            landing = (
                {events.Drew: "card", events.RollAgain: "train"}.get(type(other), "go"),
                0,
                None,
            )
    return moved.space, (moved.space - moved.origin) % 32, go_money, *landing


def check_a_game(edition, rules, seats, rng, booths=10):
    """Tries both dice at every choice. Gives the kinds of landing that came up."""
    rules = house_rules_from_json(rules | {"two_dice": True}, seats)
    table, met = set_table(Setup(edition, rules, seats, edition.deck)), set()
    table = table._replace(booths_left=(booths,) * seats)
    for _ in range(300):
        if table.ending:
            break
        state, choice = state_of(table), table.choice
        for space in state.choices if state.asks == "die" else ():
            drive, (after, happened) = prospect(state, space), apply(table, Choose(space))
            assert drive == Prospect(*told_by(happened))
            if drive.brings not in ("card", "may-buy"):
                assert after.cash[table.seat] == max(0, table.cash[table.seat] + drive.gain)
            met.add(drive.brings)
        answer = choice and choice.question.answer(rng.choice(choice.options))
        table, _ = apply(table, answer or Roll(rng.randint(1, 6)))
    return met


@given(parks(), house_rules(3), st.integers(0, 2**32))
def test_in_any_park_under_any_rules(park, rules, seed):
    check_a_game(park, rules, 3, Random(seed))


def test_every_kind_of_landing_comes_up():
    met, data = set(), built_in("classic").to_json()
    data["spaces"][4]["kind"] = "picnic"
    for seed, rules in enumerate([{}, {"optional_buying": True, "starting_cash": [6, 99]}] * 12):
        met |= check_a_game(from_data(data), rules, 2, Random(seed), booths=3)
    towns = {"free", "sale", "jail", "just-visiting", "free-parking"}
    assert met == set(get_args(Brings)) - towns
