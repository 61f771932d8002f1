"""What a room proposes, and its shell stores."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trashcards.engine.events import Event
from trashcards.hosting.client import Client
from trashcards.hosting.messages import MessageId
from trashcards.hosting.seating import Seating
from trashcards.hosting.table import Table
from trashcards.hosting.wire import Json


class Entry(NamedTuple):
    """A line of the log: an action, or ``game`` and that game's rules and sizes in JSON."""

    table_id: str
    step: int
    text: str
    seconds: float


class Row(NamedTuple):
    """Who is at a table. Names and tokens' hashes are only here, so that they can be erased."""

    table_id: str
    code: str | None
    seating: str
    seconds: float


@dataclass(slots=True)
class Change:
    """Store ``row`` and ``entry``, all or nothing; then call the room's ``commit`` or ``abort``.

    Either may be ``None``. With ``deletes``, delete the table's row and log instead.
    """

    row: Row | None = None
    entry: Entry | None = None
    deletes: bool = False
    erases: bool = False
    """A name goes, so the store's old copies of the row must go too."""
    answer: Json | None = None
    """For the request's HTTP answer, or its ``ok``."""

    # The rest is the room's own.
    seating: Seating | None = None
    table: Table | None = None
    events: Sequence[Event] | None = None
    asker: Client | None = None
    message_id: MessageId = None
