"""Gathering many tables' changes into one commit."""

import asyncio

from trashcards.server.clerk import Clerk
from trashcards.server.store import Deletion, Entry, Row, Store


def test_moves_and_deletions_share_a_commit(tmp_path):
    commits = []

    class Counting(Store):
        def write(self, changes):
            commits.append([change.table_id for change in changes])
            super().write(changes)

    async def main():
        store = Counting(tmp_path / "tables.sqlite3")
        clerk = Clerk(store)
        await asyncio.gather(
            *(clerk.save(Row(name, None, "{}", 0), Entry(name, 1, "stock", 0)) for name in "ab")
        )
        changes = (Entry("a", 2, "discard", 0), Deletion("b"), Deletion("never made"))
        await asyncio.gather(*map(clerk.save, changes))
        assert (store.count(), store.deleted) == (1, 1)
        assert (len(store.log("a", 1)), store.log("b", 1)) == (2, [])
        await clerk.close()

    asyncio.run(main())
    assert commits == [["a", "a", "b", "b"], ["a", "b", "never made"]]
