"""What stands before every route."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from monopoly_junior.server.http import assets
from monopoly_junior.server.live.quotas import MAX_BODY_BYTES
from tests.servers import Server, refusal


def test_a_device_gets_a_lasting_cookie_that_scripts_cannot_read(host):
    cookie = host.http.get("/").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert int(re.search(r"Max-Age=(\d+)", cookie)[1]) > 365 * 86400
    assert host.http.get("/").headers["set-cookie"] == cookie


@pytest.mark.parametrize("name", ["elsewhere.test", "127.0.0.1.elsewhere.test", "10.1.2.3", "["])
def test_an_unknown_host_name_is_refused(host, name):
    assert refusal(host.http.get("/", headers={"host": name})) == (400, "wrong_host")


def test_a_shared_server_answers_to_any_address_but_not_to_any_name(database):
    with Server(database, share=True, public_url=None) as server:
        get = server.client().http.get
        assert get("/", headers={"host": "192.168.1.20:8642"}).status_code == 200
        assert get("/", headers={"host": "elsewhere.test"}).status_code == 400


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_another_site_can_neither_act_nor_listen(host, origin):
    host.start()
    with pytest.raises(InvalidStatus, match="403"):
        host.socket(origin=origin)
    host.http.headers["origin"] = origin
    assert refusal(host.act({"roll": None}, 0)) == (403, "wrong_origin")


def test_a_large_body_is_refused_with_or_without_a_length(host):
    body = b'{"players":[' + b"{}," * (MAX_BODY_BYTES // 3) + b"{}]}"
    # A new game may be larger, but only by its pictures.
    for route in "/api/games", "/api/private/knock":
        for content in body, iter([body]):
            assert refusal(host.http.post(route, content=content)) == (413, "too_big")


@pytest.mark.parametrize("body", [b"{", b"\xff", b"[" * 50_000, b'{"a":' + b"9" * 9000 + b"}"])
def test_a_broken_body_gets_a_code_and_a_message(host, body):
    answer = host.http.post(
        "/api/games", content=body, headers={"content-type": "application/json"}
    )
    assert refusal(answer) in ((422, "malformed"), (400, "bad_request"))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('{"a', "the request's body is not right: JSON decode error"),
        ('{"a' + " " * 200_000, "the request's body is not right: JSON decode error"),
        ("{}", "the request's body.players is not right: Field required"),
    ],
    ids=["cut off", "large and cut off", "a key is missing"],
)
def test_the_message_says_which_part_of_a_request_is_wrong(host, body, message):
    answer = host.http.post(
        "/api/games", content=body, headers={"content-type": "application/json"}
    )
    assert answer.json() == {"code": "malformed", "message": message}


def test_the_page_may_load_only_our_own_files(host):
    policy = host.http.get("/").headers["content-security-policy"]
    # A park's own photos are shown from the page's memory.
    policy = policy.replace("img-src 'self' blob:", "img-src 'self'")
    assert set(re.findall(r" ([^ ;]+)(?=;|$)", policy)) == {"'none'", "'self'"}
    assert refusal(host.http.get("/docs")) == (404, "not_found")


def test_the_page_is_never_cached_and_its_scripts_are_named_by_their_content(host):
    page = host.http.get("/")
    assert page.headers["cache-control"] == "no-store"
    assert set(re.findall(r'"static/(\w+)/', page.text)) == {assets.build()}
    assert (
        "immutable" in host.http.get(f"/static/{assets.build()}/all.css").headers["cache-control"]
    )
    assert host.http.get("/static/0123456789ab/all.css").status_code == 404
