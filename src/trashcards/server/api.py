"""The HTTP routes."""

import asyncio
import gzip
from dataclasses import replace
from typing import Final, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from trashcards import __version__
from trashcards.engine.errors import RecordError
from trashcards.engine.options import OPTIONS
from trashcards.engine.rules import PRESETS, SHORT_GAMES, Rules
from trashcards.record import MAX_BYTES, Record
from trashcards.server import membership, workers
from trashcards.server import messages as m
from trashcards.server.guard import from_this_computer
from trashcards.server.limits import Allowance
from trashcards.server.network import client_address
from trashcards.server.qr import qr_json
from trashcards.server.refusal import Refusal
from trashcards.server.room import Room
from trashcards.server.rooms import Rooms
from trashcards.server.seating import sizes_for
from trashcards.server.wire import PROTOCOL, Json, encode, rules_json, status_of

S = TypeVar("S", bound=m.Shape)

_SECONDS_FOR_A_BODY: Final = 30
_KEPT: Final = {"picture", "bot"}
_OPTION_KEYS: Final = ("kind", "low", "high", "optional", "choices")


def reply(body: Json | str | bytes, status: int = 200, **headers: str) -> Response:
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    content = encode(body) if isinstance(body, dict) else body
    return Response(content, status, headers | {"cache-control": "no-store"}, "application/json")


class Api:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._network = rooms, rooms.services.network
        limits = self._limits = rooms.services.settings.limits
        self._requests = Allowance(limits.requests_per_minute, 60, "requests")
        self._new_tables = Allowance(limits.new_tables_per_hour, 3600, "new tables")
        self._wrong_codes = Allowance(limits.wrong_codes_per_hour, 3600, "wrong codes")
        # Apart, so that setting up a game never waits behind a review.
        self._estimator = workers.Worker(limits.waiting_reviews)
        self._reviewer = workers.Worker(limits.waiting_reviews)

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
                for post in (*posts, self.review, self.qr, self.lan)
            ),
        ]

    def forget_idle(self) -> None:
        for allowance in (self._requests, self._new_tables, self._wrong_codes):
            allowance.forget_idle()

    def close(self) -> None:
        self._estimator.close()
        self._reviewer.close()

    async def health(self, request: Request) -> Response:
        return reply({"ok": True})

    async def info(self, request: Request) -> Response:
        share_url = self._network.share_url
        return reply(
            {
                "version": __version__,
                "protocol": PROTOCOL,
                "share_url": share_url,
                "can_open_lan": not share_url and self._may_open_lan(request),
                "presets": {name: Rules.preset(name).to_dict() for name in PRESETS},
                "options": {
                    name: {key: getattr(option, key) for key in _OPTION_KEYS}
                    for name, option in OPTIONS.items()
                },
                "short_games": SHORT_GAMES,
                "keep_days": self._limits.keep_days,
            }
        )

    async def lan(self, request: Request) -> Response:
        if not self._may_open_lan(request):
            raise Refusal("forbidden", "That can only be done on the server's own computer.")
        self._network.open_lan()
        for room in self._rooms.in_memory.values():
            room.show_table()
        return await self.info(request)

    async def preview(self, request: Request) -> Response:
        rules, sizes = await self._setup(request)
        return reply(rules_json(rules, sizes) | {"sizes": sizes})

    async def estimate(self, request: Request) -> Response:
        setup = await self._setup(request)
        with self._estimator.place_in_queue():
            return reply(await self._estimator.run(workers.estimate, *setup))

    async def tables(self, request: Request) -> Response:
        body = await self._read(request, m.NewTable)
        self._new_tables.spend(client_address(request.scope))
        return reply(await membership.create(self._rooms, body))

    async def lookup(self, request: Request) -> Response:
        room = await self._with_code(request, await self._read(request, m.Lookup))
        seating = room.seating
        membership.need_unlocked(seating)
        return reply(
            {
                "table": room.id,
                "status": status_of(seating),
                "host": seating.labels()[1][seating.host],
                "free": seating.free_seats(),
            }
        )

    async def join(self, request: Request) -> Response:
        body = await self._read(request, m.Join)
        return reply(await membership.join(await self._with_code(request, body), body))

    async def claim(self, request: Request) -> Response:
        body = await self._read(request, m.Claim)
        return reply(await membership.claim(await self._rooms.get(body.table), body))

    async def table(self, request: Request) -> Response:
        room, token = await self._room(request)
        return reply({"you": room.seating.member_with(token)} | room.snapshot())

    async def leave(self, request: Request) -> Response:
        await membership.leave(self._rooms, *await self._room(request))
        return reply({"ok": True})

    async def record(self, request: Request) -> Response:
        room, token = await self._room(request)
        room.seating.member_with(token)
        disposition = 'attachment; filename="trash-game.json"'
        return reply(_finished_rounds(room).dumps(), content_disposition=disposition)

    async def review(self, request: Request) -> Response:
        try:
            with self._reviewer.place_in_queue():
                file = await self._body(request, MAX_BYTES)
                packed = await self._reviewer.run(workers.packed_review, file)
        except RecordError as error:
            raise Refusal("bad_record", str(error)) from None
        if "gzip" in request.headers.get("accept-encoding", ""):
            return reply(packed, content_encoding="gzip")
        return reply(await asyncio.to_thread(gzip.decompress, packed))

    async def qr(self, request: Request) -> Response:
        # A long text takes a fifth of a second, which the tables must not wait for.
        text = (await self._read(request, m.QrText)).text
        with self._estimator.place_in_queue():
            if drawing := await self._estimator.run(qr_json, text):
                return reply(drawing)
        raise Refusal("too_big", "That is too long for a QR code.")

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
                        raise Refusal("too_big", f"This may be at most {limit:,} bytes long.")
        except TimeoutError:
            raise Refusal("bad_message", "The request did not arrive in time.") from None
        return bytes(body)

    async def _read(self, request: Request, shape: type[S]) -> S:
        return shape.model_validate_json(await self._body(request, self._limits.message_bytes))

    async def _setup(self, request: Request) -> tuple[Rules, tuple[int, ...]]:
        setup = await self._read(request, m.Setup)
        rules = Rules.from_dict(setup.rules)
        return rules, sizes_for(rules, [seat.ahead for seat in setup.seats])

    async def _room(self, request: Request) -> tuple[Room, str]:
        self._requests.spend(client_address(request.scope))
        token = request.headers.get("authorization", "").partition(" ")[2].strip()
        return await self._rooms.get(request.path_params["table"]), token

    async def _with_code(self, request: Request, body: m.Lookup) -> Room:
        # Paid in advance, so that guesses sent all at once are counted too.
        address = client_address(request.scope)
        self._wrong_codes.spend(address)
        room = await self._rooms.with_code(body.code)
        self._wrong_codes.refund(address)
        return room


def _finished_rounds(room: Room) -> Record:
    """The latest game without the round under way, whose shuffle would give the cards away."""
    if room.table is None:
        raise Refusal("not_now", "The game has not started.")
    game = room.table.game
    record = Record.from_game(game, room.seating.labels()[0])
    actions = record.actions
    if game.view().phase not in ("deal", "over"):
        every_card = len(game.rules.cards(len(game.sizes)))
        deal = max(i for i, action in enumerate(actions) if len(action.cards) == every_card)
        actions = actions[:deal]
    players = tuple(
        replace(player, extra={k: v for k, v in seat.model_dump(include=_KEPT).items() if v})
        for player, seat in zip(record.players, room.seating.seats, strict=True)
    )
    return replace(record, players=players, actions=actions)
