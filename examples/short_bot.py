"""A first bot. Play it with ``trashcards play --bot examples/short_bot.py:bot``."""

from trashcards import View


def bot(view: View) -> str:
    if view.phase == "draw":
        return "take" if view.top_fits else "stock"
    return view.legal[0]  # places come before discard, so this makes every swap
