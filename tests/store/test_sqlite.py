import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import new_room
from shapeparty.store import records, sqlite
from shapeparty.store.sqlite import SqliteStore
from shapeparty.store.sqlite_file import DATABASE_FILE
from shapeparty.store.store import StoreFailed

ROOM = new_room("BFGHJ", "key")


async def folder_with_a_room(folder):
    store = SqliteStore(folder)
    await store.add_room(ROOM, 0)
    await store.close()


async def test_a_second_server_is_refused_until_the_first_has_stopped(tmp_path):
    first = SqliteStore(tmp_path)
    with pytest.raises(StoreFailed, match="Another Shapeparty server"):
        SqliteStore(tmp_path)
    await first.close()
    await SqliteStore(tmp_path).close()


async def test_a_database_from_a_newer_version_is_refused_and_left_untouched(tmp_path):
    await folder_with_a_room(tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.execute(f"PRAGMA user_version = {len(sqlite.SCHEMA) + 1}")
    before = (tmp_path / DATABASE_FILE).read_bytes()
    with pytest.raises(StoreFailed, match="newer version"):
        SqliteStore(tmp_path)
    assert (tmp_path / DATABASE_FILE).read_bytes() == before


def test_a_file_that_is_no_database_is_refused_and_left_untouched(tmp_path):
    (tmp_path / DATABASE_FILE).write_text("my shopping list" * 20)
    with pytest.raises(StoreFailed, match="not a database"):
        SqliteStore(tmp_path)
    assert (tmp_path / DATABASE_FILE).read_text() == "my shopping list" * 20


async def test_an_older_database_and_its_records_are_migrated(tmp_path, monkeypatch):
    await folder_with_a_room(tmp_path)
    monkeypatch.setattr(sqlite, "SCHEMA", [*sqlite.SCHEMA, "CREATE TABLE later (x);"])
    monkeypatch.setattr(records, "MIGRATIONS", {records.FORMAT: lambda _, room: {**room, "matches": 7}})
    monkeypatch.setattr(records, "FORMAT", records.FORMAT + 1)
    store = SqliteStore(tmp_path)
    assert await store.take_room(ROOM.code) == replace(ROOM, matches=7)
    assert store._file._database.execute("SELECT * FROM later").fetchall() == []
    await store.close()


async def test_a_save_that_fills_the_disk_stores_none_of_itself(tmp_path):
    store = SqliteStore(tmp_path)
    await store.add_room(ROOM, 0)
    store._file._database.execute("PRAGMA max_page_count = 12")
    changed, album = replace(ROOM, version=1), Album("album", (), ())
    with pytest.raises(StoreFailed, match="full"):
        await store.save_room(changed, 1, words=["word"] * 50_000, album=album)
    assert (await store.take_room(ROOM.code), await store.words(ROOM.code)) == (ROOM, ())
    await store.save_room(changed, 1, words=["word"], album=album)
    assert await store.album("album") == album
    await store.close()
