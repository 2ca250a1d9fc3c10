"""Trying a park keeps no game waiting."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

from monopoly_junior.rooms.pausing import to_the_end
from monopoly_junior.rooms.trials import playing_batch
from monopoly_junior.server.http.routes import trials
from tests.odd_parks import classic
from tests.servers import refusal


def ask(client, **changes):
    body = {"edition": classic(), "players": 3, "first": 290} | changes
    return client.http.post("/api/private/trial", json=body)


def test_it_answers_as_the_engine_does(host):
    assert ask(host).json() == to_the_end(playing_batch(classic(), 3, 290, {}))
    rules = {"two_dice": True, "closing_round": 5}
    assert ask(host, rules=rules).json() == to_the_end(playing_batch(classic(), 3, 290, rules))


def test_a_park_that_cannot_be_played_is_refused_and_so_is_asking_too_often(server, host):
    server.quotas.trials.most = 2
    assert refusal(ask(host, edition=classic() | {"deck": []})) == (422, "card_count")
    assert ask(host).status_code == 200
    assert refusal(ask(host)) == (429, "too_many_requests")


def test_games_go_on_while_a_batch_is_played(server, host, monkeypatch):
    begun, moved = Event(), Event()

    def until_a_move_is_made(*_):
        begun.set()
        while not moved.is_set():
            yield
        return {}

    monkeypatch.setattr(trials, "playing_batch", until_a_move_is_made)
    with ThreadPoolExecutor() as pool:
        trial = pool.submit(ask, server.client())
        try:
            assert begun.wait(30)
            host.start()
            assert host.move().status_code == 200
            assert not trial.done()
        finally:
            moved.set()
        assert trial.result().status_code == 200
