"""Puts the server together and runs it."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from typing import Final

import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from trashcards.hosting.refusal import REFUSABLE, as_refusal
from trashcards.server.api import Api, reply
from trashcards.server.clerk import Clerk
from trashcards.server.collector import collect_garbage
from trashcards.server.connection import Connection
from trashcards.server.database import FILE_NAME, delete_old_safety_copies
from trashcards.server.folder import note_address, sole_use
from trashcards.server.guard import OriginCheck
from trashcards.server.listener import Listener
from trashcards.server.network import Network, allow_many_connections, listen
from trashcards.server.pages import page
from trashcards.server.rooms import Rooms
from trashcards.server.settings import Settings
from trashcards.server.store import Store
from trashcards.server.websocket import Sockets

_SECONDS_BETWEEN_SWEEPS: Final = 30
_SWEEPS_BETWEEN_DELETIONS: Final = 120
# After each statement the database's thread waits this long for the GIL, and every move with it.
_SECONDS_BETWEEN_THREADS: Final = 0.0005
_RESET_WHILE_CONNECTING: Final = (59, 64)  # Windows' ERROR_UNEXP_NET_ERR and ERROR_NETNAME_DELETED
_NOT_FAILURES: Final = (
    "Cancel %s running task",
    "ASGI callable returned without completing response",  # a download that took too long
)


def serve(settings: Settings, on_ready: Callable[[Network], None]) -> None:
    """Run until Ctrl-C or SIGTERM. Whatever prevents a start is a ``TrashError``."""
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    for library in ("uvicorn.error", "asyncio"):
        logging.getLogger(library).addFilter(_is_a_failure)
    allow_many_connections()
    with sole_use(settings.data), closing(listen(settings.host, settings.port)) as listener:
        store = Store(settings.data / FILE_NAME)
        network = Network(listener, settings.public_url)
        note_address(settings.data, network.local_url)
        rooms = Rooms(settings, Clerk(store), network)
        api = Api(rooms)
        config = _config(rooms, api)
        config.load()
        sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
        on_ready(network)
        runner = asyncio.Runner(loop_factory=config.get_loop_factory())
        # Dying of SIGTERM would skip Python's own tidying, and leave a warning in the log.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), runner:
            runner.run(_run(config, listener, rooms, api))


def _is_a_failure(record: logging.LogRecord) -> bool:
    """Not a dropped connection (Windows logs those) or a stop in mid-request."""
    error = record.exc_info[1] if record.exc_info else None
    return not (
        isinstance(error, ConnectionError | asyncio.CancelledError)
        or getattr(error, "winerror", None) in _RESET_WHILE_CONNECTING
        or str(record.msg).startswith(_NOT_FAILURES)
    )


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, REFUSABLE):  # the client has gone
        return Response(status_code=400)
    refusal = as_refusal(error)
    return reply(refusal.body, refusal.status)


def _config(rooms: Rooms, api: Api) -> uvicorn.Config:
    settings = rooms.settings
    app = Starlette(
        routes=[
            WebSocketRoute("/api/v1/ws", Sockets(rooms)),
            *api.routes(),
            Route("/{path:path}", page),
        ],
        exception_handlers=dict.fromkeys((*REFUSABLE, ClientDisconnect), _refuse),
    )
    return uvicorn.Config(
        OriginCheck(app, settings.public_url, settings.app_urls),
        ws=Connection,
        ws_max_size=settings.limits.message_bytes,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        timeout_graceful_shutdown=3,
    )


async def _run(config: uvicorn.Config, listener: socket.socket, rooms: Rooms, api: Api) -> None:
    first, others = Listener(config), list[Listener]()

    def serve_too(another: socket.socket) -> None:
        others.append(Listener(config))
        rooms.spawn(others[-1].serve([another]))

    rooms.network.serve_too = serve_too
    chores = [asyncio.create_task(chore) for chore in (_sweep(rooms, api), collect_garbage())]
    # uvicorn raises the signal again on leaving this block, so the tidying is inside it.
    with uvicorn.Server.capture_signals(first):
        await first.serve([listener])
        for chore in chores:
            chore.cancel()
        for other in others:
            other.should_exit = True
        with suppress(TimeoutError):
            async with asyncio.timeout(5):
                while rooms.tasks:
                    await asyncio.wait(rooms.tasks)
        await rooms.clerk.close()
        api.close()


async def _sweep(rooms: Rooms, api: Api) -> None:
    for sweep in count():
        if sweep % _SWEEPS_BETWEEN_DELETIONS == 0:
            delete_old_safety_copies(rooms.settings.data / FILE_NAME)
            await rooms.delete_abandoned()
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS / rooms.settings.clock_speed)
        rooms.release_idle()
        api.forget_idle()
        await rooms.scrub()
