"""The store for several servers: one PostgreSQL, whose rows say which server runs each room.

Every write of a server is a single statement, so one that freezes holds no lock that others would wait for.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple, Self

import asyncpg

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Room, Timestamp
from shapeparty.sdk.words import ListEntry, SavedList
from shapeparty.store import records
from shapeparty.store.postgres_pool import Pool, failing_in_one_line
from shapeparty.store.store import CLOCK_READINGS, ClockReadings, RoomGone, StoreFailed

_SCHEMA_LOCK = 7427

SCHEMA = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY, version BIGINT NOT NULL, changed FLOAT NOT NULL,
        format INTEGER NOT NULL, body BYTEA NOT NULL,
        owner TEXT, write BIGINT NOT NULL DEFAULT 0
    );
    CREATE TABLE word_lists (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body BYTEA NOT NULL);
    CREATE TABLE albums (id TEXT PRIMARY KEY, changed FLOAT NOT NULL, format INTEGER NOT NULL, body BYTEA);
    """,
    """
    CREATE TABLE clock_readings (believed FLOAT, doubted FLOAT);
    INSERT INTO clock_readings VALUES (NULL, NULL);
    """,
    """
    ALTER TABLE rooms ADD COLUMN renewed FLOAT;
    CREATE TABLE kept_albums (id TEXT PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE);
    CREATE INDEX kept_albums_by_room ON kept_albums (code);
    CREATE TABLE saved_lists (code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body BYTEA NOT NULL);
    """,
    """
    CREATE TABLE room_edits (
        code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, version BIGINT NOT NULL, body BYTEA NOT NULL,
        PRIMARY KEY (code, version)
    );
    """,
]
"""Script n takes a database from version n to n + 1. A deleted album keeps its row, with no body."""

# `write` counts the owner's writes, so that one it gave up on cannot arrive late and undo a newer one.
_SAVE = """
    WITH saved AS (
        UPDATE rooms SET write = $3, version = $4, changed = $5, format = $6, body = $7, renewed = $11
        WHERE code = $1 AND owner = $2 AND write < $3 RETURNING code
    ), replaced AS (
        DELETE FROM room_edits WHERE code IN (SELECT code FROM saved)
    ), words AS (
        INSERT INTO word_lists SELECT code, $8 FROM saved WHERE $8::bytea IS NOT NULL
        ON CONFLICT (code) DO UPDATE SET body = excluded.body
    ), album AS (
        INSERT INTO albums SELECT $9, $5, $6, $10 FROM saved WHERE $9::text IS NOT NULL
        ON CONFLICT (id) DO UPDATE
        SET changed = excluded.changed, format = excluded.format, body = excluded.body
        WHERE albums.body IS NOT NULL
    ), released AS (
        DELETE FROM kept_albums
        WHERE $12::text[] IS NOT NULL AND code IN (SELECT code FROM saved) AND id <> ALL($12)
    ), kept AS (
        INSERT INTO kept_albums SELECT unnest($12), code FROM saved ON CONFLICT DO NOTHING
    )
    SELECT code FROM saved
"""
_ADD_EDITS = """
    WITH saved AS (UPDATE rooms SET write = $3 WHERE code = $1 AND owner = $2 AND write < $3 RETURNING code)
    INSERT INTO room_edits SELECT code, $4, $5 FROM saved RETURNING code
"""
_READ = """
    SELECT format, version, body, ARRAY(SELECT body FROM room_edits WHERE code = $1 ORDER BY version)
    FROM rooms WHERE code = $1
"""
# An older server must not take away a room that it cannot read.
_TAKE = """
    UPDATE rooms SET owner = $2, write = CASE WHEN owner = $2 THEN greatest(write, $3) ELSE $3 END
    WHERE code = $1 AND format <= $4
"""
# The first release counted its version in `migrations`, a name that other applications use too.
_HAS_FIRST_TABLES = """
    SELECT count(*) = 3 FROM pg_attribute
    WHERE attrelid = to_regclass('rooms') AND attname IN ('format', 'owner', 'write')
    AND to_regclass('word_lists') IS NOT NULL
"""


Row = Sequence[Any]


class Copied(NamedTuple):
    rooms: int
    albums: int
    skipped: int


class PostgresStore:
    is_shared = True

    def __init__(self, pool: Pool, server: str) -> None:
        self._pool = pool
        self._server = server
        self._writes = count(1)

    @classmethod
    async def connect(cls, url: str, server: str) -> Self:
        """`server` is a name that no other server has, or has ever had."""
        pool = await Pool.connect(url)
        try:
            with failing_in_one_line("The database cannot be used: "):
                await _prepare(pool)
        except BaseException:
            pool.close()
            raise
        return cls(pool, server)

    async def add_room(self, room: Room, now: Timestamp) -> bool:
        statement = "INSERT INTO rooms VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING code"
        return bool(
            await self._pool.run(
                statement, room.code, room.version, now, records.FORMAT, records.encode(room)
            )
        )

    async def read_room(self, code: str) -> Room | None:
        rows = await self._pool.run(_READ, code)
        return records.decode_room(*rows[0]) if rows else None

    async def take_room(self, code: str) -> Room | None:
        await self._pool.run(_TAKE, code, self._server, next(self._writes), records.FORMAT)
        # Read afterwards: a statement that has waited for the last owner's write would not see its edits.
        return await self.read_room(code)

    async def lost_rooms(self, codes: Collection[str]) -> set[str]:
        query = "SELECT code FROM rooms WHERE code = ANY($1) AND owner <> $2"
        return {row["code"] for row in await self._pool.run(query, list(codes), self._server)}

    async def save_room(
        self,
        room: Room,
        now: Timestamp,
        *,
        words: Sequence[ListEntry] | None = None,
        album: Album | None = None,
        kept_albums: Collection[str] | None = None,
    ) -> int:
        fence, body = (room.code, self._server, next(self._writes)), records.encode(room)
        snapshot = room.version, now, records.FORMAT, body
        word_list = None if words is None else records.encode(words)
        new_album = (album.id, records.encode(album)) if album else (None, None)
        group = room.renewed, None if kept_albums is None else list(kept_albums)
        if not await self._pool.run(_SAVE, *fence, *snapshot, word_list, *new_album, *group):
            raise RoomGone
        return len(body)

    async def add_edits(self, code: str, version: int, edits: bytes) -> None:
        if not await self._pool.run(_ADD_EDITS, code, self._server, next(self._writes), version, edits):
            raise RoomGone

    async def room_changed(self, code: str) -> Timestamp | None:
        rows = await self._pool.run("SELECT changed FROM rooms WHERE code = $1", code)
        return rows[0]["changed"] if rows else None

    async def room_keeping(self, album_id: str) -> str | None:
        rows = await self._pool.run("SELECT code FROM kept_albums WHERE id = $1", album_id)
        return rows[0]["code"] if rows else None

    async def saved_lists(self, code: str) -> tuple[SavedList, ...]:
        query = "SELECT $2::integer, body FROM saved_lists WHERE code = $1"
        return _decoded(tuple[SavedList, ...], await self._pool.run(query, code, records.FORMAT)) or ()

    async def replace_saved_lists(self, code: str, lists: Sequence[SavedList]) -> None:
        await self._pool.run(
            "INSERT INTO saved_lists SELECT code, $2 FROM rooms WHERE code = $1 "
            "ON CONFLICT (code) DO UPDATE SET body = excluded.body",
            *(code, records.encode(lists)),
        )

    async def words(self, code: str) -> tuple[ListEntry, ...]:
        rows = await self._pool.run(
            "SELECT $2::integer, body FROM word_lists WHERE code = $1", code, records.FORMAT
        )
        return _decoded(tuple[ListEntry, ...], rows) or ()

    async def album(self, album_id: str) -> Album | None:
        query = "SELECT format, body FROM albums WHERE id = $1 AND body IS NOT NULL"
        return _decoded(Album, await self._pool.run(query, album_id))

    async def albums_among(self, album_ids: Collection[str]) -> set[str]:
        query = "SELECT id FROM albums WHERE id = ANY($1) AND body IS NOT NULL"
        return {row["id"] for row in await self._pool.run(query, list(album_ids))}

    async def replace_album(self, album: Album) -> None:
        statement = "UPDATE albums SET format = $2, body = $3 WHERE id = $1 AND body IS NOT NULL"
        await self._pool.run(statement, album.id, records.FORMAT, records.encode(album))

    async def delete_album(self, album_id: str) -> None:
        await self._pool.run("UPDATE albums SET body = NULL WHERE id = $1", album_id)

    async def delete_room(self, code: str, albums: Collection[str] = ()) -> None:
        await self._pool.run(
            "WITH emptied AS (UPDATE albums SET body = NULL WHERE id = ANY($2)) "
            "DELETE FROM rooms WHERE code = $1",
            *(code, list(albums)),
        )

    async def newest_rooms(self, most: int) -> list[tuple[str, Timestamp]]:
        query = "SELECT code, changed FROM rooms ORDER BY changed DESC LIMIT $1"
        return list(map(tuple, await self._pool.run(query, most)))

    async def newest_albums(self, most: int) -> list[tuple[str, Timestamp]]:
        query = "SELECT id, changed FROM albums WHERE body IS NOT NULL ORDER BY changed DESC LIMIT $1"
        return list(map(tuple, await self._pool.run(query, most)))

    async def clock_readings(self) -> ClockReadings:
        return ClockReadings(*(await self._pool.run(CLOCK_READINGS))[0])

    async def save_clock_readings(self, readings: ClockReadings) -> None:
        await self._pool.run("UPDATE clock_readings SET believed = $1, doubted = $2", *readings)

    async def renew_rooms(self, codes: Collection[str], now: Timestamp) -> None:
        await self._pool.run("UPDATE rooms SET changed = $1 WHERE code = ANY($2)", now, list(codes))

    async def purge(
        self,
        *,
        unused_before: Timestamp,
        rooms_before: Timestamp,
        groups_before: Timestamp,
        albums_before: Timestamp,
    ) -> None:
        await self._pool.run(
            "DELETE FROM rooms WHERE format <= $1 AND (changed < $2 OR version = 0 AND changed < $3) "
            "AND (renewed IS NULL OR renewed < $4)",
            *(records.FORMAT, rooms_before, unused_before, groups_before),
        )
        await self._pool.run(
            "DELETE FROM albums WHERE format <= $1 AND changed < $2 "
            "AND NOT EXISTS (SELECT FROM kept_albums WHERE kept_albums.id = albums.id)",
            *(records.FORMAT, albums_before),
        )

    async def copy_in(
        self,
        rooms: Iterable[Row],
        word_lists: Iterable[Row],
        saved_lists: Iterable[Row],
        albums: Iterable[Row],
    ) -> Copied:
        """Adds a SQLite store's rows, all or none. A room or album that is here already is left as it is."""
        with failing_in_one_line():
            async with self._pool.transaction() as connection:

                async def add(table: str, row: Row) -> bool:
                    places = ", ".join(f"${place}" for place in range(1, len(row) + 1))
                    statement = f"INSERT INTO {table} VALUES ({places}) ON CONFLICT DO NOTHING RETURNING 1"
                    return bool(await connection.fetchval(statement, *row))

                async def add_room(row: Row) -> bool:
                    is_known = row[-2] <= records.FORMAT
                    room = records.decode(Room, *row[-2:]) if is_known else None
                    # A room has no server and no write at first.
                    is_new = await add("rooms", (*row, None, 0, room.renewed if room else None))
                    for album_id in room.albums if is_new and room and room.group else ():
                        await add("kept_albums", (album_id, row[0]))
                    return is_new

                new_rooms = {row[0]: await add_room(row) for row in rooms}
                new_albums = [await add("albums", row) for row in albums]
                for table, rows in (("word_lists", word_lists), ("saved_lists", saved_lists)):
                    for row in rows:
                        if new_rooms.get(row[0]):
                            await add(table, row)
        skipped = [*new_rooms.values(), *new_albums].count(False)
        return Copied(sum(new_rooms.values()), sum(new_albums), skipped)

    async def close(self) -> None:
        self._pool.close()


def _decoded(kind: type[records.RecordT], rows: list[Any]) -> records.RecordT | None:
    return records.decode(kind, *rows[0]) if rows else None


async def _prepare(pool: Pool) -> None:
    async with pool.transaction() as connection:
        # Servers that start together take turns.
        await connection.execute(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
        await connection.execute(
            "CREATE TABLE IF NOT EXISTS shapeparty_migrations (version INTEGER PRIMARY KEY)"
        )
        version = await connection.fetchval("SELECT max(version) FROM shapeparty_migrations")
        version = version or int(await connection.fetchval(_HAS_FIRST_TABLES))
        if version > len(SCHEMA):
            raise StoreFailed("The database was written by a newer version of Shapeparty. Please upgrade.")
        try:
            for number, script in enumerate(SCHEMA[version:], version + 1):
                await connection.execute(f"{script} INSERT INTO shapeparty_migrations VALUES ({number})")
        except asyncpg.DuplicateTableError as error:
            raise StoreFailed(
                f"Another application uses a table name that Shapeparty needs: {error}. "
                "Give Shapeparty a database of its own."
            ) from None
