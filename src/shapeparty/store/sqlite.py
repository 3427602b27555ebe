"""The store for one server: a SQLite file in a data folder.

Commits run on the event loop. In WAL mode with `synchronous=NORMAL` a commit only hands bytes to the
operating system, which costs less than a hop to a thread. Checkpoints are what wait for the disk, so they
have a thread of their own.
"""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Room
from shapeparty.store import records
from shapeparty.store.checkpoints import Checkpoints
from shapeparty.store.store import RoomGone, StoreFailed, Timestamp

DATABASE_FILE = "shapeparty.sqlite3"

SCHEMA = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, version INTEGER NOT NULL, changed REAL NOT NULL,
        format INTEGER NOT NULL, body BLOB NOT NULL
    );
    CREATE TABLE word_lists (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body BLOB NOT NULL);
    CREATE TABLE albums (id TEXT PRIMARY KEY, changed REAL NOT NULL, format INTEGER NOT NULL, body BLOB);
    """,
]
"""Script n takes a database from `user_version` n to n + 1. A deleted album keeps its row, with no body."""


class SqliteStore:
    is_shared = False

    def __init__(self, folder: Path) -> None:
        with ExitStack() as opened:
            try:
                folder.mkdir(parents=True, exist_ok=True, mode=0o700)
                opened.enter_context(FileLock(folder / "server.lock", timeout=0))
                path = folder / DATABASE_FILE
                self._database = opened.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
                _prepare(self._database, path)
                self._checkpoints = opened.enter_context(closing(Checkpoints(path)))
            except Timeout:
                raise StoreFailed(f"Another Shapeparty server is using the data folder {folder}.") from None
            except (OSError, sqlite3.Error) as error:
                why = error.strerror if isinstance(error, OSError) else error
                raise StoreFailed(f"The data folder {folder} cannot be used: {why}.") from None
            self._opened = opened.pop_all()

    async def add_room(self, room: Room, now: Timestamp) -> bool:
        row = room.code, room.version, now, records.FORMAT, records.encode(room)
        return self._write("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)", *row) == 1

    async def has_room(self, code: str) -> bool:
        return await self.take_room(code) is not None

    async def take_room(self, code: str) -> Room | None:
        row = self._read("SELECT format, CAST(body AS BLOB) FROM rooms WHERE code = ?", code)
        return records.decode(Room, *row) if row else None

    async def lost_rooms(self, codes: Collection[str]) -> set[str]:
        return set()

    async def save_room(
        self, room: Room, now: Timestamp, *, words: Sequence[str] | None = None, album: Album | None = None
    ) -> None:
        if words is None and album is None:
            self._update(room, now)
            return
        self._write("BEGIN")
        try:
            self._update(room, now)
            if words is not None:
                self._write(
                    "INSERT OR REPLACE INTO word_lists VALUES (?, ?)", room.code, records.encode(words)
                )
            if album is not None:
                self._write(
                    "INSERT INTO albums VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
                    "SET changed = excluded.changed, format = excluded.format, body = excluded.body "
                    "WHERE body IS NOT NULL",
                    *(album.id, now, records.FORMAT, records.encode(album)),
                )
            self._write("COMMIT")
        finally:
            self._database.rollback()

    async def words(self, code: str) -> tuple[str, ...]:
        row = self._read("SELECT body FROM word_lists WHERE code = ?", code)
        return records.decode(tuple[str, ...], records.FORMAT, row[0]) if row else ()

    async def album(self, album_id: str) -> Album | None:
        row = self._read("SELECT format, body FROM albums WHERE id = ? AND body IS NOT NULL", album_id)
        return records.decode(Album, *row) if row else None

    async def delete_album(self, album_id: str) -> None:
        self._write("UPDATE albums SET body = NULL WHERE id = ?", album_id)

    async def purge(
        self, *, unused_before: Timestamp, rooms_before: Timestamp, albums_before: Timestamp
    ) -> None:
        self._write(
            "DELETE FROM rooms WHERE format <= ? AND (changed < ? OR version = 0 AND changed < ?)",
            *(records.FORMAT, rooms_before, unused_before),
        )
        self._write("DELETE FROM albums WHERE format <= ? AND changed < ?", records.FORMAT, albums_before)

    def rows(self, table: str) -> Iterable[Sequence[object]]:
        return self._execute(f"SELECT * FROM {table}", ())

    async def close(self) -> None:
        self._opened.close()

    def _update(self, room: Room, now: Timestamp) -> None:
        row = room.version, now, records.FORMAT, records.encode(room), room.code
        if not self._write(
            "UPDATE rooms SET version = ?, changed = ?, format = ?, body = ? WHERE code = ?", *row
        ):
            raise RoomGone

    def _write(self, statement: str, *values: object) -> int:
        self._checkpoints.note_write()
        return self._execute(statement, values).rowcount

    def _read(self, query: str, *values: object) -> Any:
        return self._execute(query, values).fetchone()

    def _execute(self, statement: str, values: Sequence[object]) -> sqlite3.Cursor:
        try:
            return self._database.execute(statement, values)
        except sqlite3.Error as error:
            raise StoreFailed(str(error)) from error


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(SCHEMA):
        raise StoreFailed(
            f"{path} was written by a newer version of Shapeparty. Upgrade, or use another --data."
        )
    # A room then fits in one page, so a move writes one page and not a chain of them.
    database.execute("PRAGMA page_size = 16384")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute("PRAGMA foreign_keys = ON")
    database.execute(f"PRAGMA wal_autocheckpoint = {Checkpoints.BACKSTOP_PAGES}")
    scripts = "".join(SCHEMA[version:])
    # Writing the version even when it is current shows now whether the file can be written at all.
    database.executescript(f"BEGIN; {scripts} PRAGMA user_version = {len(SCHEMA)}; COMMIT;")
