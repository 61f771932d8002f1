"""The HTTP routes."""

import asyncio
from contextlib import ExitStack
from typing import Final, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from trashcards.engine.rules import Rules
from trashcards.hosting import membership, queries
from trashcards.hosting import messages as m
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.shapes import parse, read
from trashcards.hosting.wire import Json, encode
from trashcards.qr import qr_json
from trashcards.record import MAX_BYTES
from trashcards.server import workers
from trashcards.server.guard import from_this_computer
from trashcards.server.limits import Allowance
from trashcards.server.network import client_address
from trashcards.server.rooms import OpenRoom, Rooms
from trashcards.server.waiting import PackedJson, unless_gone

S = TypeVar("S")

_SECONDS_FOR_A_BODY: Final = 30


def reply(body: Json | str | bytes, status: int = 200, **headers: str) -> Response:
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    content = encode(body) if isinstance(body, dict) else body
    return Response(content, status, headers | {"cache-control": "no-store"}, "application/json")


class Api:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._network = rooms, rooms.network
        limits = self._limits = rooms.settings.limits
        self._requests = Allowance(limits.requests_per_minute, 60, "too_many_requests")
        self._new_tables = Allowance(limits.new_tables_per_hour, 3600, "too_many_new_tables")
        self._wrong_codes = Allowance(limits.wrong_codes_per_hour, 3600, "too_many_wrong_codes")
        # Apart, so that an estimate never waits behind a review, nor an invitation behind either.
        self._reviews = workers.WorkQueue(limits.waiting_reviews)
        self._estimates = workers.WorkQueue(limits.waiting_reviews)
        self._qr_codes = workers.WorkQueue(limits.waiting_reviews)

    def routes(self) -> list[Route]:
        posts = (self.preview, self.estimate, self.tables, self.lookup, self.join, self.claim)
        return [
            Route("/healthz", self.health),
            Route("/api/v1/info", self.info),
            Route("/api/v1/tables/{table}", self.table),
            Route("/api/v1/tables/{table}", self.leave, methods=["DELETE"]),
            Route("/api/v1/tables/{table}/record", self.record),
            *(
                Route(f"/api/v1/{post.__name__}", post, methods=["POST"])
                for post in (*posts, self.trucks, self.recall, self.review, self.qr, self.lan)
            ),
        ]

    def forget_idle(self) -> None:
        for allowance in (self._requests, self._new_tables, self._wrong_codes):
            allowance.forget_idle()

    def close(self) -> None:
        for queue in (self._reviews, self._estimates, self._qr_codes):
            queue.close()

    async def health(self, request: Request) -> Response:
        return reply({"ok": True})

    async def info(self, request: Request) -> Response:
        share_url, may_open = self._network.share_url, self._may_open_lan(request)
        others = self._network.other_addresses if may_open else []
        return reply(
            queries.info()
            | {
                "share_url": share_url,
                "can_open_lan": not share_url and may_open,
                "other_addresses": [other._asdict() for other in others],
                "keep_days": self._limits.keep_days,
            }
        )

    async def lan(self, request: Request) -> Response:
        if not self._may_open_lan(request):
            raise Refusal("server_only")
        self._network.open_lan(request.query_params.get("address"))
        for opened in self._rooms.in_memory.values():
            opened.room.show_table()
        return await self.info(request)

    async def preview(self, request: Request) -> Response:
        return reply(queries.preview(*await self._setup(request)))

    async def estimate(self, request: Request) -> Response:
        setup = await self._setup(request)
        with self._estimates.place():
            return reply(await unless_gone(request, self._estimates.run(queries.estimate, *setup)))

    async def trucks(self, request: Request) -> Response:
        setup = await self._setup(request)
        with self._estimates.place():
            return reply(await unless_gone(request, self._estimates.run(queries.trucks, *setup)))

    async def tables(self, request: Request) -> Response:
        body = await self._read(request, m.NewTable)
        self._new_tables.spend(client_address(request.scope))
        return reply(await self._rooms.create(body))

    async def lookup(self, request: Request) -> Response:
        opened = await self._with_code(request, await self._read(request, m.Lookup))
        return reply(queries.lookup(opened.room))

    async def join(self, request: Request) -> Response:
        body = await self._read(request, m.Join)
        opened = await self._with_code(request, body)
        return reply(await opened.request(lambda room: membership.join(room, body)))

    async def claim(self, request: Request) -> Response:
        body = await self._read(request, m.Claim)
        opened = await self._rooms.get(body.table)
        return reply(await opened.request(lambda room: membership.claim(room, body)))

    async def recall(self, request: Request) -> Response:
        return reply(queries.recall(await self._read(request, m.Recall)))

    async def table(self, request: Request) -> Response:
        table_id, token = self._place(request)
        return reply(queries.table((await self._rooms.get(table_id)).room, token))

    async def leave(self, request: Request) -> Response:
        keep_others = request.query_params.get("keep") == "others"
        return reply(await self._rooms.leave(*self._place(request), keep_others=keep_others))

    async def record(self, request: Request) -> Response:
        table_id, token = self._place(request)
        record = queries.record((await self._rooms.get(table_id)).room, token)
        return reply(record, content_disposition='attachment; filename="trash-game.json"')

    async def review(self, request: Request) -> Response:
        with ExitStack() as held:
            held.enter_context(self._reviews.place())
            file = await self._body(request, MAX_BYTES)
            packed = await unless_gone(request, self._reviews.run(workers.packed_review, file))
            return PackedJson(request, packed, held.pop_all())

    async def qr(self, request: Request) -> Response:
        # A long text takes a fifth of a second, which the tables must not wait for.
        text = (await self._read(request, m.QrText)).text
        with self._qr_codes.place():
            return reply(await unless_gone(request, self._qr_codes.run(qr_json, text)))

    def _may_open_lan(self, request: Request) -> bool:
        return not self._network.public_url and from_this_computer(request.scope)

    async def _body(self, request: Request, limit: int) -> bytes:
        self._requests.spend(client_address(request.scope))
        body = bytearray()
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_BODY):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise Refusal("too_many_bytes", most=limit)
        except TimeoutError:
            raise Refusal("slow_request") from None
        return bytes(body)

    async def _read(self, request: Request, shape: type[S]) -> S:
        return read(shape, parse(await self._body(request, self._limits.message_bytes)))

    async def _setup(self, request: Request) -> tuple[Rules, tuple[int, ...]]:
        return queries.read_setup(await self._read(request, m.Setup))

    def _place(self, request: Request) -> tuple[str, str]:
        """The table's id and the bearer token."""
        self._requests.spend(client_address(request.scope))
        token = request.headers.get("authorization", "").partition(" ")[2].strip()
        return request.path_params["table"], token

    async def _with_code(self, request: Request, body: m.Lookup) -> OpenRoom:
        # Paid in advance, so that guesses sent all at once are counted too.
        address = client_address(request.scope)
        self._wrong_codes.spend(address)
        opened = await self._rooms.with_code(body.code)
        self._wrong_codes.refund(address)
        return opened
