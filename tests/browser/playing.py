"""Sitting down at a table in a browser, and playing as a child does: by tapping what glows."""

import json
from itertools import count

from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.shell_steps import store
from trashcards import Game, Rules
from trashcards.bots import bot_named

ADA = {"name": "Ada", "picture": "fox"}
BEN = {"name": "Ben", "picture": "frog"}
PIP = {"name": "Pip", "picture": "pip", "bot": "sleepy"}
FINDERS = [ADA | {"help": "find"}, BEN | {"help": "find"}]
ROBOT = {"name": "Robot", "picture": "robot", "bot": "steady"}
NAMES = ("Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Grandma", "Hugo")
PICTURES = ("fox", "frog", "cat", "panda", "owl", "lion", "rabbit", "dog")
PEOPLE = [{"name": name, "picture": slug} for name, slug in zip(NAMES, PICTURES, strict=True)]
NEXT_TAP = ".game[data-state=ready] .pointed, .results .primary"
steady = bot_named("steady", 0)


def new_table(server, seats=(ADA, ROBOT), *, seed=1, pace="instant", **rules):
    """A table with its game begun: its `table` and `token`."""
    server.seed(seed)
    return server.post("tables", seats=list(seats), rules=rules, pace=pace)


def sit(page, server, membership, **prefs):
    """Open a table as one of its members, with these display preferences."""
    stored = {"tables": {membership["table"]: {"token": membership["token"]}}, "prefs": prefs}
    store(page, server.url, {f"trashcards.1.{key}": json.dumps(row) for key, row in stored.items()})
    page.goto(f"{server.url}#/t/{membership['table']}")
    settled(page)
    return membership


def settled(page):
    """Wait until nothing is being sent or animated, and return the step on the screen."""
    game = page.locator(".game[data-state]:not([data-state=busy])")
    return int(game.get_attribute("data-step"))


def control(page, name):
    """`stock`, `hand`, `can`, `call` or `spot 7`."""
    return page.locator(f'[data-control="{name}"]')


def tap(page, name):
    """Tap a control that makes a move, and wait until the move has been shown."""
    step = settled(page)
    control(page, name).click()
    moved_on(page, step)


def moved_on(page, step):
    shown = f'.game[data-step]:not([data-step="{step}"], [data-state=busy])'
    page.locator(shown).wait_for()


def play_step(page):
    """Wait for this device's next move and make it, or deal. False once the game is over.

    The seats' help must be "show" or "auto".
    """
    target = page.locator(NEXT_TAP)
    target.wait_for()
    step = settled(page)
    if page.locator(".ending").count():
        return False
    target.click()
    moved_on(page, step)
    return True


def play_turn(page):
    """Wait for this device's turn, and play it from the draw to its end."""
    while play_step(page) and page.locator(".game").get_attribute("data-phase") in ("play", "call"):
        pass


def play_game(page):
    """Play every seat of this device until the ending shows."""
    while play_step(page):
        pass
    expect(page.locator(".ending")).to_be_visible()


def view_of(server, membership):
    """The view that the server has now."""
    return state_of(server, membership)["view"]


def state_of(server, membership):
    return server.request(f"api/v1/tables/{membership['table']}", token=membership["token"])[1]


def join(server, membership, name, seats=()):
    """The membership of someone invited to this table."""
    with Remote(server, membership) as remote:
        remote.send("invite")
    code = state_of(server, membership)["table"]["code"]
    return server.post("join", code=code, name=name, seats=list(seats))


def holds_a_number(view, _):
    """A position for `find_game`: the card in hand is a number, and its spot is face down."""
    return view.hand and view.hand.number and "discard" not in view.legal


def is_over(view, _):
    """A position for `find_game`: the game has ended."""
    return view.phase == "over"


def happens(kind):
    """A position for `find_game`: the next move causes an event of this kind."""
    return lambda _, events: any(type(event).__name__ == kind for event in events)


def find_game(wanted, players=2, *, policy=steady, ahead=(), **rules):
    """The first seeded game to reach a position that is `wanted(view, events of the next move)`."""
    options = dict(rules)
    rules = Rules.preset(options.pop("preset", "jacks"), **options)
    for seed in range(1, 500):
        sizes = [rules.start_size - rounds for rounds in ahead] or None
        game = Game(rules, players, start_sizes=sizes, seed=seed, auto_shuffle=False)
        for _ in range(2000):
            before = game.copy()
            if game.over:
                events = []
            else:
                events = game.shuffle() if game.shuffle_due else game.apply(policy(game.view()))
            if before.actions and wanted(before.view(), events):
                return seed, before
            if before.over:
                break
    raise AssertionError("no game reaches that position")


class Remote:
    """A member who plays over the protocol, with no browser."""

    def __init__(self, server, membership):
        self._url = server.url.replace("http", "ws", 1) + "api/v1/ws"
        self._membership, self._ids = membership, count(1)

    def __enter__(self):
        self._opening = connect(self._url, proxy=None, max_queue=None)
        self._socket = self._opening.__enter__()
        self._socket.send(json.dumps({"type": "hello", **self._membership}))
        self._hear()
        return self

    def __exit__(self, *error):
        self._opening.__exit__(*error)

    def _hear(self):
        message = json.loads(self._socket.recv(30))
        assert message["type"] != "refused", message
        if "view" in message:
            self.step, self.view = message["step"], message["view"]
        return message

    def send(self, kind, **keys):
        number = next(self._ids)
        self._socket.send(json.dumps({"type": kind, "id": number, **keys}))
        while self._hear().get("id") != number:
            pass

    def act(self, action):
        """Take an action of a record. The server makes the first deal and reshuffles itself."""
        if not action.startswith("shuffle"):
            self.send("act", at=self.step, seat=self.view["seat"], action=action)
        elif self.view["phase"] == "deal" and self.view["rounds"]:
            self.send("deal", at=self.step)
        while self.view["phase"] in ("deal", "reshuffle") and action.startswith("shuffle"):
            self._hear()


def table_at(server, wanted, seats=(ADA, BEN), *, pace="instant", policy=steady, **rules):
    """A table of people, played up to a position as for `find_game`: (membership, that game)."""
    ahead = [seat.get("ahead", 0) for seat in seats]
    seed, game = find_game(wanted, len(seats), policy=policy, ahead=ahead, **rules)
    membership = new_table(server, seats, seed=seed, **rules)
    with Remote(server, membership) as remote:
        for action in game.actions:
            remote.act(action)
        if pace != "instant":
            remote.send("pace", pace=pace)
    return membership, game
