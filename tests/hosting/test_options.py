"""What a hosted server does that a family's does not."""

import json
import signal
import socket
import time
from contextlib import suppress

import pytest
import typer

from monopoly_junior.cli.root import app
from monopoly_junior.server.live import hub
from monopoly_junior.server.live.screen import NOT_IN_GAME
from monopoly_junior.server.settings import Settings
from tests.command import run
from tests.servers import (
    BLUE,
    GUEST,
    RED,
    Process,
    Server,
    close_code,
    hear,
    refusal,
    sql,
    wait_until,
)

PUBLIC = "https://games.example.org"


def test_every_option_can_come_from_the_environment(monkeypatch, tmp_path):
    options = typer.main.get_command(app).commands["serve"].params
    names = [f"MONOPOLY_JUNIOR_{o.opts[0][2:].upper().replace('-', '_')}" for o in options]
    assert [option.envvar for option in options] == names
    chosen = {
        "PUBLIC_URL": "HTTPS://Games.Example.org:443/",
        "DATABASE": str(tmp_path / "hosted.sqlite3"),
        "TRUSTED_PROXY": "127.0.0.1, ::1",
        "KEEP_DAYS": "7",
    }
    for name, value in chosen.items():
        monkeypatch.setenv(f"MONOPOLY_JUNIOR_{name}", value)
    with Process() as server:
        printed = server.stop(signal.SIGTERM)
    assert printed == f"Players come in at {PUBLIC}\nDays after which an idle game is deleted: 7\n"
    assert (tmp_path / "hosted.sqlite3").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--public-url", "games.example.org"),
        ("--public-url", f"{PUBLIC}/junior"),
        ("--trusted-proxy", "nginx"),
    ],
)
def test_a_wrong_value_gets_one_line(flag, value):
    result = run("serve", flag, value)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{flag}: must")


def test_the_public_url_sets_links_hosts_origins_and_a_secure_cookie(database):
    with Server(database, public_url=PUBLIC) as server:
        host = server.client(headers={"host": "games.example.org", "origin": PUBLIC})
        cookie = host.http.get("/").headers["set-cookie"]
        assert cookie.endswith("; Secure")
        host.http.headers["cookie"] = cookie.partition(";")[0]
        host.start(RED, GUEST)
        assert host.private("POST", "/invite").json()["link"].startswith(f"{PUBLIC}/#join=")
        for origin in "https://elsewhere.test", "http://games.example.org":
            assert refusal(host.http.get("/", headers={"origin": origin})) == (403, "wrong_origin")


@pytest.mark.parametrize(
    ("proxies", "statuses"),
    [
        ((), [201, 429, 429]),
        (("127.0.0.2/32",), [201, 429, 429]),
        (("127.0.0.1/32",), [201, 201, 429]),
    ],
)
def test_a_forwarded_address_counts_only_from_a_named_proxy(database, proxies, statuses):
    with Server(database, trusted_proxies=proxies) as server:
        server.quotas.games.most = 1
        post, game = server.client().http.post, {"players": [RED, BLUE]}
        claims = "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"
        answers = [post("/api/games", json=game, headers={"x-forwarded-for": c}) for c in claims]
    assert [answer.status_code for answer in answers] == statuses


@pytest.mark.slow
def test_sigterm_finishes_a_request_under_way_and_the_log_tells_of_nobody():
    def refuses_newcomers():
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", server.port)):
            return False
        return True

    with Process() as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        host = server.client()
        host.start(RED, GUEST)
        host.admit(server.client(), 1)
        server.client().knock("C2C2C2C2", 1)
        body = json.dumps({"players": [RED, BLUE]}).encode()
        head = "POST /api/games HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\n"
        slow.sendall(f"{head}expect: 100-continue\r\ncontent-length: {len(body)}\r\n\r\n".encode())
        assert slow.recv(100).startswith(b"HTTP/1.1 100")
        with host.socket() as screen:
            hear(screen, "beat")
            server.process.send_signal(signal.SIGTERM)
            wait_until(refuses_newcomers)
            assert close_code(screen) == 1012
        slow.sendall(body)
        assert slow.recv(100).startswith(b"HTTP/1.1 201")
        assert server.process.communicate(timeout=30)[0] == ""
        assert server.process.returncode == 0
    assert len(run("games", "list").stdout.splitlines()) == 2


@pytest.mark.parametrize(
    ("settings", "days"),
    [
        (Settings(), 0),
        (Settings(database="ours.sqlite3", share=True), 0),
        (Settings(public_url=PUBLIC), 0),
        (Settings(database="postgresql:///games", public_url=PUBLIC), 90),
        (Settings(database="postgresql:///games", public_url=PUBLIC, keep_days=0), 0),
        (Settings(keep_days=5), 5),
    ],
)
def test_only_a_hosted_server_deletes_games_unasked(settings, days):
    assert settings.idle_days == days


@pytest.mark.store
def test_an_idle_game_goes_with_all_that_was_stored_about_it(monkeypatch, database):
    monkeypatch.setattr(hub, "BEAT_SECONDS", 0.2)
    with Server(database) as server:
        idle, recent = server.client(), server.client()
        for host in idle, recent:
            host.http.put("/api/private/preferences", json={"name": "Ada"})
            host.start()
            host.move()
    for table in "preferences", "households":
        sql(database, f"UPDATE {table} SET updated = 0")
    for host, days in (idle, 7.1), (recent, 6.9):
        then = time.time() - days * 86400
        sql(database, "UPDATE games SET updated = ? WHERE id = ?", then, host.game)

    with Server(database) as family:
        idle.http.base_url = recent.http.base_url = family.url
        with idle.socket() as screen:
            hear(screen, "beat")
            with Server(database, keep_days=7):
                assert close_code(screen) == NOT_IN_GAME
                wait_until(lambda: idle.http.get("/api/private/preferences").json() == {})
        assert refusal(idle.get()) == (404, "no_game")
        assert recent.get().json()["version"] == 1
        assert recent.http.get("/api/private/preferences").json() == {"name": "Ada"}
    for table in "setups", "actions", "households":
        assert sql(database, f"SELECT count(*) FROM {table}") == [(1,)]
