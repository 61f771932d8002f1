"""What the odds are: simulation, exact results, and how long a game takes."""
