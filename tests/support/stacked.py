"""Games on stacked decks, written as a person would lay them out.

    game = stacked("2 A", "K Q", stock="A 5")

gives seat 0 a 2 under spot 1 and an Ace under spot 2, seat 1 a King and a Queen, and a stock that
starts with an Ace and a 5. A card is a rank, or a rank and a suit where the suit matters.
"""

from trashcards import Game, Rules


def stacked(*layouts, stock="", preset="jacks", **options):
    sizes = [len(layout.split()) for layout in layouts]
    game = Game(Rules.preset(preset, **options), len(sizes), start_sizes=sizes, auto_shuffle=False)
    deal(game, *layouts, stock=stock)
    return game


def deal(game, *layouts, stock=""):
    """Deal the next round. With `upcard`, the first card of `stock` is the one turned up."""
    rows, leader = [layout.split() for layout in layouts], game.view().leader
    assert [len(row) for row in rows] == list(game.sizes)
    rows = rows[leader:] + rows[:leader]
    wanted = [row[spot] for spot in range(10) for row in rows if spot < len(row)] + stock.split()
    rest = list(game.rules.cards(len(rows)))
    top = []
    for name in wanted:
        top.append(next(card for card in rest if name in (card, card.rank)))
        rest.remove(top[-1])
    return game.apply(" ".join(["shuffle", *top, *rest]))


def play(game, actions):
    """Apply "stock, place 1, discard", and return all the events."""
    return [event for action in actions.split(",") for event in game.apply(action.strip())]


def shown(game, seat):
    """A layout as "A . J", with a dot for a face-down card."""
    return " ".join(card.rank if card else "." for card in game.view().layouts[seat])


def kinds(events):
    return [type(event).__name__ for event in events]


def burn_stock(game):
    """Draw until the stock is empty, keeping nothing that may be thrown away."""
    events = []
    while game.view().stock_size or game.view().hand:
        events = game.apply("stock" if "stock" in game.legal else game.legal[-1])
    return events
