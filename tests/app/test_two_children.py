"""Two children share the app, and each ends with their own stars."""

from tests.app.steps import dealt, start_game
from tests.browser.playing import ADA, BEN, play_game, play_step
from tests.browser.shell_steps import QUICK, control, press, stars


def test_each_child_has_a_star_for_each_game_that_they_played(host, new_device):
    page = new_device(service_workers="block", **QUICK)
    start_game(page, host.url, [ADA, BEN], start_size=2)
    play_game(page)
    control(page, "Play again").dblclick()
    page.locator(".game[data-phase=draw]").wait_for()
    play_step(page)
    page.reload()
    dealt(page)
    play_game(page)
    assert stars(page) == [("Ada", 2), ("Ben", 2)]
    press(page, "Home", "Set up a game", "Someone else as player 2", "Owl", "Play")
    play_game(page)
    assert stars(page) == [("Ada", 3), ("Ben", 2), ("owl", 1)]
