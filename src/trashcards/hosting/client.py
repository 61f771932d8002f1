"""One connection to a table, as the core sees it."""

from collections.abc import Sequence

from trashcards.hosting.bucket import Bucket
from trashcards.hosting.messages import MessageId
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.wire import Json, encode


class Client:
    """A shell supplies ``send`` and ``close``. Neither may wait, raise or call back the room."""

    member = 0
    holding = False
    is_page = False
    """A page in a browser, which can show only the kinds of game that it was written for."""
    knows: Sequence[str] = ()
    reactions: Bucket | None = None

    def send(self, text: str) -> None:
        raise NotImplementedError

    def close(self, code: int) -> None:
        raise NotImplementedError

    def reply(self, message_id: MessageId, reply: Json) -> None:
        """Answer a message. One with no id hears only of a refusal."""
        if message_id is not None:
            self.send(encode(reply | {"id": message_id}))
        elif reply["type"] == "refused":
            self.send(encode(reply))

    def turn_away(self, refusal: Refusal) -> None:
        """Say why, and close."""
        self.send(encode(refusal.message))
        self.close(refusal.close_code)
