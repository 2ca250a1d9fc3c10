"""A device for benchmarks. Its HTTP and WebSocket are bare, so the server gets the machine."""

import asyncio
import base64
import json
import secrets
from collections.abc import Callable
from typing import Any

NEVER_ENDING = {"starting_cash": [999, 999]}
_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10


def first_legal(state: dict[str, Any]) -> dict[str, object]:
    return {"booth": state["choices"][0]} if state["choices"] else {"roll": None}


class Connection(asyncio.Protocol):
    """HTTP with one request at a time. `answer` gets the body, or an error unless it is 2xx."""

    answer: asyncio.Future[bytes] | None = None
    unread = b""

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def ask(self, request: str) -> asyncio.Future[bytes]:
        self.answer = asyncio.get_running_loop().create_future()
        if self.transport.is_closing():
            self.connection_lost(None)
        else:
            self.transport.write(request.encode())
        return self.answer

    def data_received(self, data: bytes) -> None:
        self.unread += data
        head, found, body = self.unread.partition(b"\r\n\r\n")
        if found and len(body) >= int(head.partition(b"content-length:")[2].split(None, 1)[0]):
            self.unread = b""
            if self.answer.cancelled():
                return
            if head.startswith(b"HTTP/1.1 2"):
                self.answer.set_result(body)
            else:
                self.answer.set_exception(ConnectionError(body.decode()))

    def connection_lost(self, error: Exception | None) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_exception(ConnectionError("the server hung up"))


class Socket(Connection):
    """A screen's socket. It answers beats itself, and `answer` waits for the first of them."""

    def __init__(self, beat: bytes, hear: Callable[[bytes], None], fail: Callable[[str], None]):
        self._beat, self._hear, self._fail = beat, hear, fail
        self._upgraded = self._leaving = False

    def send(self, message: bytes, opcode: int = _TEXT) -> None:
        """For messages under 126 bytes. A mask of zeros leaves them as they are."""
        self.transport.write(bytes((0x80 | opcode, 0x80 | len(message), 0, 0, 0, 0)) + message)

    def leave(self) -> None:
        self._leaving = True
        self.transport.close()

    def data_received(self, data: bytes) -> None:
        data = self.unread + data
        if not self._upgraded:
            head, found, frames = data.partition(b"\r\n\r\n")
            if not found:
                self.unread = data
                return
            if not head.startswith(b"HTTP/1.1 101"):
                self._end(head.partition(b"\r\n")[0].decode())
                return
            self._upgraded, data = True, frames
        while len(data) >= 2:
            size, start = data[1], 2
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            self._take(data[0] & 0x0F, data[start : start + size])
            data = data[start + size :]
        self.unread = data

    def _take(self, opcode: int, message: bytes) -> None:
        if opcode == _CLOSE:
            self._end(f"close code {int.from_bytes(message[:2])}")
        elif opcode == _PING:
            self.send(message, _PONG)
        elif message.startswith(b'{"type":"beat"'):
            self.send(self._beat)
            if not self.answer.done():
                self.answer.set_result(message)
        else:
            self._hear(message)

    def connection_lost(self, error: Exception | None) -> None:
        self._end("the server hung up")

    def _end(self, reason: str) -> None:
        if self._leaving:
            return
        self.leave()
        if self.answer.done():
            self._fail(f"a socket was lost: {reason}")
        else:
            self.answer.set_exception(ConnectionError(f"a socket was refused: {reason}"))


class Device:
    """It names a home of its own, as a proxy would, since the limits count for each address."""

    def __init__(self, port: int, home: int = 0) -> None:
        self.port = port
        self._headers = (
            "host: 127.0.0.1\r\n"
            f"cookie: monopoly_junior_device={secrets.token_urlsafe(32)}\r\n"
            f"x-forwarded-for: 10.0.{home // 250}.{home % 250}\r\n"
        )
        self._http: Connection | None = None

    async def connect(self) -> None:
        self._http = self._http or await self._open(Connection())

    def send(self, path: str, content: str) -> asyncio.Future[bytes]:
        """A POST, on the connection that `connect` opened."""
        return self._http.ask(
            f"POST {path} HTTP/1.1\r\n{self._headers}content-type: application/json\r\n"
            f"content-length: {len(content)}\r\n\r\n{content}"
        )

    async def post(self, path: str, body: object = None) -> Any:
        await self.connect()
        return json.loads(await self.send(path, json.dumps(body)))

    async def act(self, game: dict[str, Any]) -> Any:
        move = {"version": game["version"], "action": first_legal(game["state"])}
        return await self.post(f"/api/games/{game['id']}/actions", move)

    async def follow(self, game: str, socket: Socket) -> None:
        await self._open(socket)
        key = base64.b64encode(secrets.token_bytes(16)).decode()
        await socket.ask(
            f"GET /api/private/games/{game}/socket HTTP/1.1\r\n{self._headers}"
            "connection: Upgrade\r\nupgrade: websocket\r\n"
            f"sec-websocket-version: 13\r\nsec-websocket-key: {key}\r\n\r\n"
        )

    def hang_up(self) -> None:
        if self._http:
            self._http.transport.close()
        self._http = None

    async def _open(self, protocol: Connection) -> Connection:
        await asyncio.get_running_loop().create_connection(lambda: protocol, "127.0.0.1", self.port)
        return protocol
