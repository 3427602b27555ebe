"""The store for one server: a SQLite file in a data folder."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from pathlib import Path

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Room, Timestamp
from shapeparty.sdk.words import ListEntry, SavedList
from shapeparty.store import records
from shapeparty.store.sqlite_file import SqliteFile
from shapeparty.store.store import CLOCK_READINGS, ClockReadings, RoomGone

SCHEMA = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, version INTEGER NOT NULL, changed REAL NOT NULL,
        format INTEGER NOT NULL, body BLOB NOT NULL
    );
    CREATE TABLE word_lists (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body BLOB NOT NULL);
    CREATE TABLE albums (id TEXT PRIMARY KEY, changed REAL NOT NULL, format INTEGER NOT NULL, body BLOB);
    """,
    """
    CREATE TABLE clock_readings (believed REAL, doubted REAL);
    INSERT INTO clock_readings VALUES (NULL, NULL);
    """,
    """
    ALTER TABLE rooms ADD COLUMN renewed REAL;
    CREATE TABLE kept_albums (id TEXT PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE);
    CREATE INDEX kept_albums_by_room ON kept_albums (code);
    CREATE TABLE saved_lists (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body BLOB NOT NULL);
    """,
    """
    CREATE TABLE room_edits (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, version INTEGER NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (code, version)
    ) WITHOUT ROWID;
    """,
]
"""Script n takes a database from `user_version` n to n + 1. A deleted album keeps its row, with no body."""

EDITS_OF_A_ROOM = "SELECT CAST(body AS BLOB) FROM room_edits WHERE code = ? ORDER BY version"
_UPDATE_ROOM = "UPDATE rooms SET version = ?, changed = ?, format = ?, body = ?, renewed = ? WHERE code = ?"
_LISTED = "(SELECT value FROM json_each(?))"
_SAVE_ALBUM = """
    INSERT INTO albums VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
    SET changed = excluded.changed, format = excluded.format, body = excluded.body WHERE body IS NOT NULL
"""


class SqliteStore:
    is_shared = False

    def __init__(self, folder: Path) -> None:
        self._file = SqliteFile(folder, SCHEMA)

    async def add_room(self, room: Room, now: Timestamp) -> bool:
        row = room.code, room.version, now, records.FORMAT, records.encode(room)
        return self._file.write("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?, NULL)", *row) == 1

    async def read_room(self, code: str) -> Room | None:
        row = self._file.read("SELECT format, version, CAST(body AS BLOB) FROM rooms WHERE code = ?", code)
        if row is None:
            return None
        written_in, version, body = row
        edits = [edit for (edit,) in self._file.read_all(EDITS_OF_A_ROOM, code)]
        return records.decode_room(written_in, version, body, edits)

    async def take_room(self, code: str) -> Room | None:
        return await self.read_room(code)

    async def lost_rooms(self, codes: Collection[str]) -> set[str]:
        return set()

    async def save_room(
        self,
        room: Room,
        now: Timestamp,
        *,
        words: Sequence[ListEntry] | None = None,
        album: Album | None = None,
        kept_albums: Collection[str] | None = None,
    ) -> int:
        body = records.encode(room)
        row = room.version, now, records.FORMAT, body, room.renewed, room.code

        def save_all(database: sqlite3.Connection) -> None:
            if not database.execute(_UPDATE_ROOM, row).rowcount:
                raise RoomGone
            database.execute("DELETE FROM room_edits WHERE code = ?", [room.code])
            if words is not None:
                word_list = room.code, records.encode(words)
                database.execute("INSERT OR REPLACE INTO word_lists VALUES (?, ?)", word_list)
            if album is not None:
                database.execute(_SAVE_ALBUM, (album.id, now, records.FORMAT, records.encode(album)))
            if kept_albums is not None:
                database.execute("DELETE FROM kept_albums WHERE code = ?", [room.code])
                rows = [(album_id, room.code) for album_id in kept_albums]
                database.executemany("INSERT OR REPLACE INTO kept_albums VALUES (?, ?)", rows)

        self._file.transaction(save_all)
        return len(body)

    async def add_edits(self, code: str, version: int, edits: bytes) -> None:
        statement = "INSERT INTO room_edits SELECT code, ?, ? FROM rooms WHERE code = ?"
        if not self._file.write(statement, version, edits, code):
            raise RoomGone

    async def room_changed(self, code: str) -> Timestamp | None:
        row = self._file.read("SELECT changed FROM rooms WHERE code = ?", code)
        return row[0] if row else None

    async def room_keeping(self, album_id: str) -> str | None:
        row = self._file.read("SELECT code FROM kept_albums WHERE id = ?", album_id)
        return row[0] if row else None

    async def saved_lists(self, code: str) -> tuple[SavedList, ...]:
        row = self._file.read("SELECT CAST(body AS BLOB) FROM saved_lists WHERE code = ?", code)
        return records.decode(tuple[SavedList, ...], records.FORMAT, row[0]) if row else ()

    async def replace_saved_lists(self, code: str, lists: Sequence[SavedList]) -> None:
        statement = "INSERT OR REPLACE INTO saved_lists SELECT code, ? FROM rooms WHERE code = ?"
        self._file.write(statement, records.encode(lists), code)

    async def words(self, code: str) -> tuple[ListEntry, ...]:
        row = self._file.read("SELECT CAST(body AS BLOB) FROM word_lists WHERE code = ?", code)
        return records.decode(tuple[ListEntry, ...], records.FORMAT, row[0]) if row else ()

    async def album(self, album_id: str) -> Album | None:
        query = "SELECT format, CAST(body AS BLOB) FROM albums WHERE id = ? AND body IS NOT NULL"
        row = self._file.read(query, album_id)
        return records.decode(Album, *row) if row else None

    async def albums_among(self, album_ids: Collection[str]) -> set[str]:
        query = f"SELECT id FROM albums WHERE body IS NOT NULL AND id IN {_LISTED}"
        return {album_id for (album_id,) in self._file.read_all(query, json.dumps(list(album_ids)))}

    async def replace_album(self, album: Album) -> None:
        statement = "UPDATE albums SET format = ?, body = ? WHERE id = ? AND body IS NOT NULL"
        self._file.write(statement, records.FORMAT, records.encode(album), album.id)

    async def delete_album(self, album_id: str) -> None:
        self._file.write("UPDATE albums SET body = NULL WHERE id = ?", album_id)

    async def delete_room(self, code: str, albums: Collection[str] = ()) -> None:
        def delete_all(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM rooms WHERE code = ?", [code])
            database.execute(
                f"UPDATE albums SET body = NULL WHERE id IN {_LISTED}", [json.dumps(list(albums))]
            )

        self._file.transaction(delete_all)

    async def newest_rooms(self, most: int) -> list[tuple[str, Timestamp]]:
        return self._file.read_all("SELECT code, changed FROM rooms ORDER BY changed DESC LIMIT ?", most)

    async def newest_albums(self, most: int) -> list[tuple[str, Timestamp]]:
        query = "SELECT id, changed FROM albums WHERE body IS NOT NULL ORDER BY changed DESC LIMIT ?"
        return self._file.read_all(query, most)

    async def clock_readings(self) -> ClockReadings:
        return ClockReadings(*self._file.read(CLOCK_READINGS))

    async def save_clock_readings(self, readings: ClockReadings) -> None:
        self._file.write("UPDATE clock_readings SET believed = ?, doubted = ?", *readings)

    async def renew_rooms(self, codes: Collection[str], now: Timestamp) -> None:
        statement = f"UPDATE rooms SET changed = ? WHERE code IN {_LISTED}"
        self._file.write(statement, now, json.dumps(list(codes)))

    async def purge(
        self,
        *,
        unused_before: Timestamp,
        rooms_before: Timestamp,
        groups_before: Timestamp,
        albums_before: Timestamp,
    ) -> None:
        self._file.write(
            "DELETE FROM rooms WHERE format <= ? AND (changed < ? OR version = 0 AND changed < ?) "
            "AND (renewed IS NULL OR renewed < ?)",
            *(records.FORMAT, rooms_before, unused_before, groups_before),
        )
        self._file.write(
            "DELETE FROM albums WHERE format <= ? AND changed < ? AND id NOT IN (SELECT id FROM kept_albums)",
            *(records.FORMAT, albums_before),
        )

    async def close(self) -> None:
        self._file.close()
