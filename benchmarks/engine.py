"""Actions a second for steady bots through the public API, on one core. Target: 250,000."""

import time

import trashcards


def actions_a_second(preset: str, players: int, games: int) -> float:
    rules = trashcards.Rules.preset(preset)
    actions = 0
    start = time.process_time()
    for seed in range(games):
        game = trashcards.Game(rules, players, seed=seed)
        while not game.over:
            game.apply(trashcards.steady(game.view()))
            actions += 1
    return actions / (time.process_time() - start)


def microseconds_a_copy(copies: int = 50_000) -> float:
    game = trashcards.Game(seed=1)
    for _ in range(250):
        game.apply(trashcards.steady(game.view()))
    start = time.process_time()
    for _ in range(copies):
        game.copy()
    return (time.process_time() - start) / copies * 1e6


if __name__ == "__main__":
    for preset, players in (("jacks", 2), ("kings", 2), ("jacks", 4)):
        rates = sorted(actions_a_second(preset, players, 300) for _ in range(5))
        print(
            f"{preset}, {players} players: {rates[2]:,.0f} actions a second "
            f"(median of 5; {rates[0]:,.0f} to {rates[-1]:,.0f})"
        )
    print(f"a copy in mid-game: {microseconds_a_copy():.1f} microseconds")
