"""`trashcards serve`, which on SIGUSR1 prints what a garbage collection would free, by type."""

import gc
import json
import signal
from collections import Counter

if __name__ == "__main__":
    from trashcards.cli.main import main

    def count(*_):
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        print(json.dumps(Counter(type(each).__name__ for each in gc.garbage)), flush=True)
        gc.set_debug(0)
        gc.garbage.clear()
        gc.collect()

    gc.disable()
    signal.signal(signal.SIGUSR1, count)
    main()
