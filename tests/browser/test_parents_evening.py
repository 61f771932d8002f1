"""A page for each child, and a class seen through its tablets' backups."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import csv
import io
import json
from datetime import date, timedelta

import pypdfium2
from playwright.sync_api import expect

from tests.browser.shell_steps import FIXTURES, press, saved_rows
from tests.support.browsers import axe_violations

DAYS = [date(2026, 9, 8) + timedelta(weeks=week) for week in range(40) if week % 7 != 6]


def backup_file(tablet, numbers=range(1, 21)):
    """A tablet's year, with an unnamed owl and a named fox."""
    backup = json.loads((FIXTURES / "backup-1.json").read_text("utf-8"))
    (model, *_), ids = backup["children"].values(), [f"{tablet:015x}{end}" for end in "ab"]
    looks = [{"name": "", "picture": "owl"}, {"name": f"Kid{tablet:02}", "picture": "fox"}]
    backup |= {
        "tablet": f"Tablet {tablet}",
        "children": {key: model | look for key, look in zip(ids, looks, strict=True)},
        "counts": {
            f"{key}/{day}": {
                "source": {"games": 1}
                | {f"{n} blank first": 1 + i // 9 for n in numbers}
                | {f"{n} blank later": 2 - i // 18 for n in numbers}
            }
            for key in ids
            for i, day in enumerate(DAYS)
        },
    }
    return as_file(f"{tablet}.json", json.dumps(backup))


def as_file(name, text):
    return {"name": name, "mimeType": "application/json", "buffer": text.encode()}


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.suggested_filename, download.value.path().read_text("utf-8-sig")


def test_twelve_backups_give_a_class_a_spreadsheet_and_a_page_for_each_child(server, page):
    page.goto(server.url + "#/counts")
    page.get_by_text("The whole class").click()
    before = saved_rows(page)
    files = [*map(backup_file, range(1, 13)), backup_file(3), as_file("notes.txt", "milk")]
    page.get_by_label("Open the tablets’ backups").set_input_files(files)
    expect(page.get_by_role("alert")).to_contain_text("notes.txt · That file is not a backup")
    expect(page.get_by_text("Backups open: 12")).to_be_visible()
    owls = page.locator(".class-list tr", has_text="Owl")
    expect(owls.locator("td:first-of-type")).to_have_text([f"Tablet {n}" for n in range(1, 13)])
    child = page.locator(".child", has_text="Kid03")
    expect(child).to_contain_text("35 games finished")
    expect(child.locator(".year g")).to_have_count(40)
    seven = child.locator("tbody").first.locator("tr").nth(6)
    expect(seven.locator("td")).to_have_text(["4 of 12", "16 of 20", "86 of 139"])

    rows = list(csv.DictReader(io.StringIO(downloaded(page, "Download as CSV")[1])))
    assert len(rows) == 24 * len(DAYS) * 21
    assert len({(row["child"], row["tablet"]) for row in rows}) == 24
    for paper in ("Letter", "A4"):
        sheets = pypdfium2.PdfDocument(page.pdf(format=paper))
        texts = [sheet.get_textpage().get_text_range() for sheet in sheets]
        assert [text.count("Kid") + text.count("Owl") for text in texts] == [1] * 24
        assert all("First weeks" in text and "not a test" in text for text in texts)
    assert saved_rows(page) == before
    press(page, "Close the files")
    expect(page.locator(".child")).to_have_count(0)


def test_a_tablets_label_goes_into_its_backup(server, page):
    page.goto(server.url + "#/counts")
    page.get_by_text("The whole class").click()
    page.get_by_label("Label for this tablet").fill("Red / 2")
    name, text = downloaded(page, "Save a backup")
    assert name.endswith(".Red-2.backup.json")
    assert json.loads(text)["tablet"] == "Red / 2"
    page.get_by_label("Open the tablets’ backups").set_input_files(backup_file(1, [7]))
    expect(page.locator(".child")).to_have_count(2)
    assert axe_violations(page) == []


def test_a_german_spreadsheet_gets_semicolons_and_decimal_commas(server, new_device):
    page = new_device(locale="de-DE")
    page.goto(server.url + "#/counts")
    page.locator("[type=file]").set_input_files(backup_file(1, [-0.5]))
    expect(page.locator(".child")).to_have_count(2)
    for button, mark, number in (("Semikolon", ";", "-0,5"), ("Als CSV", ",", "-0.5")):
        name = page.get_by_role("button", name=button).inner_text()
        head, _, row, *_ = csv.reader(io.StringIO(downloaded(page, name)[1]), delimiter=mark)
        assert " ".join(head) == (
            "child picture date games number number_on_spot first_try more_tries sum tablet"
        )
        assert row == ["Eule", "owl", "2026-09-08", "", number, "no", "1", "2", "", "Tablet 1"]
