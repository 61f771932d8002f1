"""What the two ways of showing a game have in common."""

from collections.abc import Sequence
from typing import Final, Protocol

from trashcards.engine.actions import Action
from trashcards.engine.events import Event
from trashcards.engine.view import View

# A timed game's clock is saved this often while a person thinks.
HEARTBEAT: Final = 2.0


class Quit(BaseException):
    """The players are leaving, or the process was told to end. ``status`` is for the exit."""

    def __init__(self, status: int = 0) -> None:
        self.status = status


class Front(Protocol):
    """Shows a game and hears the players."""

    def show(self, events: Sequence[Event], view: View) -> None:
        """Tell what one action caused."""

    def warn(self, message: str) -> None:
        """Tell of something outside the game, such as a failed save."""

    def ask(self, view: View) -> Action | None:
        """A person's legal move, or ``time``. ``None`` lets the host attend to the clock."""

    def rest(self, view: View) -> Action | None:
        """Wait before a bot's move or a shuffle. The players may answer ``time``."""
