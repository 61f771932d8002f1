"""Serving one listening socket."""

import asyncio
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

import uvicorn

_SECONDS_AFTER_A_FAILED_ACCEPT: Final = 0.01


class Listener(uvicorn.Server):
    """uvicorn's server, leaving the signals to its caller, who may run several."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    if sys.platform == "win32":

        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            def protocol() -> asyncio.Protocol:
                return self.config.http_protocol_class(  # type: ignore[call-arg]
                    config=self.config, server_state=self.server_state, app_state={}
                )

            await super().startup([])
            self._accepting = [
                asyncio.create_task(keep_accepting(one, protocol)) for one in sockets or ()
            ]

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            for task in self._accepting:
                task.cancel()
            await asyncio.wait(self._accepting)
            await super().shutdown(sockets)


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """Accept connections until cancelled.

    On Windows, asyncio's own loop closes the listening socket when one client resets its
    connection while connecting (CPython gh-93821). The selector loop does not, but it can hold
    only 512 sockets there.
    """
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            if connection:
                connection.close()
            await asyncio.sleep(_SECONDS_AFTER_A_FAILED_ACCEPT)
