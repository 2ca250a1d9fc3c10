"""A device for benchmarks. Its HTTP is bare, so that the server gets most of the machine."""

import asyncio
import json
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from monopoly_junior.server import codes
from monopoly_junior.server.guard import COOKIE

NEVER_ENDING = {"starting_cash": [999, 999]}


def first_legal(state: dict[str, Any]) -> dict[str, object]:
    return {"booth": state["choices"][0]} if state["choices"] else {"roll": None}


class Device:
    """It names a home of its own, as a proxy would, since the limits count for each address."""

    def __init__(self, port: int, home: int = 0) -> None:
        self.port = port
        self.headers = {
            "cookie": f"{COOKIE}={codes.new_secret()}",
            "x-forwarded-for": f"10.0.{home // 250}.{home % 250}",
        }
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object = None) -> Any:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        content = json.dumps(body)
        headers = {"host": "127.0.0.1", "content-type": "application/json", **self.headers}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        request = f"POST {path} HTTP/1.1\r\n{head}content-length: {len(content)}\r\n\r\n{content}"
        writer.write(request.encode())
        answer = await reader.readuntil(b"\r\n\r\n")
        text = await reader.readexactly(int(answer.partition(b"content-length:")[2].split()[0]))
        assert answer.startswith(b"HTTP/1.1 2"), text
        return json.loads(text)

    async def act(self, game: dict[str, Any]) -> Any:
        move = {"version": game["version"], "action": first_legal(game["state"])}
        return await self.post(f"/api/games/{game['id']}/actions", move)

    async def follow(self, game: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.port}/api/private/games/{game}/socket"
        return await connect(url, additional_headers=self.headers, proxy=None, ping_interval=None)

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None
