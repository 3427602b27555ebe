"""Moves SQLite's write-ahead log to the disk, off the event loop."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from threading import Event, Thread

log = logging.getLogger(__name__)

DELAY_SECONDS = 1.0
"""How long writes gather before a checkpoint, and so about the most that a power cut can lose."""


class Checkpoints:
    BACKSTOP_PAGES = 4_000
    """The log starts over only when a checkpoint has caught up with the writer. Under ceaseless writes the
    thread never quite does, so at this length (64 MB) the writer finishes the last few pages itself."""

    def __init__(self, path: Path) -> None:
        self._written = Event()
        self._closed = Event()
        self._thread = Thread(target=self._run, args=(path,), name="checkpoints", daemon=True)
        self._thread.start()

    def note_write(self) -> None:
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
                    database.execute("PRAGMA wal_checkpoint(PASSIVE)")
                except sqlite3.Error as error:
                    log.warning("checkpoint failed", extra={"why": str(error)})
