"""Schemathesis sends what our own description allows, and what it forbids."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import BLUE, GUEST, RED

pytestmark = pytest.mark.store

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


@pytest.mark.parametrize(("edition", "more"), [("classic", set()), ("town", {"jailed", "held"})])
def test_a_state_is_described_as_needing_only_the_keys_that_both_games_have(host, edition, more):
    described = host.http.get("/openapi.json").json()["components"]["schemas"]["State"]
    new = {"players": [RED, BLUE], "edition": edition}
    state = host.http.post("/api/games", json=new).json()["state"]
    assert set(state) == {*described["required"], *more} <= set(described["properties"])


@pytest.mark.slow
def test_no_request_gets_a_500_or_an_answer_that_is_not_described(server, host, tmp_path):
    host.start(RED, GUEST)
    host.admit(server.client(), 1)
    for allowance in vars(server.quotas).values():
        allowance.most = 10**6
    # With a real game's id, requests get past the door. Deleting it would end that.
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\nid = "{host.game}"\n')
    [cookie] = (f"Cookie: {name}={value}" for name, value in host.http.cookies.items())
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
        *("--checks", CHECKS, "--header", cookie, "--seed", "1", "--phases", "examples,fuzzing"),
        *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "15")),
        *("--exclude-name", "DELETE /api/private/games/{id}", "--suppress-health-check", "all"),
    ]
    environment = os.environ | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
