"""The accept loop that Windows uses. tests/windows tries it under Wine."""

import asyncio
import socket

from trashcards.server.listener import keep_accepting


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hello")
        transport.close()


def test_accepting_goes_on_after_connections_fail():
    failures = [OSError(22, "The specified network name is no longer available")] * 3

    class Flaky(socket.socket):
        def accept(self):
            if failures:
                raise failures.pop()
            return super().accept()

    async def main():
        with Flaky() as listener:
            listener.bind(("127.0.0.1", 0))
            listener.listen()
            accepting = asyncio.create_task(keep_accepting(listener, Greeter))
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            assert await reader.read() == b"hello"
            writer.close()
            accepting.cancel()

    asyncio.run(main())
    assert not failures
