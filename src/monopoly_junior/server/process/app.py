"""Puts the server together."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from monopoly_junior.language.errors import Problem
from monopoly_junior.rooms.commands.basis import Result, World
from monopoly_junior.server.http import assets
from monopoly_junior.server.http.answers import refuse_request
from monopoly_junior.server.http.context import Services
from monopoly_junior.server.http.guard import Guard
from monopoly_junior.server.http.hosts import Hosts
from monopoly_junior.server.http.routes import (
    classes,
    counting,
    games,
    guests,
    lessons,
    links,
    moving,
    names,
    news,
    pages,
    parks,
    profiles,
    reports,
    screens,
    tablets,
    trials,
)
from monopoly_junior.server.http.shortcuts import Shortcuts
from monopoly_junior.server.live.hub import Hub
from monopoly_junior.server.live.lessons import Lessons
from monopoly_junior.server.live.quotas import Quotas
from monopoly_junior.server.process.sharing import HomeSharing
from monopoly_junior.server.process.sweeper import keep_sweeping
from monopoly_junior.server.process.web_server import WebServer, configure
from monopoly_junior.server.settings import Settings
from monopoly_junior.server.worker import MOST_REPLAYED, Job, Worker
from monopoly_junior.storage.sql_store import SqlStore

_DESCRIPTION = "Routes tagged `private` serve our own client, and may change in any release."


def assemble(
    settings: Settings, store: SqlStore, listener: socket.socket
) -> tuple[WebServer, Services, HomeSharing]:
    store.most_replayed = MOST_REPLAYED
    worker = Worker(store, settings.luck)

    def announce(words: list[str]) -> None:
        _on_its_thread(worker, lambda: store.announce(*words))

    tell_others = announce if store.database.shared else None
    hub, live = Hub(worker, assets.build(), tell_others), Lessons(worker, tell_others)
    sharing, port = HomeSharing(settings.share), listener.getsockname()[1]
    services = Services(settings, secrets.token_hex(4), port, sharing, worker, hub, Quotas(), live)
    sharing.server = WebServer(configure(create_app(services, store), settings), listener)
    return sharing.server, services, sharing


def create_app(services: Services, store: SqlStore) -> ASGIApp:
    settings, worker = services.settings, services.worker

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        worker.start()
        beats = services.hub.keep_beat(), services.lessons.keep_tidy()
        chores = [*map(asyncio.create_task, beats)]
        if settings.idle_days:
            chores.append(asyncio.create_task(keep_sweeping(worker, settings.idle_days)))
        with _hearing_other_processes(services, store):
            yield
        for chore in chores:
            chore.cancel()
        if worker.stop():
            store.database.close()

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(
        title="Monopoly Junior",
        description=_DESCRIPTION,
        version="1",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
    )
    app.state.services = services
    for routes in classes, tablets, names, lessons, trials, parks:
        app.include_router(routes.router)
    for routes in games, screens, news, guests, links, counting, moving, profiles, reports, pages:
        app.include_router(routes.router)
    for error in Problem, RequestValidationError, HTTPException:
        app.add_exception_handler(error, refuse_request)
    return Guard(Shortcuts(app, services), settings, Hosts(settings, services.sharing))


def _on_its_thread(worker: Worker, use_store: Callable[[], None]) -> None:
    def command(world: World) -> Result[None]:
        use_store()
        return Result(None)

    worker.submit(Job(command, (), lambda outcome: None))


def _hearing_other_processes(services: Services, store: SqlStore) -> AbstractContextManager[None]:
    if not store.database.shared:
        return nullcontext()
    # These need the `postgres` extra.
    from monopoly_junior.storage.listener import listening
    from monopoly_junior.storage.postgres import Postgres

    def start_afresh() -> None:
        # Anything may have changed meanwhile. The database may even be a restored backup.
        _on_its_thread(services.worker, store.forget)
        services.hub.read_all_again()

    def hear(process: str, words: list[str]) -> None:
        services.hub.hear(process, words)
        services.lessons.hear(words)

    assert isinstance(store.database, Postgres)
    soon = asyncio.get_running_loop().call_soon_threadsafe
    return listening(
        store.database,
        hear=lambda process, words: soon(hear, process, words),
        on_connect=lambda: soon(start_afresh),
    )
