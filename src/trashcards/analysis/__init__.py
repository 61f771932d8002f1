"""What the odds are: simulation, exact results, and how long a game takes."""

from typing import Final

# Here, so that the help can quote them without loading the simulator.
MOST_GAMES: Final = 10**12
# How many games to play when nobody says: a few seconds' worth.
GAMES_ON_KERNEL: Final = 200_000
GAMES_ON_ENGINE: Final = 1_000
