"""Writes against checkpoints, in every order that can be forced."""

import shutil
import sqlite3
import threading
from contextlib import closing
from itertools import product
from queue import Queue
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from shapeparty.rooms.room import new_room
from shapeparty.store import log_sync, sqlite_file
from shapeparty.store.sqlite import SqliteStore
from shapeparty.store.sqlite_file import DATABASE_FILE, PAGE_BYTES

# A page each, so that a commit which a checkpoint skips is not healed by the next.
ROOMS = [new_room(f"ROOM{letter}", "k" * (PAGE_BYTES * 2 // 3)) for letter in "ABCDEFG"]


class Rig:
    """A store whose every statement is noted, and whose syncing thread stops halfway until it is let on."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.free, self.saves, self.acknowledged = folder, 10**12, 0, {}
        self.users, self.syncing, self.may_sync = set(), Queue(), threading.Semaphore(0)
        self._connect = sqlite3.connect
        monkeypatch.setattr(sqlite3, "connect", self._connect_and_note)
        monkeypatch.setattr(sqlite_file, "LOG_BYTES", 3 * PAGE_BYTES)
        monkeypatch.setattr(sqlite_file, "disk_usage", lambda _: SimpleNamespace(free=self.free))
        monkeypatch.setattr(log_sync, "DELAY_SECONDS", 0)
        monkeypatch.setattr(log_sync, "os", SimpleNamespace(fsync=self._sync))
        self.store = SqliteStore(folder)
        self.reader = self._connect(folder / DATABASE_FILE, isolation_level=None, timeout=0)
        self.store._file._database.execute("PRAGMA busy_timeout = 0")

    async def write(self, **more):
        self.saves += 1
        room = replace(ROOMS[self.saves % len(ROOMS)], version=self.saves)
        await self.store.save_room(room, 0, **more)
        self.acknowledged[room.code] = room.version

    async def fill_the_log(self):
        await self.write(words=[str(self.saves)] * 10_000)

    async def empty_the_log(self):
        self.free = sqlite_file.TIGHT_BYTES - 1
        await self.write()
        self.free = 10**12

    async def let_the_thread_on(self):
        await self.write()
        assert self.syncing.get(timeout=30) == f"{self.folder / DATABASE_FILE}-wal"
        self.may_sync.release()

    async def open_or_close_a_reader(self):
        """Such as a backup. While it reads, a checkpoint gets only part of the way."""
        if self.reader.in_transaction:
            self.reader.rollback()
        else:
            self.reader.execute("BEGIN")
            self.reader.execute("SELECT count(*) FROM rooms").fetchone()

    def after_a_crash(self, copy):
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(self.folder, copy, ignore=shutil.ignore_patterns("*-shm"))
        with closing(self._connect(copy / DATABASE_FILE)) as database:
            return dict(database.execute("SELECT code, version FROM rooms WHERE version > 0"))

    async def close(self):
        self.reader.close()
        self.may_sync.release(10**6)
        await self.store.close()

    def _connect_and_note(self, *arguments, **options):
        database = self._connect(*arguments, **options)
        database.set_trace_callback(lambda _: self.users.add((id(database), threading.get_ident())))
        return database

    def _sync(self, file):
        self.syncing.put(file.name)
        self.may_sync.acquire()


@pytest.fixture
async def rig(tmp_path, monkeypatch):
    rig = Rig(tmp_path / "data", monkeypatch)
    for room in ROOMS:
        await rig.store.add_room(room, 0)
    yield rig
    await rig.close()


async def test_no_order_of_writes_and_checkpoints_loses_a_save(rig, tmp_path):
    steps = rig.write, rig.fill_the_log, rig.empty_the_log, rig.let_the_thread_on, rig.open_or_close_a_reader
    for order in product(steps, repeat=3):
        for step in order:
            await step()
        stored = {code: (await rig.store.read_room(code)).version for code in rig.acknowledged}
        assert stored == rig.acknowledged == rig.after_a_crash(tmp_path / "copy")
    # SQLite's race needs a second connection, and an overlap a second thread.
    assert rig.users == {(id(rig.store._file._database), threading.get_ident())}


async def test_the_log_stays_short_under_ceaseless_writes(rig):
    for _ in range(200):
        await rig.write()
    assert (rig.folder / f"{DATABASE_FILE}-wal").stat().st_size < 20 * PAGE_BYTES
