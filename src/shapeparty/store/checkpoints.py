"""Waits for the disk on SQLite's behalf, off the event loop."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event, Thread

log = logging.getLogger(__name__)

DELAY_SECONDS = 1.0
"""How long writes gather before the log is synced, and so about the most that a power cut can lose."""
WRITES_A_CHECKPOINT = 1000
"""The first write after a checkpoint starts the log over and waits for the disk, so checkpoints are rare."""
_TRIES_TO_CATCH_UP = 20


class Checkpoints:
    BACKSTOP_PAGES = 4_000
    """The log starts over only when a checkpoint has caught up with the writer. Under ceaseless writes the
    thread may not, so at this length (64 MB) the writer finishes the last few pages itself."""

    def __init__(self, path: Path) -> None:
        self._writes = 0
        self._checkpointed = 0
        self._written = Event()
        self._closed = Event()
        self._thread = Thread(target=self._run, args=(path,), name="checkpoints", daemon=True)
        self._thread.start()

    def note_write(self) -> None:
        self._writes += 1
        if not self._written.is_set():
            self._written.set()

    def close(self) -> None:
        self._closed.set()
        self._written.set()
        self._thread.join()

    def _run(self, path: Path) -> None:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            while not self._closed.is_set() and self._written.wait() and not self._closed.wait(DELAY_SECONDS):
                self._written.clear()
                try:
                    if self._writes - self._checkpointed < WRITES_A_CHECKPOINT:
                        _sync(Path(f"{path}-wal"))
                    else:
                        self._checkpoint(database)
                except (OSError, sqlite3.Error) as error:
                    log.warning("checkpoint failed", extra={"why": str(error)})

    def _checkpoint(self, database: sqlite3.Connection) -> None:
        """Each try has only what was written during the last one to move."""
        for _ in range(_TRIES_TO_CATCH_UP):
            self._checkpointed = self._writes
            database.execute("PRAGMA wal_checkpoint(PASSIVE)")
            if self._checkpointed == self._writes:
                return


def _sync(file: Path) -> None:
    with file.open("r+b") as opened:
        os.fsync(opened)
