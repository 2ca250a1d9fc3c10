"""What a route needs besides its arguments."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from starlette.requests import HTTPConnection
from starlette.types import Scope

from monopoly_junior.rooms.commands.basis import Answer
from monopoly_junior.rooms.messages import Network
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.live.hub import Hub
from monopoly_junior.server.live.lessons import Lessons
from monopoly_junior.server.live.polls import Polls
from monopoly_junior.server.live.quotas import Allowance, Quotas, network_of
from monopoly_junior.server.settings import Settings
from monopoly_junior.server.worker import Worker

_WRONG_GUESSES = "no_code", "no_link", "no_class_code", "no_class_key"


class Sharing(Protocol):
    """Whether other devices on this machine's networks can come."""

    on: bool

    async def switch(self, on: bool, address: str | None) -> None:
        """Links name `address` from now on, if it is one of ours."""

    async def networks(self) -> list[Network]:
        """Where they can come, the one for links first."""


@dataclass(frozen=True)
class Services:
    """`process` names this run of the server."""

    settings: Settings
    process: str
    port: int
    sharing: Sharing
    worker: Worker
    hub: Hub
    quotas: Quotas
    lessons: Lessons
    # Held by the one long answer that is being worked on.
    turn_to_work: asyncio.Lock = field(default_factory=asyncio.Lock)
    # Held by the one park's trial that is being worked on, so that answers never queue behind many.
    turn_to_try: asyncio.Lock = field(default_factory=asyncio.Lock)
    # Held by the one backup or large park that is being written or opened.
    turn_with_files: asyncio.Lock = field(default_factory=asyncio.Lock)

    @cached_property
    def polls(self) -> Polls:
        return Polls(self.hub, self.quotas.screens)


def services(request: HTTPConnection) -> Services:
    found: Services = request.app.state.services
    return found


def worker(request: HTTPConnection) -> Worker:
    return services(request).worker


def device(request: HTTPConnection | Scope) -> str:
    return str(request["device"])


def spend(request: HTTPConnection, allowance: Allowance) -> None:
    """From the address's allowance. `refund` gives it back."""
    allowance.spend(address(request))
    request.scope["spent"] = allowance


def refund(request: HTTPConnection) -> None:
    if allowance := request.scope.pop("spent", None):
        allowance.refund(address(request))


async def guess(
    request: HTTPConnection, guesses: Allowance, attempt: Callable[[], Awaitable[Answer]]
) -> Answer:
    """Only a wrong guess counts, but it is paid for first, so that a burst cannot outrun it."""
    who = address(request)
    guesses.spend(who)
    try:
        found = await attempt()
    except Refusal as refusal:
        if refusal.cause not in _WRONG_GUESSES:
            guesses.refund(who)
        raise
    guesses.refund(who)
    return found


def address(request: HTTPConnection | Scope) -> str:
    client = request.get("client")
    return network_of(client[0] if client else "")
