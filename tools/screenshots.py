"""Remake the pictures in docs/pictures/, from seeded games on a real server.

Run it from the repository's root, where the tests run: python -m tools.screenshots
"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.playing import ADA, BEN, PEOPLE, holds_a_number, sit, table_at
from tests.support.browsers import launch_chromium
from tests.support.server import Server

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
PHONE, DESKTOP = (390, 800), (1280, 800)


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


def after_nine_rounds(view, _):
    return view.phase == "deal" and view.rounds == 9


def over(view, _):
    return view.phase == "over"


def first_page(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Play on a phone or tablet").wait_for()


def review(page, server):
    sit(page, server, table_at(server, over, [ADA, BEN], final_size=6)[0])
    page.get_by_role("button", name="Was it luck?").click()
    page.get_by_role("button", name="Next round").click()
    page.get_by_role("heading", level=1).click()


def table(position, seats, **rules):
    return lambda page, server: sit(page, server, table_at(server, position, seats, **rules)[0])


SHOTS = {
    "home-phone": (PHONE, first_page),
    "table-phone": (PHONE, table(mid_round, [ADA, BEN])),
    "table-desktop": (DESKTOP, table(mid_round, PEOPLE[:3])),
    "ladder": (PHONE, table(after_nine_rounds, PEOPLE[:3])),
    "ending": (PHONE, table(over, PEOPLE[:3], max_rounds=1)),
    "review": ((1100, 1000), review),
}


def main():
    PICTURES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(folder, "--limit=messages_per_second=100000") as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for name, ((width, height), arrive) in SHOTS.items():
            size = {"width": width, "height": height}
            page = browser.new_page(viewport=size, device_scale_factor=1.5 if width < 500 else 1)
            arrive(page, server)
            page.wait_for_timeout(1500)  # for things to glide into place
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(256, kmeans=3).save(PICTURES / f"{name}.png", optimize=True)
            page.close()


if __name__ == "__main__":
    main()
