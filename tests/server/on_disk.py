"""The tests' shell round the core, with the server's own store in a real data folder."""

import re

from tests.hosting.shell import Shell
from trashcards.hosting.room import Room, first_step
from trashcards.server.database import FILE_NAME
from trashcards.server.store import Deletion, Store


def found_in(folder, pattern):
    """What matches in the folder's bytes. The write-ahead log first, since rows move out of it."""
    files = sorted(folder.iterdir(), reverse=True)
    return {
        found.decode()
        for file in files
        for found in re.findall(pattern.encode(), file.read_bytes(), re.IGNORECASE)
    }


class OnDisk(Shell):
    """Like the server, it scrubs only after a change that says it erases."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.disk = folder, Store(folder / FILE_NAME)

    def store(self, table_id, change):
        super().store(table_id, change)
        if change.deletes:
            self.disk.write([Deletion(table_id)])
        else:
            self.disk.write([line for line in (change.row, change.entry) if line])
        if change.erases:
            assert self.disk.scrub()

    def restart(self):
        self.disk.close()
        self.disk = Store(self.folder / FILE_NAME)
        for table_id in self.rows:
            row = self.disk.row(table_id)
            log = self.disk.log(table_id, first_step(row))
            self.rooms[table_id] = Room.restore(row, log, self.venue)
