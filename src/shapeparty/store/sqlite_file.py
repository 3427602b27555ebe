"""The SQLite file of a data folder: opening it, and writing to it safely.

There is one connection, on one thread. Checkpoints run on it too, so none can overlap a write. With a second
connection, SQLite up to 3.51.2 can lose commits: sqlite.org/wal.html#walresetbug.

In WAL mode with `synchronous=NORMAL` a commit only hands bytes to the operating system, which costs less than
a hop to a thread. Only a checkpoint waits for the disk.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from shutil import disk_usage
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from shapeparty.store.log_sync import LogSync
from shapeparty.store.store import FolderInUse, StoreFailed, Unreadable

DATABASE_FILE = "shapeparty.sqlite3"

PAGE_BYTES = 4096
"""A move writes about one page. A database keeps the size that it was made with."""
LOG_BYTES = 8_000_000
"""The log is checkpointed at this length."""
TIGHT_BYTES = 64_000_000
"""With less free space, the log could take what a checkpoint needs, and could then never be emptied."""

_ANY_SIZE = 2**30
_NO_SPACE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)

T = TypeVar("T")


class SqliteFile:
    def __init__(self, folder: Path, schema: Sequence[str]) -> None:
        self._folder = folder
        with ExitStack() as opened, naming_the_folder(folder):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            opened.enter_context(folder_lock(folder))
            path = folder / DATABASE_FILE
            # Waiting for another program's lock would stop every room.
            self._database = opened.enter_context(closing(sqlite3.connect(path, timeout=0.05)))
            self._database.isolation_level = None
            self._prepare(schema)
            self._sync = opened.enter_context(closing(LogSync(Path(f"{path}-wal"))))
            self._opened = opened.pop_all()

    def read(self, query: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.read_all(query, *values)), None)

    def read_all(self, query: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(query, values).fetchall()
        except sqlite3.Error as error:
            if error_kind(error) == sqlite3.SQLITE_CORRUPT:
                raise Unreadable(f"it is damaged ({error})") from error
            raise StoreFailed(str(error)) from error

    def write(self, statement: str, *values: object) -> int:
        """Returns how many rows it changed."""
        return self._commit(lambda: self._database.execute(statement, values).rowcount)

    def transaction(self, work: Callable[[sqlite3.Connection], None]) -> None:
        """Stores all of the work or none. It may be run twice."""

        def whole() -> None:
            with self._database:
                self._database.execute("BEGIN")
                work(self._database)

        self._commit(whole)

    def close(self) -> None:
        self._opened.close()

    def _commit(self, write: Callable[[], T]) -> T:
        try:
            with self._sparing_the_disk():
                try:
                    return write()
                except sqlite3.Error as error:
                    if error_kind(error) not in _NO_SPACE:
                        raise
                # A quota does not show as a tight disk.
                self._empty_log()
                return write()
        except (sqlite3.Error, OSError) as error:
            raise StoreFailed(str(error)) from error
        finally:
            self._sync.note_write()

    @contextmanager
    def _sparing_the_disk(self) -> Iterator[None]:
        """On a tight disk no log is kept, and the database grows only as far as the log can follow."""
        free = disk_usage(self._folder).free
        if free >= TIGHT_BYTES:
            yield
            return
        (pages,) = self._database.execute("PRAGMA page_count").fetchone()
        self._database.execute(f"PRAGMA max_page_count = {pages + free // self._page_bytes // 3}")
        try:
            yield
        finally:
            self._database.execute(f"PRAGMA max_page_count = {_ANY_SIZE}")
            self._empty_log()

    def _empty_log(self) -> None:
        # If this fails, the log still has every commit.
        with suppress(sqlite3.Error):
            self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def _prepare(self, schema: Sequence[str]) -> None:
        database = self._database
        version = checked_version(database, self._folder, schema)
        database.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA foreign_keys = ON")
        (self._page_bytes,) = database.execute("PRAGMA page_size").fetchone()
        database.execute(f"PRAGMA wal_autocheckpoint = {LOG_BYTES // self._page_bytes}")
        self._empty_log()
        scripts = "".join(schema[version:])
        try:
            # Writing the version even when it is current shows now whether the file can be written at all.
            database.executescript(f"BEGIN; {scripts} PRAGMA user_version = {len(schema)}; COMMIT;")
        except sqlite3.Error as error:
            database.rollback()
            # On a full disk, albums can still be seen, and play goes on when there is space.
            if scripts or error_kind(error) not in _NO_SPACE:
                raise
        self._empty_log()


def database_in(folder: Path) -> Path:
    """For those who only read it, and so must not make one."""
    database = folder / DATABASE_FILE
    if not database.is_file():
        raise StoreFailed(f"{folder} is not a data folder: it has no {DATABASE_FILE}.")
    return database


def folder_lock(folder: Path) -> FileLock:
    return FileLock(folder / "server.lock", timeout=0)


def checked_version(database: sqlite3.Connection, folder: Path, schema: Sequence[str]) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > len(schema):
        raise StoreFailed(
            f"{folder / DATABASE_FILE} was written by a newer version of Shapeparty. "
            "Upgrade, or use another --data."
        )
    return version


@contextmanager
def naming_the_folder(folder: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise FolderInUse(f"Another Shapeparty server is using the data folder {folder}.") from None
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_IOERR_SHMSIZE:
            why = "the disk is full"
        raise StoreFailed(f"The data folder {folder} cannot be used: {why}.") from None


def error_kind(error: sqlite3.Error) -> int:
    """SQLite's primary result code. An error of Python's own has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
