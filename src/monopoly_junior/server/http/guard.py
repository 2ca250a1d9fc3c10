"""Stands before every route: checks who asks and how much, and names the device."""

import asyncio
from collections.abc import Callable
from functools import partial

from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monopoly_junior.rooms import codes
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.http.answers import refuse
from monopoly_junior.server.http.context import address
from monopoly_junior.server.http.hosts import Hosts
from monopoly_junior.server.http.large_bodies import LargeBodies, most_bytes
from monopoly_junior.server.live.quotas import MAX_BODY_BYTES
from monopoly_junior.server.settings import Settings

COOKIE = "monopoly_junior_device"
# Our client has been given a cookie with its page. Without it, what it made would be nobody's.
_HAS_COOKIE = b"x-has-cookie"
# The longest that browsers keep a cookie. Each visit to the page starts it afresh.
_COOKIE_SECONDS = 400 * 86400
# By then our client has given up on a large body too.
_SENDING_SECONDS = 900
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def header(scope: Scope, name: bytes) -> str | None:
    for key, value in scope["headers"]:
        if key == name:
            return str(value, "latin-1")
    return None


def languages_of(scope: Scope) -> str:
    return header(scope, b"accept-language") or ""


class Guard:
    """It adds to the scope the `device`, and for HTTP the whole `body`."""

    def __init__(self, app: ASGIApp, settings: Settings, hosts: Hosts) -> None:
        self._app, self._hosts, self._large = app, hosts, LargeBodies()
        secure = "; Secure" if (settings.public_url or "").startswith("https:") else ""
        self._cookie_terms = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if most_bytes(scope["path"]) == MAX_BODY_BYTES:
            return await self._pass_on(scope, receive, send, None)
        with self._large.room_for(address(scope)) as grow_to:
            return await self._pass_on(scope, receive, send, grow_to)

    async def _pass_on(
        self, scope: Scope, receive: Receive, send: Send, grow_to: Callable[[int], None] | None
    ) -> None:
        known = cookie_parser(header(scope, b"cookie") or "").get(COOKIE, "")
        secret = known if codes.SECRET.fullmatch(known) else codes.new_secret()
        scope["device"] = codes.hashed(secret)
        if scope["type"] == "http":
            sets_cookie = secret != known or scope["path"] == "/"
            send = partial(self._send_guarded, send, secret if sets_cookie else None)
        try:
            self._check_source(scope)
            if scope["type"] == "http":
                scope["body"] = await (
                    _large_body(scope, receive, grow_to)
                    if grow_to
                    else _capped_body(scope, receive)
                )
                receive = _again(scope["body"], receive)
                if secret != known and header(scope, _HAS_COOKIE):
                    raise Refusal("no_cookie")
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refuse(refusal, languages_of(scope))(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _send_guarded(self, send: Send, secret: str | None, message: Message) -> None:
        if message["type"] == "http.response.start":
            cached = header(message, b"cache-control")
            sent = message["headers"] = [*message["headers"], *_HEADERS]
            if not cached:
                sent.append((b"cache-control", b"no-store"))
                if secret:
                    sent.append(
                        (b"set-cookie", f"{COOKIE}={secret}; {self._cookie_terms}".encode())
                    )
        await send(message)

    def _check_source(self, scope: Scope) -> None:
        host, origin = header(scope, b"host") or "", header(scope, b"origin")
        # A load balancer checks health by any name, and learns nothing from it.
        if not self._hosts.allow(host) and scope["path"] != "/healthz":
            raise Refusal("wrong_host")
        if origin is not None and not self._hosts.allow_origin(origin, host):
            raise Refusal("wrong_origin")


async def _large_body(scope: Scope, receive: Receive, grow_to: Callable[[int], None]) -> bytes:
    """One that never ends must not keep its room for ever."""
    try:
        async with asyncio.timeout(_SENDING_SECONDS):
            return await _capped_body(scope, receive, grow_to)
    except TimeoutError:
        raise Refusal("bad_request") from None


async def _capped_body(
    scope: Scope, receive: Receive, grow_to: Callable[[int], None] | None = None
) -> bytes:
    most = most_bytes(scope["path"])
    body, more, size = bytearray(), True, int(header(scope, b"content-length") or 0)
    while more and size <= most:
        message = await receive()
        if message["type"] != "http.request":
            raise Refusal("bad_request")
        body += message.get("body", b"")
        more, size = message.get("more_body", False), len(body)
        if grow_to:
            grow_to(size)
    if size > most:
        raise Refusal("too_big", most=most // 1000)
    return bytes(body)


def _again(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
