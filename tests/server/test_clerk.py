"""Gathering many tables' moves into one commit."""

import asyncio

from trashcards.server.clerk import Clerk
from trashcards.server.store import Entry, Store


def test_work_that_is_put_off_joins_the_very_next_commit(tmp_path):
    commits, tasks = [], []

    class Counting(Store):
        def write(self, changes):
            commits.append([change.table_id for change in changes])
            super().write(changes)

    async def main():
        clerk = Clerk(Counting(tmp_path / "tables.sqlite3"))

        def move(table):
            saving = clerk.save(Entry(table, 1, "stock", 0))
            clerk.before_next_commit(lambda: tasks.append(asyncio.create_task(saving)))

        async def busy(table):
            await clerk.save(Entry(table, 1, "stock", 0))
            move(table.upper())
            return len(tasks)

        assert await asyncio.gather(busy("a"), busy("b")) == [0, 0]
        await clerk.close()
        await asyncio.gather(*tasks)

    asyncio.run(main())
    assert commits == [["a", "b"], ["A", "B"]]
