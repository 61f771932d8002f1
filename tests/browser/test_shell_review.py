"""Looking back over a game."""

# The page writes curly apostrophes.
# ruff: noqa: RUF001

import json
import re

from playwright.sync_api import expect

from tests.browser.playing import ADA, BEN, Remote, sit, state_of, table_at
from tests.browser.playing import play_game as play_to_the_end
from tests.browser.shell_steps import FIXTURES, QUICK, heading, press, row_of
from tests.odds.test_review import played, stopped_in_round
from trashcards import Record, Rules
from trashcards.engine.events import GameEnded

RECORDS = FIXTURES / "records"
SLOW = {"timeout": 90_000}


def open_record(page, server, name, data):
    page.goto(server.url + "#/")
    press(page, "More", "Finished games", "Review a downloaded game")
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    page.get_by_label("Choose a file").set_input_files(file)


def test_a_finished_game_is_reviewed_and_its_download_opens_the_same(server, new_device):
    page = new_device(**QUICK)

    def last_move(_, events):
        return any(isinstance(event, GameEnded) for event in events)

    member, _ = table_at(server, last_move, [ADA, BEN], max_rounds=1)
    sit(page, server, member)
    play_to_the_end(page)
    press(page, "Menu", "Was it luck?")
    expect(page.locator(".outcome")).to_be_visible(**SLOW)
    with page.expect_download() as download:
        press(page, "Download this game")
    data = download.value.path().read_bytes()
    winner = Record.loads(data).replay().winners[0]
    expect(page.locator(".outcome")).to_contain_text(f"{['Ada', 'Ben'][winner]} won.", **SLOW)
    from_the_table = page.locator(".columns").inner_text()
    press(page, "Back")
    expect(page.locator(".ending")).to_be_visible()

    open_record(page, server, download.value.suggested_filename, data)
    heading(page, "Lucky draws")
    assert page.locator(".columns").inner_text() == from_the_table


def test_an_unnamed_player_is_reviewed_in_this_devices_language(server, page):
    fuchs = {"name": "Fuchs", "nameless": True, "picture": "fox"}
    host, _ = table_at(server, lambda view, _: view.phase == "over", [fuchs, BEN], start_size=1)
    sit(page, server, host)
    expect(page.locator(".reward")).to_have_count(2)
    press(page, "Menu", "Was it luck?")
    expect(page.locator(".luck .caption")).to_contain_text(["Fox", "Ben"], **SLOW)


def test_a_host_who_reads_the_review_stays_at_the_table_and_hears_of_a_rematch(server, page):
    host, _ = table_at(server, lambda view, _: view.phase == "over", start_size=1)
    sit(page, server, host)
    with page.expect_websocket() as opened:
        press(page, "Menu", "Was it luck?")
    expect(page.locator(".outcome")).to_be_visible(**SLOW)
    assert not opened.value.is_closed()
    assert state_of(server, host)["table"]["members"][0]["online"]
    with Remote(server, host) as remote:
        remote.send("rematch", at=remote.step)
    press(page, "Back to the table")
    expect(page.locator(".game")).to_have_attribute("data-phase", "draw")


def test_the_review_shows_the_servers_figures_and_steps_through(server, page):
    record = json.loads((RECORDS / "kings-fill-six.json").read_text())
    record["players"][1]["name"] = name = "<b>Bo</b>"
    review = server.post("review", **record)
    open_record(page, server, "game.json", json.dumps(record).encode())
    luck, chain = review["luck"][1], review["longest_chain"][1]
    expect(row_of(page, name).first).to_contain_text(
        f"{luck['lucky']} of {luck['draws']} cards fittedUsually about {luck['expected']:.0f} would"
    )
    expect(row_of(page, name).last).to_contain_text(f"{chain['cards']} cards in one turn")

    page.get_by_text("Show the numbers").click()
    chances = [f"{chance:.0%}" for row in review["chances"] for chance in row]
    expect(page.get_by_role("cell")).to_have_text(chances)
    assert page.locator(".graph circle").count() == len(chances)

    story, slider = page.locator(".replay-story"), page.get_by_role("slider")
    expect(story).to_contain_text("Round 1 is dealt. The trash can shows")
    press(page, "Next round")
    expect(story).to_contain_text("Round 2 is dealt. The trash can shows")
    press(page, "Previous move")
    expect(slider).to_have_attribute("aria-valuetext", page.get_by_text("Round 1 · ").inner_text())
    slider.press("End")
    expect(story).to_contain_text(" wins!")

    page.clock.install()
    press(page, f"Watch {name}’s longest chain")
    page.clock.run_for(60_000)
    expect(slider).to_have_value(str(chain["step"] + chain["cards"] + 1))
    expect(story).to_contain_text(f"{name} threw away")


def test_records_of_every_kind_can_be_stepped_through(server, page):
    for name in ("solitaire-numbers-only", "saved-at-a-swap", "stalemate", "timed-shared-win"):
        open_record(page, server, name, (RECORDS / f"{name}.json").read_bytes())
        expect(page.locator(".outcome")).to_be_visible(**SLOW)
        stories = page.get_by_role("slider").evaluate(
            """(slider) => Array.from({length: Number(slider.max) + 1}, (_, step) => {
                slider.value = step;
                slider.dispatchEvent(new Event("input"));
                return document.querySelector(".replay-story").textContent;
            })"""
        )
        assert all(stories), name
        shown = " ".join([*stories, page.locator("main").inner_html()])
        assert not re.search("undefined|NaN", shown), name


def test_luck_is_put_in_plain_words(server, page):
    data = (RECORDS / "saved-at-a-swap.json").read_bytes()
    review = server.request("api/v1/review", data)[1]
    first, second = (player["name"] for player in review["players"])
    page.route("**/api/v1/review", lambda route: route.fulfill(json=review))
    review["method"] = "simulated"
    for lucky, verdict, summary in (
        ((20, 21), "About the usual luck", "about evenly"),
        ((23, 20), "A little lucky", f"kindest to {first}"),
        ((17, 21), "A little unlucky", f"hardest on {first}"),
        ((14, 28), "really unkind", f"kindest to {second}"),
    ):
        review["luck"] = [{"draws": 40, "lucky": n, "expected": 20, "spread": 3} for n in lucky]
        open_record(page, server, "game.json", data)
        expect(row_of(page, first).first).to_contain_text(verdict)
        expect(page.locator(".outcome")).to_contain_text(summary)
    heading(page, "Estimated chance to win")


def show_review(page, server, record):
    open_record(page, server, "game.json", record.dumps().encode())
    expect(page.locator(".outcome")).to_be_visible(**SLOW)
    return page.locator("main").inner_text()


def test_chances_say_what_they_leave_out_and_why_they_pass_100(server, page):
    timed = stopped_in_round(2, Rules(start_size=5, minutes=5), (3, 5))
    shown = show_review(page, server, timed)
    for words in (
        "This timed game stopped after 2 rounds.",
        "Player 1 started 2 rounds ahead.",
        "Estimated chance to win",
        "There was time for 2 rounds",
        "can add up to more than 100%",
    ):
        assert words in shown
    assert "exactly" not in shown
    page.get_by_text("Show the numbers").click()
    expect(page.get_by_role("cell").first).to_have_text("Over 99%")

    shown = show_review(page, server, played(Rules(start_size=2, minutes=30), 2))
    assert "The clock is left out" in shown
    assert "exactly" not in shown
    shown = show_review(page, server, played(Rules(start_size=2), 2))
    assert "Worked out exactly" in shown
    assert not re.search("clock|head start|ahead|add up|stopped", shown)


def test_a_solitaire_that_was_stopped_does_not_read_as_finished(server, page):
    shown = show_review(page, server, stopped_in_round(1, Rules(start_size=3), (3,)))
    assert re.search(r"stopped early, after 1 round. .* turns?, and had not finished", shown)
    page.get_by_role("slider").press("End")
    expect(page.locator(".replay-story")).to_contain_text("The game stops here.")
    shown = show_review(page, server, played(Rules(start_size=3, max_rounds=2), 1))
    assert "The game was set to 2 rounds." in shown


def test_a_file_that_is_no_record_says_why_and_another_can_be_tried(server, page):
    open_record(page, server, "photo.png", b"\x89PNG\r\n\x1a\n\x00\xff")
    said = "That file isn’t a saved game of Trash"
    expect(page.get_by_role("alert")).to_contain_text(said, **SLOW)
    unplayed = {"format": "trashcards-record", "version": 1, "players": [ADA], "actions": []}
    file = {"name": "new.json", "mimeType": "", "buffer": json.dumps(unplayed).encode()}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.get_by_text("nothing to look back on")).to_be_visible()
