"""The product must agree with the model of who may do what, whatever devices do."""

from collections import Counter
from contextlib import closing

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis.stateful import (
    run_state_machine_as_test,
)

from monopoly_junior.rooms.commands import (
    looking,
    play,
    tidying,
)
from monopoly_junior.rooms.memory import MemoryStore
from monopoly_junior.storage.opening import open_store
from tests.rooms.devices import EVERY_COMMAND, Devices


def explore(new_store, runs, steps):
    seen = Counter()
    limits = settings(
        max_examples=runs, stateful_step_count=steps, suppress_health_check=[*HealthCheck]
    )
    run_state_machine_as_test(seed(1)(lambda: Devices(new_store(), seen)), settings=limits)
    print(sorted(seen.items()))  # `pytest -s` shows how often each thing happened.
    return +seen


def test_the_product_agrees_with_the_model_of_who_may_do_what():
    seen = explore(MemoryStore, runs=50, steps=60)
    assert {play.act, looking.look, tidying.delete} < {command for command, _ in EVERY_COMMAND}
    words = {
        "knock": ("waits outside", "waits inside", "walks in"),
        "wish": ("waits inside", "walks in"),
        "answer_knock": ("let in", "turned away", "host_only"),
        "cover": ("covered", "given back", "host_only"),
        "free": ("freed", "host_only"),
        "act": ("moved", "not_your_seat", "in_lobby", "done", "host_only"),
        "again": ("new game", "follows", "follows in"),
        "play_on": ("new game", "follows", "follows in", "host_only"),
        "follow_host": ("follows", "follows in"),
        "restore_host": ("restored", "merged"),
        **dict.fromkeys(("remove", "delete", "resume", "invite"), ("done", "host_only")),
        **dict.fromkeys(("withdraw_knock", "withdraw_wish"), ("done",)),
    }
    wanted = {f"{command}: {word}" for command in words for word in words[command]}
    wanted |= {"changed a knock", "let in after a removal", "old game stays shut"}
    assert wanted - {*seen} == set(), "these never happened, so nothing was shown about them"


@pytest.mark.slow
def test_it_agrees_over_many_long_runs():
    assert explore(MemoryStore, runs=150, steps=100)["again: must_knock"]


@pytest.mark.slow
def test_it_agrees_on_sqlite_too(tmp_path):
    with closing((store := open_store(tmp_path / "games.sqlite3")).database):

        def emptied():
            store.database.run("DELETE FROM games")
            store.database.run("DELETE FROM households")
            return store

        assert explore(emptied, runs=6, steps=50)["remove: done"]
