"""HTTP requests that take a while: noticing that the client has gone, and sending a review."""

import asyncio
import gzip
import io
import re
from collections.abc import Coroutine
from contextlib import ExitStack, suppress
from typing import Any, Final, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

T = TypeVar("T")

_PIECE_BYTES: Final = 128 * 1024
_SECONDS_TO_DOWNLOAD: Final = 120
_ACCEPTS_GZIP: Final = re.compile(r"gzip(?!\s*;\s*q=0(?!\.0*[1-9]))", re.IGNORECASE)


async def unless_gone(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The work's result. It is cancelled if the client disconnects. Read the body first."""
    working, gone = asyncio.create_task(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((working, gone), return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise ClientDisconnect
    finally:
        working.cancel()
        gone.cancel()


class PackedJson(StreamingResponse):
    """Sends gzipped JSON a piece at a time, unpacking each piece if the client needs that.

    ``place`` is closed once the sending is over, so a slow client counts against the same limit.
    """

    def __init__(self, request: Request, packed: bytes, place: ExitStack) -> None:
        self._place = place
        headers = {"cache-control": "no-store"}
        source: io.BufferedIOBase = io.BytesIO(packed)
        if _ACCEPTS_GZIP.search(request.headers.get("accept-encoding", "")):
            headers |= {"content-encoding": "gzip", "content-length": str(len(packed))}
        else:
            source = gzip.GzipFile(fileobj=source)
            # A gzip file ends with the size of its contents.
            headers["content-length"] = str(int.from_bytes(packed[-4:], "little"))
        pieces = iter(lambda: source.read(_PIECE_BYTES), b"")
        super().__init__(pieces, headers=headers, media_type="application/json")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._place, suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_TO_DOWNLOAD):
                await super().__call__(scope, receive, send)
