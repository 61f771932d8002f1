"""`trashcards serve`, which on SIGUSR1 prints what a garbage collection would free, by type."""

import gc
import json
import signal
from collections import Counter

if __name__ == "__main__":
    from trashcards.cli.main import main

    def census():
        return Counter(type(each).__name__ for each in gc.get_objects())

    def count(*_):
        # Not gc's own figures, which leave out the cycles that closing a generator breaks.
        before = census()
        collect()
        freed = before - census()
        del freed["tuple"], freed["dict"]  # a collection also stops tracking some live ones
        print(json.dumps(freed), flush=True)

    gc.disable()
    collect, gc.collect = gc.collect, lambda *_: 0  # the server's own would hide the garbage
    signal.signal(signal.SIGUSR1, count)
    main()
