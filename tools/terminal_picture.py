"""Make docs/pictures/terminal.png by playing a seeded game in a pseudo-terminal.

Run it from the repository's root: python -m tools.terminal_picture. It needs DejaVu Sans Mono.
"""

import os
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.terminal.pty import Terminal

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "terminal.png"
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 15, 30, 25, 20
PAPER, INK = "#16181d", "#d8dbe2"
NAMED = {"red": "#ff7b72", "green": "#56d364"}


def colour(name, default):
    return default if name == "default" else NAMED.get(name, f"#{name}")


def photograph(screen):
    """An emulator's screen as an image."""
    fonts = [ImageFont.truetype(f"DejaVuSansMono{b}.ttf", FONT_SIZE) for b in ("", "-Bold")]
    size = screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, PAPER)
    draw = ImageDraw.Draw(image)
    for line in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[line][column]
            ink, paper = colour(cell.fg, INK), colour(cell.bg, PAPER)
            if cell.reverse:
                ink, paper = paper, ink
            left, top = MARGIN + column * CELL_WIDTH, MARGIN + line * CELL_HEIGHT
            right, bottom = left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1
            draw.rectangle((left, top, right, bottom), paper)
            if cell.data == "▄":  # terminals fill the half cell exactly, and the font does not
                draw.rectangle((left, top + CELL_HEIGHT // 2, right, bottom), ink)
            else:
                draw.text((left, top), cell.data, ink, fonts[cell.bold])
    return image


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        with Terminal("play", "Ada", "--seed", 12, "--pace", "instant") as terminal:
            # Stop in the middle of a chain, with a wild on the table.
            signs = ("wild ", "→", "put it on spot", "5 to go")
            while not all(sign in terminal.text for sign in signs):
                assert terminal.move(), "the game ended with no such moment"
            photograph(terminal.screen).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
