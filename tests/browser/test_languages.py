"""Each device in its own language."""

import re
from functools import partial
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.listening import coached, listen, said
from tests.browser.playing import (
    ADA,
    BEN,
    Remote,
    control,
    holds_a_number,
    join,
    moved_on,
    new_table,
    settled,
    sit,
    state_of,
    table_at,
)
from tests.browser.shell_steps import QUICK, named_server, press
from tests.browser.shell_tour import MISFITS, SMALLEST, Guide, tour
from tests.support.browsers import launch_chromium
from trashcards.words.catalogue import Catalogue, languages

EVERY_TEXT = """() => [document.title, document.body.innerText,
    ...[...document.querySelectorAll("*")].flatMap((each) =>
        ["aria-label", "aria-description", "title", "placeholder"].map((name) =>
            each.getAttribute(name) ?? ""))].join(" ")"""
# The tour's players, the server's address, and the languages in the picker.
NAMES = ("Ada", "Ben", "Pip", "Grandma", "Wilhelmina", "Maximiliana", "North", "South", "trash")
NAMES += ("test", "English", "Deutsch", "Espa", "Fran", "ais")


def misfits_of(screens):
    found = {name: page.evaluate(MISFITS) for name, page in screens}
    assert len(found) > 35
    return {name: misfits for name, misfits in found.items() if misfits}


@pytest.mark.parametrize("language", languages()[1:])
def test_every_screen_fits_the_smallest_phone_and_has_no_other_words(
    own_server, new_device, language
):
    def checked(screens):
        for name, page in screens:
            yield name, page
            latin.update(re.findall("[A-Za-z]{3,}", page.evaluate(EVERY_TEXT)))

    server, latin = named_server(own_server)[0], set()
    screens = tour(server, partial(new_device, viewport=SMALLEST, **QUICK), language)
    assert misfits_of(checked(screens)) == {}
    if language in ("ar", "zh"):
        folder = files("trashcards") / "words" / language
        own = "".join(re.sub(r'"\w+":|{{.*?}}', "", f.read_text("utf-8")) for f in folder.iterdir())
        assert {word for word in latin if word not in own and not word.startswith(NAMES)} == set()


def test_every_screen_fits_with_text_twice_the_size(own_server, new_device, playwright):
    browser = launch_chromium(
        playwright,
        "--host-resolver-rules=MAP *.test 127.0.0.1",
        "--blink-settings=defaultFontSize=32",
    )

    def device(**options):
        page = new_device(browser, viewport=SMALLEST, **QUICK, **options)
        page.add_init_script("window.largeText = true")
        return page

    misfits = misfits_of(tour(named_server(own_server)[0], device))
    browser.close()
    assert misfits == {}


def test_a_device_follows_its_browser_until_a_language_is_picked_or_linked(server, new_device):
    page, fetched = new_device(locale="es-MX", **QUICK), set()
    page.on("request", lambda sent: fetched.update(re.findall(r"/words/(\w+)/", sent.url)))
    page.goto(server.url)
    Guide(page, "es").press("common.languages")
    assert fetched == {"es"}
    press(page, "Deutsch")
    expect(page.locator(".start .primary")).to_have_text("Spielen")
    page.reload()
    german = Guide(page, "de")
    german.press("home.more")
    german.press("common.share")
    link = german.link()

    other = new_device(locale="pt-BR", **QUICK)
    other.goto(server.url)
    expect(other.locator("html")).to_have_attribute("lang", "en")
    other.goto(link)
    expect(other.locator(".start .primary")).to_have_text("Spielen")
    expect(other.get_by_role("alert")).to_have_text(german.text("setup.sharedReady"))


def test_people_at_one_table_each_see_their_own_and_arabic_counts_from_the_left(server, new_device):
    host = server.post("tables", seats=[ADA], lobby=True, pace="instant")
    guest = join(server, host, "ليلى", [{"name": "ليلى"}])
    with Remote(server, host) as remote:
        remote.send("start", at=remote.step)
    french, arabic = new_device(locale="fr"), new_device(locale="ar-EG")
    sit(french, server, host)
    sit(arabic, server, guest)
    expect(french.locator(".prompt")).to_contain_text(Catalogue("fr")("table.prompts.draw"))
    expect(arabic.locator(".prompt")).to_contain_text("\u2068Ada\u2069")
    one, two, six = (control(arabic, f"spot {n}").bounding_box() for n in (1, 2, 6))
    assert one["x"] < two["x"]
    assert one["y"] < six["y"]
    assert arabic.locator(".bar .round").first.bounding_box()["x"] > 300


def test_a_voice_of_another_language_stays_silent(server, new_device):
    english = {"name": "english", "lang": "en-US", "localService": True}
    spanish = {"name": "spanish", "lang": "es_US", "localService": True}
    for voices, used in (([english], set()), ([english, spanish], {"spanish"})):
        page = new_device(locale="es")
        listen(page, voices)
        sit(page, server, new_table(server))
        coached(page)
        page.locator(".prompt").click()
        assert set(page.evaluate("voicesUsed")) == used
        assert bool(said(page)) == bool(used)


def test_keys_and_codes_work_on_other_keyboards(server, page):
    member, game = table_at(server, holds_a_number, [ADA, BEN])
    sit(page, server, member)
    step, digit = settled(page), game.view().hand.number % 10
    azerty = "à&é\"'(-è_ç"[digit]
    event = {"key": azerty, "code": f"Digit{digit}", "bubbles": True}
    page.locator(".game").dispatch_event("keydown", event)
    moved_on(page, step)

    lobby = server.post("tables", seats=[ADA], lobby=True)
    code = state_of(server, lobby)["table"]["code"]
    page.goto(server.url + "#/join")
    page.get_by_role("textbox").fill(code.translate(str.maketrans("0123456789", "٠١٢٣٤۵۶۷８９")))
    press(page, "Next")
    expect(page.get_by_text("Ada has invited you!")).to_be_visible()


# Each pair of neighbouring Arabic words that does not run right to left, then downwards.
OUT_OF_ORDER = r"""(paragraphs) => paragraphs.flatMap(({firstChild: text}) => {
    const words = [...text.data.matchAll(/\p{sc=Arabic}+/gu)].map(({0: word, index}) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return {word, box: range.getBoundingClientRect()};
    });
    return words.slice(1).flatMap(({word, box}, i) => {
        const before = words[i].box;
        const follows = box.top > before.top + before.height / 2 || box.right <= before.left + 1;
        return follows ? [] : [`${words[i].word} ${word}`];
    });
})"""


def test_arabic_sentences_follow_one_another_from_right_to_left(new_device, server):
    page = new_device(locale="ar")
    page.goto(server.url + "#/print")
    paragraphs = page.locator(".rules-sheet p:not(:empty)")
    expect(page.locator(".rules-sheet")).to_be_visible()
    page.emulate_media(media="print")
    assert max(text.count(".") for text in paragraphs.all_inner_texts()) >= 3
    assert paragraphs.evaluate_all(OUT_OF_ORDER) == []
    page.evaluate("""async () => {
        const {facts, sentences} = await import("./base/words.js");
        const text = sentences(facts("واحد", "اثنان", "ثلاثة"), "أربعة.", "خمسة.");
        document.querySelector(".rules-sheet p").textContent = text;
    }""")
    assert paragraphs.evaluate_all(OUT_OF_ORDER) == []
