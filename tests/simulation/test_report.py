"""The report, in a real browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browsers import axe_violations, launch_chromium


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


def opened(chromium, width):
    page, fetched, complaints = chromium.new_page(viewport={"width": width, "height": 800}), [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(Path("report.html").resolve().as_uri())
    assert (len(fetched), complaints) == (1, [])
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    return page


@pytest.mark.parametrize("width", [320, 1200])
def test_rule_sets_stand_side_by_side(run, chromium, width):
    name = "<img src=x> $_{a}$ & 規則.toml"
    Path(name).write_text("final_size = 6")
    flags = "--games 2000 --seed 1 --json --report report.html --rules jacks --rules kings --rules"
    status, out, _ = run(flags, name)
    assert status == 0
    page = opened(chromium, width)
    assert page.locator("figure svg").count() == 4
    assert page.locator("thead th").nth(3).inner_text() == f"C {name}"
    cells = page.locator("tr", has_text="Mean turns").locator("td").all()
    for cell, found in zip(cells, map(json.loads, out.splitlines()), strict=True):
        assert float(cell.inner_text().split()[0]) == pytest.approx(found["turns"] / 2000, abs=0.06)
    assert len({cell.bounding_box()["y"] for cell in cells}) == 1
    differing = ["wild", "jokers", "final_size", "upcard", "call_trash", "last_turns"]
    assert page.locator(".differs th").all_inner_texts() == differing
    assert axe_violations(page) == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("flags", "plots"),
    [
        ("--games 1 --players 1", ["How long to allow", "Turns"]),
        ("--games 1 --max-rounds 1 --players 8" + " --rules kings" * 6, ["Who wins"]),
        ("--games 500 --sizes 1,10 --max-rounds 1", ["Who wins"]),
    ],
)
def test_a_run_with_little_to_plot(run, chromium, flags, plots):
    assert run(f"{flags} --seed 1 --report report.html")[0] == 0
    titles = opened(chromium, 375).locator("figure h2").all_inner_texts()
    assert titles[: len(plots)] == plots
    assert "Rounds" not in titles
