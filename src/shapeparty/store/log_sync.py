"""Gets SQLite's log onto the disk soon after a write, so that a commit need not wait for that.

It only syncs the file. It must never open the database: see `sqlite_file`.
"""

import logging
import os
from pathlib import Path
from threading import Event, Thread

log = logging.getLogger(__name__)

DELAY_SECONDS = 1.0
"""How long writes gather before the log is synced, and so about the most that a power cut can lose."""


class LogSync:
    def __init__(self, file: Path) -> None:
        self._written = Event()
        self._closed = Event()
        self._thread = Thread(target=self._run, args=(file,), name="log sync", daemon=True)
        self._thread.start()

    def note_write(self) -> None:
        if not self._written.is_set():
            self._written.set()

    def close(self) -> None:
        self._closed.set()
        self._written.set()
        self._thread.join()

    def _run(self, file: Path) -> None:
        while not self._closed.is_set() and self._written.wait() and not self._closed.wait(DELAY_SECONDS):
            self._written.clear()
            try:
                with file.open("r+b") as opened:
                    os.fsync(opened)
            except OSError as error:
                log.warning("log not synced", extra={"why": str(error)})
