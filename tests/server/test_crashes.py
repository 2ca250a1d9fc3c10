"""CRASHES=100 makes this the full trial."""

import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest

from tests.servers import RED, ROBOT, Process, wait_until

pytestmark = pytest.mark.store

RICH = {"starting_cash": [999, 999]}


def play_until_cut_off(host, answered):
    try:
        while True:
            answer = host.move()
            assert answer.status_code == 200, answer.text
            answered += answer.json()["events"]
    except httpx.TransportError:
        return


def test_a_server_killed_under_play_loses_no_answered_action(database):
    rng, checked = Random(1), 0
    with Process("--database", database) as server, ThreadPoolExecutor(4) as pool:
        for _ in range(int(os.environ.get("CRASHES", 3))):
            tables = {server.client(): [] for _ in range(4)}
            for host in tables:
                host.start(RED, ROBOT, rules=RICH)
            playing = [pool.submit(play_until_cut_off, *table) for table in tables.items()]
            enough = rng.randrange(20, 600)
            wait_until(lambda tables=tables, n=enough: sum(map(len, tables.values())) > n)
            server.stop()
            for each in playing:
                each.result()
            server.start()
            for host, answered in tables.items():
                assert host.get("/events").json()["events"][: len(answered)] == answered
                assert host.move().status_code == 200
                checked += len({event["version"] for event in answered})
    print(f"{checked} answered actions were all there")
