"""Remake the pictures in docs/pictures/, from seeded games on a real server.

Run it from the repository's root, where the tests run: python -m tools.screenshots
"""

import io
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.playing import (
    ADA,
    BEN,
    FINDERS,
    PEOPLE,
    PIP,
    holds_a_number,
    is_over,
    sit,
    table_at,
)
from tests.browser.shell_steps import press, store
from tests.support.browsers import launch_chromium
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
PHONE, DESKTOP = (390, 800), (1280, 800)
FLAGS = ("--limit=messages_per_second=100000", "--public-url=https://trash.example/")


def mid_round(view, events):
    """The first player has a number to place, and a wild among some face-up cards."""
    face_up = [card for card in view.layout if card]
    wild = any(map(view.rules.is_wild, face_up))
    return (
        view.seat == view.rounds == 0
        and view.top
        and wild
        and len(face_up) == 4
        and holds_a_number(view, events)
    )


def between_the_ends(view, events):
    """The labels of the first and last spots show, with four cards face up between them."""
    four = sum(map(bool, view.layout)) == 4
    return view.seat == 0 and four and not any(view.layout[::9]) and holds_a_number(view, events)


def after_nine_rounds(view, _):
    return view.phase == "deal" and view.rounds == 9


def a_gift(view, _):
    return view.choice == "give" and view.seat == 0 and view.hand.number and view.top


def a_ride(view, _):
    return view.phase == "over" and sum(layout.count(None) for layout in view.layouts) == 2


def first_page(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Play on a phone or tablet").wait_for()


def review(page, server):
    sit(page, server, table_at(server, is_over, [ADA, BEN], final_size=6)[0])
    press(page, "Menu", "Was it luck?")
    page.get_by_role("button", name="Next round").click()
    page.get_by_role("heading", level=1).click()


def table(position, seats, prefs=(), **rules):
    """The table as a child who has had the coach's lessons sees it."""

    def arrive(page, server):
        sit(page, server, table_at(server, position, seats, **rules)[0], **dict(prefs))
        page.locator(".mime").first.evaluate("(layer) => layer.remove()")

    return arrive


def printed_set(page, server):
    """A mat, the first page of cards and the rules, side by side."""
    sections = {"setup": {"seats": [ADA, PIP]}, "prefs": {"faces": "frames", "labels": "ends"}}
    store(page, server.url, {f"trashcards.1.{k}": json.dumps(v) for k, v in sections.items()})
    page.goto(server.url + "#/print")
    page.locator(".qr path").wait_for()
    pages = pypdfium2.PdfDocument(page.pdf(format="A4"))
    mat, *upright = (pages[n].render(scale=0.8).to_pil() for n in (0, 2, len(pages) - 1))
    sheets = [mat.rotate(-90, expand=True), *upright]
    size = (sum(sheet.width + 16 for sheet in sheets) + 16, upright[0].height + 32)
    picture, left = Image.new("RGB", size, "#0d6e63"), 16
    for sheet in sheets:
        picture.paste(sheet, (left, (size[1] - sheet.height) // 2))
        left += sheet.width + 16
    return picture


SHOTS = {
    "home-phone": (PHONE, first_page),
    "table-phone": (PHONE, table(mid_round, [ADA, BEN])),
    "table-desktop": (DESKTOP, table(mid_round, PEOPLE[:3])),
    "ladder": (PHONE, table(after_nine_rounds, PEOPLE[:3])),
    "ending": (PHONE, table(is_over, PEOPLE[:3], max_rounds=1)),
    "together": (PHONE, table(a_gift, [ADA, BEN], together=True, truck=10)),
    "ride": (PHONE, table(a_ride, [ADA, BEN], together=True, truck=10)),
    "stealing": (PHONE, table(lambda view, _: view.choice == "steal", [ADA, BEN], steal="K")),
    "counting": (PHONE, table(between_the_ends, FINDERS, {"faces": "frames", "labels": "ends"})),
    "printed-set": (DESKTOP, printed_set),
    "review": ((1100, 1000), review),
}


def main():
    PICTURES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(folder, *FLAGS) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for name, ((width, height), arrive) in SHOTS.items():
            size = {"width": width, "height": height}
            page = browser.new_page(viewport=size, device_scale_factor=1.5 if width < 500 else 1)
            if not (picture := arrive(page, server)):
                page.wait_for_timeout(2500)  # for things to glide into place
                picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(256, kmeans=3).save(PICTURES / f"{name}.png", optimize=True)
            page.close()


if __name__ == "__main__":
    main()
