"""Stands before every route: checks who asks and how much, and names the device."""

from starlette.datastructures import Headers
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from monopoly_junior.server import codes
from monopoly_junior.server.addresses import Hosts
from monopoly_junior.server.answers import refuse
from monopoly_junior.server.limits import MAX_BODY_BYTES
from monopoly_junior.server.refusal import Refusal
from monopoly_junior.server.settings import Settings

COOKIE = "monopoly_junior_device"
# The longest that browsers keep a cookie. Each visit to the page starts it afresh.
_COOKIE_SECONDS = 400 * 86400
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._hosts = app, Hosts(settings)
        secure = "; Secure" if (settings.public_url or "").startswith("https:") else ""
        self._cookie_terms = f"Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        known = cookie_parser(headers.get("cookie", "")).get(COOKIE, "")
        secret = known if codes.SECRET.fullmatch(known) else codes.new_secret()
        scope["device"] = codes.hashed(secret)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = message["headers"] = [*message["headers"], *_HEADERS]
                if all(name != b"cache-control" for name, _ in sent):
                    sent.append((b"cache-control", b"no-store"))
                    if secret != known or scope["path"] == "/":
                        cookie = f"{COOKIE}={secret}; {self._cookie_terms}"
                        sent.append((b"set-cookie", cookie.encode()))
            await send(message)

        try:
            self._check_source(scope, headers)
            if scope["type"] == "http":
                receive = await _with_capped_body(headers, receive)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            response = refuse(refusal, headers.get("accept-language", ""))
            return await response(scope, receive, send_guarded)
        return await self._app(scope, receive, send_guarded if scope["type"] == "http" else send)

    def _check_source(self, scope: Scope, headers: Headers) -> None:
        host = headers.get("host", "")
        # A load balancer checks health by any name, and learns nothing from it.
        if not self._hosts.allow(host) and scope["path"] != "/healthz":
            raise Refusal("wrong_host")
        if "origin" in headers and not self._hosts.allow_origin(headers["origin"], host):
            raise Refusal("wrong_origin")


async def _with_capped_body(headers: Headers, receive: Receive) -> Receive:
    too_big = Refusal("too_big", most=MAX_BODY_BYTES // 1000)
    if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_big
    body, more = b"", True
    while more:
        message = await receive()
        if message["type"] != "http.request":
            raise Refusal("bad_request")
        body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > MAX_BODY_BYTES:
            raise too_big
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
