"""`trashcards serve`, with the cards and the clock in a test's hands.

Usage: serve.py SEED_FILE CLOCK_SPEED [flags of `trashcards serve`]
"""

import sys
from dataclasses import replace
from pathlib import Path

if __name__ == "__main__":
    from trashcards.cli.main import main
    from trashcards.server import app

    seed_file, speed, real_serve = Path(sys.argv[1]), float(sys.argv[2]), app.serve

    def next_seed():
        return int(seed_file.read_text()) if seed_file.exists() else None

    def serve(settings, on_ready):
        real_serve(replace(settings, next_seed=next_seed, clock_speed=speed), on_ready)

    app.serve = serve
    sys.argv[1:] = ["serve", *sys.argv[3:]]
    main()
