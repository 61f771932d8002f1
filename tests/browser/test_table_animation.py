"""Events are shown one after another, and never keep a player from the present."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    PEOPLE,
    Remote,
    control,
    happens,
    holds_a_number,
    settled,
    sit,
    steady,
    table_at,
    tap,
)

# Notes each card that flies, by where it lands, each prompt, and each thing that is set moving.
WATCH = """() => {
    Object.assign(window, {flights: [], prompts: [], moved: 0});
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (this.matches(".flying")) {
            const {x, y, width, height} = this.getBoundingClientRect();
            const under = document.elementFromPoint(x + width / 2, y + height / 2);
            flights.push(under.closest("[data-control]").dataset.control);
        }
        if (frames.transform || frames.scale || frames.rotate || frames.translate) moved++;
        return animate.call(this, frames, timing);
    };
    const text = document.querySelector(".prompt-text");
    new MutationObserver(() => prompts.push(text.textContent)).observe(text, {childList: true});
}"""


def watch(page, server, position, *seats, **options):
    membership, game = table_at(server, position, *seats, **options)
    sit(page, server, membership)
    page.evaluate(WATCH)
    return membership, game


def play_remotely(page, server, membership, game, moves):
    """Make moves faster than they can be shown, and wait until the page has caught up."""
    with Remote(server, membership) as remote:
        for _ in range(moves):
            remote.act(action := steady(game.view()))
            game.apply(action)
    page.locator(f'.game[data-step="{remote.step}"]:not([data-state=busy])').wait_for()
    return game.actions[-moves:]


def test_each_flip_of_a_chain_is_shown_in_order(page, server):
    def chain(view, events):
        return holds_a_number(view, events) and view.fits(events[0].lifted)

    membership, game = watch(page, server, chain, pace="normal")
    first, second = play_remotely(page, server, membership, game, 2)
    assert page.evaluate("flights") == [f"spot {first.spot}", "hand", f"spot {second.spot}", "hand"]


def test_a_tap_is_answered_at_once_and_the_controls_wait_for_the_animation(page, server):
    _, game = watch(page, server, holds_a_number, pace="slow")
    step = settled(page)
    answered = control(page, f"spot {game.view().hand.number}").evaluate("""(spot) => {
        spot.click();
        const state = [moved, spot.ariaDisabled, document.querySelectorAll(".glowing").length];
        new MutationObserver((_, observer) => {
            observer.disconnect();
            for (const button of document.querySelectorAll(".control")) button.click();
        }).observe(document.querySelector(".sky"), {childList: true});
        return state;
    }""")
    assert answered == [1, "true", 0]
    assert settled(page) == step + 1


def test_a_reshuffle_is_shown(page, server):
    def last_card(view, _):
        return view.stock_size == 0 and view.why_discard

    watch(page, server, last_card, PEOPLE[:4], pace="fast", decks=1)
    tap(page, "can")
    expect(page.get_by_role("log")).to_contain_text("Shuffling the trash into a new pile!")
    expect(page.locator(".game")).to_have_attribute("data-state", "ready")
    assert page.evaluate("[...new Set(flights)]") == ["can", "stock"]


def test_the_reveal_is_explained_before_the_ladder(page, server):
    _, game = watch(page, server, happens("Revealed"), pace="fast", reveal=True, start_size=3)
    page.locator(".pointed").click()
    expect(page.locator(".summary")).to_be_visible()
    winner, other = ("Ada", "Ben") if game.seat == 0 else ("Ben", "Ada")
    told = [f"{winner} filled every spot!", f"Lucky flip for {other}!\nDo they all fit?"]
    assert page.evaluate("prompts")[:2] == told


def test_a_page_that_falls_far_behind_skips_ahead(page, server):
    membership, game = watch(page, server, holds_a_number, pace="slow")
    # No animation gets anywhere by itself, so the page can only arrive by skipping.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    play_remotely(page, server, membership, game, 8)
    assert len(page.evaluate("flights")) == 1


@pytest.mark.parametrize("why", ["hidden", "instant"])
def test_nothing_flies_in_a_hidden_tab_or_at_the_instant_pace(page, server, why):
    membership, game = watch(page, server, holds_a_number, pace="slow" if why == "hidden" else why)
    if why == "hidden":
        page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    play_remotely(page, server, membership, game, 3)
    assert page.evaluate("flights") == []


def test_with_reduced_motion_nothing_moves(page, server):
    page.emulate_media(reduced_motion="reduce")
    _, game = watch(page, server, holds_a_number, pace="normal")
    assert page.evaluate("document.getAnimations().length") == 0
    tap(page, f"spot {game.view().hand.number}")
    assert page.evaluate("moved") == 0
