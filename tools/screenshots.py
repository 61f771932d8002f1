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


SHOTS = {
    "table-phone": (PHONE, mid_round, [ADA, BEN], {}),
    "table-desktop": (DESKTOP, mid_round, PEOPLE[:3], {}),
    "ladder": (PHONE, lambda view, _: view.phase == "deal" and view.rounds == 9, PEOPLE[:3], {}),
    "ending": (PHONE, lambda view, _: view.phase == "over", PEOPLE[:3], {"max_rounds": 1}),
}


def main():
    PICTURES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Server(folder, "--limit=messages_per_second=100000") as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        for name, ((width, height), position, seats, rules) in SHOTS.items():
            size = {"width": width, "height": height}
            page = browser.new_page(viewport=size, device_scale_factor=1.5 if width < 500 else 1)
            sit(page, server, table_at(server, position, seats, **rules)[0])
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(256, kmeans=3).save(PICTURES / f"{name}.png", optimize=True)
            page.close()


if __name__ == "__main__":
    main()
