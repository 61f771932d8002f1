"""The floor for load.py: bare uvicorn, which answers one message with one to each of two sockets.

The answer is a real move's, from the middle of a round, with only its step changed.
"""

import json
import socket
from collections import Counter, defaultdict

import uvicorn
from starlette.types import Receive, Scope, Send

from trashcards import Game, steady
from trashcards.hosting.wire import encode, event_json, view_json

game = Game(seed=1)
for _ in range(20):
    events = game.apply(steady(game.view()))
MOVE = encode(
    {"type": "move", "events": list(map(event_json, events)), "view": view_json(game.view())}
)

tables: dict[str, list[Send]] = defaultdict(list)
steps: Counter[str] = Counter()


async def relay(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.accept"})
    table = json.loads((await receive())["text"])["table"]
    tables[table].append(send)
    await send({"type": "websocket.send", "text": '{"type":"table"}'})
    while (await receive())["type"] == "websocket.receive":
        steps[table] += 1
        text = f'{MOVE[:-1]},"step":{steps[table]}}}'
        for each in tables[table]:
            await each({"type": "websocket.send", "text": text})


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(
        relay,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        lifespan="off",
        log_level="error",
    )
    uvicorn.Server(config).run([listener])
