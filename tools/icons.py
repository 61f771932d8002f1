"""Draws the PNG icons from web/icon.svg. Run from the checkout: python -m tools.icons"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.browsers import launch_chromium

WEB = Path(__file__).parents[1] / "src" / "trashcards" / "web"


def main() -> None:
    rounded = (WEB / "icon.svg").read_text()
    # iOS and Android cut their own shapes, and Android may keep only the middle 80% as a circle.
    square = rounded.replace(
        'width="64" height="64" rx="14"', 'x="-9" y="-9" width="82" height="82"'
    )
    maskable = square.replace('viewBox="0 0 64 64"', 'viewBox="-6 -6 76 76"')
    icons = {
        "180": (square, 180),
        "192": (rounded, 192),
        "512": (rounded, 512),
        "maskable": (maskable, 512),
    }
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        for name, (drawing, size) in icons.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(
                f"<style>body {{ margin: 0 }} svg {{ display: block }}</style>{drawing}"
            )
            page.screenshot(path=WEB / f"icon-{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
