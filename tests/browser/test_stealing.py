"""A thief at the table."""

from playwright.sync_api import expect

from tests.browser.playing import (
    ADA,
    BEN,
    PEOPLE,
    ROBOT,
    control,
    find_game,
    happens,
    moved_on,
    new_table,
    play_game,
    settled,
    sit,
    table_at,
    tap,
    view_of,
)
from tests.browser.shell_steps import close_dialogs, press
from tests.support.browsers import axe_violations


def steals_in(view):
    """Each legal steal as (spot, victim)."""
    return [tuple(map(int, a.split()[1::2])) for a in view.legal if a.startswith("steal")]


def has_a_choice(view, _):
    steals = steals_in(view)
    return len(steals) > 1 and steals[0][1] == steals[1][1]


def test_the_loot_lights_up_and_the_robbed_spot_still_needs_filling(server, page):
    member, game = table_at(server, has_a_choice, steal="K")
    steals = steals_in(game.view())
    spot, victim = steals[-1]
    thief, robbed = [ADA, BEN][1 - victim]["name"], [ADA, BEN][victim]["name"]
    sit(page, server, member)
    expect(page.locator(".loot.glowing")).to_have_count(len(steals))
    assert axe_violations(page) == []
    filled = page.locator(".mat", has_text=robbed).locator(".mat-score")
    before = int(filled.inner_text().split("/")[0])
    step = settled(page)
    press(page, f"Take {spot} from {robbed}")
    moved_on(page, step)
    assert view_of(server, member)["legal"] == [f"place {spot}"]
    expect(page.locator(".loot")).to_have_count(0)
    expect(page.locator(".card.blocked")).to_have_count(1)
    expect(filled).to_contain_text(f"{before - 1}/")
    expect(page.get_by_role("log")).to_contain_text(f"{thief} stole")
    assert f"Blocked: {spot}." in page.locator(".mat", has_text=robbed).get_attribute("aria-label")
    tap(page, f"spot {spot}")


def test_eight_players_on_a_small_phone_can_steal_by_finger_and_by_keyboard(server, new_device):
    page = new_device(viewport={"width": 320, "height": 568})
    for by_key in (False, True):
        member, game = table_at(server, has_a_choice, PEOPLE, steal="K")
        spot, victim = steals_in(game.view())[1]
        sit(page, server, member)
        step = settled(page)
        if by_key:
            page.keyboard.press(str(spot % 10))
        else:
            for button in page.locator(".loot").all():
                box = button.bounding_box()
                assert min(box["width"], box["height"]) >= 44
            press(page, f"Take a card from {PEOPLE[victim]['name']}", str(spot))
        moved_on(page, step)
        assert view_of(server, member)["layouts"][victim][spot - 1] == game.view().hand


def test_a_thief_may_be_thrown_away_and_is_never_played_for_a_child(server, page):
    helped = [ADA | {"help": "auto"}, BEN | {"help": "auto"}]
    member, game = table_at(server, has_a_choice, helped, steal="K")
    sit(page, server, member)
    expect(page.locator(".game")).to_have_attribute("data-state", "ready")
    expect(control(page, "hand")).to_have_attribute("aria-label", "Card in hand, raccoon")
    tap(page, "can")
    assert view_of(server, member)["top"] == game.view().hand


def test_a_round_with_thieves_is_played_explained_and_reviewed(server, page):
    rules = {"steal": ["Q", "K"], "max_rounds": 1, "start_size": 4}
    seed, _ = find_game(happens("Stole"), **rules)
    member = sit(page, server, new_table(server, [ADA, ROBOT], seed=seed, **rules))
    press(page, "Menu", "How to play")
    expect(page.locator(".guide")).to_contain_text("Queens and Kings can steal")
    close_dialogs(page)
    play_game(page)
    record = server.request(f"api/v1/tables/{member['table']}/record", token=member["token"])[1]
    move = next(i for i, action in enumerate(record["actions"]) if action.startswith("steal"))
    press(page, "Menu", "Was it luck?")
    page.get_by_label("Move", exact=True).fill(str(move), timeout=90_000)
    expect(page.locator(".replay-story")).to_contain_text("stole")
    expect(page.locator(".replay-felt .blocked")).to_have_count(1)
