"""Real servers on loopback: in a thread with scripted luck, or as the real command."""

import json
import os
import re
import signal
import socket
import subprocess
import threading
import time
from collections import deque
from contextlib import closing, suppress
from itertools import count
from random import Random

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from monopoly_junior.server.process import app, ports
from monopoly_junior.server.settings import Settings
from monopoly_junior.storage import opening
from monopoly_junior.storage.opening import locate, open_store
from tests.command import COMMAND

# Not localhost, which browsers treat as secure: a tablet on plain http has fewer features.
HOST_NAME = "park.test"
RED, BLUE = {"car": "red", "name": "Ada"}, {"car": "blue", "name": "Ben"}
ROBOT = {"car": "blue", "bot": "gentle"}
GUEST = BLUE | {"open": True}
# Each worker has its own, and all lie below those that the system hands to whoever asks for any.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_FIRST_PORT, _TRIES = 12_000 + _WORKER % 20 * 1000, count(os.getpid())


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.01)
    return found


def require(found, program):
    """Its absence leaves tests out, with a word of it, but in CI it fails them."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def free_port():
    """One that stays free, even while its server is restarted."""
    while True:
        port = _FIRST_PORT + next(_TRIES) % 1000
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def refusal(answer):
    assert answer.json()["message"]
    return answer.status_code, answer.json()["code"]


def hear(socket, kind):
    """The next message of this type."""
    while (message := json.loads(socket.recv(30)))["type"] != kind:
        pass
    return message


def say(socket, kind, **fields):
    socket.send(json.dumps({"type": kind, **fields}))


def sql(database, statement, *values):
    """Behind the server's back. Gives the rows of a SELECT."""
    with closing(opening.connect(locate(database))) as db:
        return (db.read if statement.startswith("SELECT") else db.run)(statement, *values)


def close_code(socket, heard=None):
    try:
        while True:
            message = socket.recv(30)
            if heard is not None:
                heard.append(message)
    except ConnectionClosed as closed:
        return closed.rcvd.code


class Luck(Random):
    """Rolls `faces` first, and shuffles `top_cards` to the top. The rest comes from the seed."""

    def __init__(self, seed):
        super().__init__(seed)
        self.faces, self.top_cards = deque(), []

    def randrange(self, *limits):
        return self.faces.popleft() - 1 if self.faces else super().randrange(*limits)

    def sample(self, cards, count):
        deck = super().sample(cards, count)
        for card in self.top_cards:
            deck.remove(card)
        return [*self.top_cards, *deck]


class Client:
    """A device that is a script."""

    def __init__(self, url, **options):
        # Plain http needs no certificates, and loading them is slow.
        options = {"verify": False} | options
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=30, **options)
        self.game = None

    def start(self, *players, **more):
        answer = self.http.post("/api/games", json={"players": players or [RED, BLUE], **more})
        assert answer.status_code == 201, answer.text
        self.game = answer.json()["id"]
        return answer.json()

    def get(self, route=""):
        return self.http.get(f"/api/games/{self.game}{route}")

    def private(self, method, route, **body):
        url = f"/api/private/games/{self.game}{route}"
        return self.http.request(method, url, json=body if method == "POST" else None)

    def act(self, action, version=None):
        version = self.get().json()["version"] if version is None else version
        move = {"version": version, "action": action}
        return self.http.post(f"/api/games/{self.game}/actions", json=move)

    def move(self):
        """Does the first thing that is legal."""
        game = self.get().json()
        choices = game["state"]["choices"]
        answer = "booth" if game["state"]["asks"] in ("free-booth", "purchase") else "choose"
        return self.act({answer: choices[0]} if choices else {"roll": None}, game["version"])

    def people(self):
        return self.private("GET", "/scene").json()["people"]

    def knock(self, code, seat):
        return self.http.post("/api/private/knock", json={"code": code, "seat": seat})

    def admit(self, guest, seat):
        code = self.private("POST", "/invite").json()["code"]
        number = guest.knock(code, seat).json()["knocking"]
        if number:
            welcome = self.private("POST", "/welcome", guest=number, seat=seat, welcome=True)
            assert welcome.status_code == 200
        guest.game = self.game
        return number

    def socket(self, url=None, **options):
        base = str(url or self.http.base_url).rstrip("/").replace("http", "ws")
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        address = f"{base}/api/private/games/{self.game}/socket"
        return connect(address, additional_headers={"cookie": cookie}, proxy=None, **options)


class Server:
    """A server in this process."""

    def __init__(self, database, seed=1, port=0, **settings):
        listener = self.listener = ports.listen("127.0.0.1", port or free_port())
        self.port, self.database, self.luck = listener.getsockname()[1], str(database), Luck(seed)
        self.url, self.page_url = (f"http://{n}:{self.port}" for n in ("127.0.0.1", HOST_NAME))
        settings = Settings(luck=self.luck, **{"public_url": self.page_url} | settings)
        self.store = open_store(locate(self.database))
        self._server, self.services, _ = app.assemble(settings, self.store, listener)
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.listening)
        self.quotas = self.services.quotas

    def client(self, **options):
        return Client(self.url, **options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join(60)
        assert not self._thread.is_alive(), "the server did not stop"


class Process:
    """`monopoly-junior serve`, which can be killed and started again on the same port."""

    def __init__(self, *flags, port=0):
        self.flags, self.port = flags, free_port() if port == 0 else port
        self.start()

    def start(self):
        port = [] if self.port is None else ["--port", self.port]
        command = [*COMMAND, "serve", "--no-open", *map(str, [*self.flags, *port])]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
        )
        greeting = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)", greeting)
        assert found, greeting + self.process.stdout.read()
        self.url = self.page_url = found[0]
        self.port = int(found[1])

    def client(self, **options):
        return Client(self.url, **options)

    def stop(self, how=signal.SIGKILL):
        """Gives all that it printed after its greeting."""
        self.process.send_signal(how)
        self.process.wait(30)
        # Not communicate(), which would pass over what reading the greeting has buffered.
        with self.process.stdout as printed:
            return printed.read()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()
