"""What `copy-data` gets out of a damaged file."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import new_room
from shapeparty.store.rescue import rescue_from
from shapeparty.store.sqlite import SqliteStore
from shapeparty.store.sqlite_file import DATABASE_FILE, PAGE_BYTES
from shapeparty.store.store import StoreFailed
from tests.cli.running import run

CODES = [f"ROOM{letter}" for letter in "ABCDEFGH"]


@pytest.fixture
async def file(tmp_path):
    store = SqliteStore(tmp_path)
    for code in CODES:
        room = new_room(code, f"owner of {code}".ljust(PAGE_BYTES * 2 // 3))  # A page each.
        await store.add_room(room, 0)
        await store.save_room(room, 0, words=[code], album=Album(f"album of {code}", (), ()))
    await store.close()
    return tmp_path / DATABASE_FILE


def page_with(file, text):
    return file.read_bytes().rindex(text.encode()) // PAGE_BYTES


def root_page(file, name):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT rootpage - 1 FROM sqlite_master WHERE name = ?", [name]).fetchone()[0]


def wreck(file, *pages):
    with file.open("r+b") as opened:
        for page in pages:
            opened.seek(page * PAGE_BYTES)
            opened.write(b"\xaa" * PAGE_BYTES)


def rescued(file):
    before = file.read_bytes()
    with rescue_from(file.parent) as rescue:
        rooms, albums = [row[0] for row in rescue.rooms()], list(rescue.albums())
    assert file.read_bytes() == before
    return sorted(set(CODES) - set(rooms)), len(albums), dict(rescue.lost)


def test_a_sound_file_is_read_whole(file):
    assert rescued(file) == ([], 8, {})


def test_the_rooms_behind_a_damaged_page_are_read(file):
    wreck(file, page_with(file, "owner of ROOMC"), page_with(file, "owner of ROOMF"))
    assert rescued(file) == (["ROOMC", "ROOMF"], 8, {"rooms": 2})


def test_they_are_read_without_the_index_too_and_the_loss_is_not_hidden(file):
    index = root_page(file, "sqlite_autoindex_rooms_1")
    wreck(file, page_with(file, "owner of ROOMC"), page_with(file, "owner of ROOMF"), index)
    assert rescued(file) == (["ROOMC", "ROOMF"], 8, {"rooms": 0})


def test_a_file_that_was_cut_short(file):
    os.truncate(file, page_with(file, "owner of ROOMH") * PAGE_BYTES)
    assert rescued(file) == (["ROOMH"], 8, {"rooms": 1})


@pytest.mark.parametrize(
    "damage", ["body = x'ff00'", "body = 7", "changed = 'soon'", "code = NULL", "code = 'RO' || char(0)"]
)
def test_a_damaged_row_is_left_out(file, damage):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(f"UPDATE rooms SET {damage} WHERE code = 'ROOMB'")
    assert rescued(file) == (["ROOMB"], 8, {"rooms": 1})


def test_albums_are_read_though_the_rooms_table_cannot_be_found(file):
    file.write_bytes(file.read_bytes().replace(b"CREATE TABLE rooms", b"CREATE TABL? rooms"))
    assert rescued(file) == (CODES, 8, {"rooms": 0})


def test_a_file_with_no_head_is_refused_in_one_line(file):
    wreck(file, 0)
    with pytest.raises(StoreFailed, match="not a database"):
        rescued(file)


@pytest.mark.slow
async def test_the_command_copies_the_rest_and_says_what_it_left_out(file, database):
    wreck(file, page_with(file, "owner of ROOMC"))
    code, out, err = await asyncio.to_thread(
        run, "copy-data", "--data", str(file.parent), "--database", database
    )
    assert (code, out.split(". ")[0]) == (0, "Copied 7 rooms and 8 albums")
    assert err == f"shapeparty: {file} is damaged. Left out, at least: rooms: 1.\n"
