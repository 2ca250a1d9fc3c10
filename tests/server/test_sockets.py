import asyncio
import json

import pytest

from monopoly_junior.server import hub, limits, screens
from tests.servers import GUEST, RED, close_code, hear

pytestmark = pytest.mark.store


@pytest.fixture
def guest(park, host):
    host.start(RED, GUEST)
    guest = park.client()
    guest.number = host.admit(guest, seat=1)
    return guest


def test_news_of_an_action_reaches_the_other_screen(host, guest):
    with guest.socket() as socket:
        assert hear(socket, "beat")["version"] == 0
        answer = host.move().json()
        assert hear(socket, "played") == {"type": "played", "since": 0, **answer}


def test_the_heartbeat_goes_on_and_a_silent_screen_is_dropped(monkeypatch, host, guest):
    monkeypatch.setattr(hub, "BEAT_SECONDS", 0.05)
    with guest.socket() as socket:
        for _ in range(3):
            hear(socket, "beat")
        monkeypatch.setattr(hub, "AWAY_SECONDS", 0)
        assert close_code(socket) == screens.TOO_SLOW


def test_each_screen_is_told_who_is_connected(host, guest):
    with host.socket() as socket:

        def connected():
            return hear(socket, "company")["company"]["seats"][1]["connected"]

        assert not connected()
        with guest.socket():
            assert connected()
        assert not connected()


def test_a_honk_is_all_that_passes_and_only_for_ones_own_car(host, guest):
    with host.socket() as ear, guest.socket() as horn:
        hear(ear, "beat"), hear(horn, "beat")
        for message in "hello", '{"type": "honk"}', b"honk 1", "honk 0", *["honk 1"] * 8:
            horn.send(message)
        # The server reads in order, so by the close it has dealt with every honk.
        horn.send("x" * (limits.MAX_MESSAGE_BYTES + 1))
        assert close_code(horn) == 1009
        heard = []
        while (news := json.loads(ear.recv(30)))["type"] != "company" or not heard:
            heard += [news] if news["type"] not in ("company", "beat") else []
    assert heard == [{"type": "honk", "seat": 1}] * 2  # The wrong car's honk used up one of three.


def test_the_socket_of_a_removed_device_or_deleted_game_closes(host, guest):
    with guest.socket() as theirs, host.socket() as ours:
        hear(theirs, "beat"), hear(ours, "beat")
        host.private("DELETE", f"/guests/{guest.number}")
        assert close_code(theirs) == screens.NOT_IN_GAME
        host.private("DELETE", "")
        assert close_code(ours) == screens.NOT_IN_GAME


def test_a_stranger_hears_nothing(park, host, guest):
    stranger = park.client()
    stranger.game = host.game
    with stranger.socket() as socket:
        assert close_code(socket, heard := []) == screens.NOT_IN_GAME
    assert heard == []


def test_a_screen_that_never_reads_is_closed_and_delays_no_other():
    class Socket:
        def __init__(self, stuck):
            self.stuck, self.sent, self.closed = stuck, [], None

        async def send_text(self, text):
            if self.stuck:
                await asyncio.Event().wait()
            self.sent.append(text)

        async def close(self, code):
            self.closed = code

    async def broadcast(sockets):
        audience = [screens.Screen(socket, "device") for socket in sockets]
        for number in range(200):
            for screen in audience:
                screen.send(str(number))
            await asyncio.sleep(0)

    asyncio.run(broadcast([stuck := Socket(True), lively := Socket(False)]))
    assert (stuck.closed, lively.closed) == (screens.TOO_SLOW, None)
    assert lively.sent == [str(number) for number in range(200)]
