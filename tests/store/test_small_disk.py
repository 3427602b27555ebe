"""A real file system of 4 MB, and a real limit on a file's size. Each scenario has a process of its own."""

import asyncio
import os
import resource
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace

from shapeparty.rooms.room import new_room
from shapeparty.store.sqlite import SqliteStore
from shapeparty.store.store import StoreFailed
from tests.support.programs import required

ROOM = new_room("BFGHJ", "key")


async def play(store, moves=600):
    """Far more than the disk holds, with a new room of a page now and then."""
    for move in range(1, moves + 1):
        await store.save_room(replace(ROOM, version=move), 0)
        if move % 50 == 0:
            await store.add_room(new_room(os.urandom(4).hex(), "k" * 15_000), 0)
    assert (await store.read_room(ROOM.code)).version == moves


async def store_with_a_room(disk):
    store = SqliteStore(disk / "data")
    await store.add_room(ROOM, 0)
    return store


async def play_goes_on_where_little_is_free(disk):
    (disk / "other").write_bytes(bytes(3_400_000))
    await play(await store_with_a_room(disk))


async def play_goes_on_under_a_quota(disk):
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))
    await play(await store_with_a_room(disk))


async def a_list_that_does_not_fit_stops_nothing_else(disk):
    store = await store_with_a_room(disk)
    (disk / "other").write_bytes(bytes(2_500_000))
    with pytest.raises(StoreFailed, match="full"):
        await store.save_room(replace(ROOM, version=1), 0, words=["w" * 20] * 50_000)
    assert (await store.read_room(ROOM.code), await store.words(ROOM.code)) == (ROOM, ())
    await play(store)


async def a_server_restarts_on_a_full_disk_and_plays_once_there_is_space(disk):
    crashed = await store_with_a_room(disk)
    shutil.copytree(disk / "data", disk / "as left")
    await crashed.close()
    with suppress(OSError):
        (disk / "other").write_bytes(bytes(5_000_000))
    store = SqliteStore(disk / "as left")
    assert await store.read_room(ROOM.code) == ROOM
    with pytest.raises(StoreFailed, match="full"):
        await play(store, 1)
    with pytest.raises(StoreFailed, match="the disk is full"):
        SqliteStore(disk / "data")
    os.truncate(disk / "other", 3_300_000)
    await play(store)


ON_A_SMALL_DISK = [
    play_goes_on_where_little_is_free,
    a_list_that_does_not_fit_stops_nothing_else,
    a_server_restarts_on_a_full_disk_and_plays_once_there_is_space,
]


def run(scenario, folder, *wrapper):
    command = [*wrapper, sys.executable, "-m", "tests.store.test_small_disk", scenario.__name__, folder]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("scenario", ON_A_SMALL_DISK)
def test_on_a_small_disk(tmp_path, scenario):
    unshare = [required("unshare"), "--map-root-user", "--mount"]
    if subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("this system lets nobody mount a disk of their own")
    run(scenario, tmp_path, *unshare, "sh", "-c", 'mount -t tmpfs -o size=4m disk "$0" && "$@"', tmp_path)


def test_under_a_quota(tmp_path):
    run(play_goes_on_under_a_quota, tmp_path)


if __name__ == "__main__":
    asyncio.run(globals()[sys.argv[1]](Path(sys.argv[2])))
