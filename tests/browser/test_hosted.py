"""The whole of docs/hosting.md: browsers, nginx with TLS, two processes and PostgreSQL."""

import signal

import pytest
from playwright.sync_api import expect

from tests import nginx
from tests.servers import GUEST, RED, Client, Process, require

pytestmark = pytest.mark.slow


@pytest.mark.on_postgres
@pytest.mark.parametrize("sockets", ["work", "are forbidden"])
def test_two_screens_play_on_through_a_lost_process_and_a_lost_database(
    postgres, database, new_screen, tmp_path, sockets
):
    require(nginx.PROGRAM, "nginx")
    proxy = nginx.Nginx(tmp_path)
    flags = "--database", database, "--public-url", proxy.page_url, "--trusted-proxy", "127.0.0.1"
    with Process(*flags) as first, Process(*flags) as second, proxy.before(first, second):
        moved = Client(f"http://127.0.0.1:{proxy.plain_port}").http.get("/")
        assert (moved.status_code, moved.headers["location"]) == (301, "https://127.0.0.1/")
        host, guest = screens = [new_screen(proxy, ignore_https_errors=True) for _ in range(2)]
        assert len({host.api.http.get("/healthz").json()["process"] for _ in range(2)}) == 2

        for screen in screens if sockets == "are forbidden" else ():
            screen.context.add_init_script("window.WebSocket = undefined")

        host.api.start(RED, GUEST, own_die=True)
        link = host.api.private("POST", "/invite").json()["link"]
        host.open_game()
        guest.page.goto(link)
        guest.button("Blue").tap()
        host.button("Let in").tap()
        guest.follow_game()
        guest(".faces button").first.tap()
        assert [cookie["secure"] for cookie in guest.context.cookies()] == [True]

        def roll(screen, face):
            screen(".own-face[aria-disabled=false]").nth(face - 1).tap(force=True)

        for screen in screens:
            screen.expects_failed_requests = True
        roll(host, 6)
        roll(guest, 1)
        first.stop()
        roll(host, 2)
        guest.expect_told("Ada lands on Balloon Stand.")
        guest.ready()
        with postgres.down(signal.SIGINT):
            roll(guest, 3)
            guest(".offline").wait_for()
        for screen in screens:
            screen.expect_told("Ben lands on Cotton Candy.")
            screen.expect_in_step()
            expect(screen(".offline")).to_have_count(0)
        assert host.version() == 4
