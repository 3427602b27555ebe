"""Servers that share one database."""

import asyncio
import subprocess
from itertools import count

import aiohttp
import pytest

from shapeparty.server.live.registry import HANDOVER_SECONDS
from shapeparty.store import postgres as postgres_store
from shapeparty.store.store import RoomGone, StoreFailed
from tests.support.in_process_server import InProcessServer, RoomHandle, until
from tests.support.process import COMMAND

pytestmark = pytest.mark.slow


@pytest.fixture
async def first(tmp_path, database):
    async with InProcessServer(tmp_path, database) as server:
        yield server


@pytest.fixture
async def second(tmp_path, database):
    async with InProcessServer(tmp_path, database) as server:
        yield server


async def is_told_to_dial_again(client):
    while await client.receive():
        pass
    return client.socket.close_code == aiohttp.WSCloseCode.SERVICE_RESTART


async def test_a_server_that_froze_and_woke_cannot_write_over_the_new_owner(first, second):
    stale = await first.game("shapely")
    ana, ben, _ = stale.guests
    moved = RoomHandle(second, stale.code, None)
    await (await moved.enter(token=ana.token)).act("pause")
    await ben.send(type="act", id="late", action={"type": "arrange", "step": 0, "pieces": []})
    assert await is_told_to_dial_again(ben)
    assert ben.received("ack") == ben.received("refused") == []
    assert (await stale.enter(token=ben.token)).view["match"]["paused"]


async def test_players_who_only_wait_are_sent_on_to_the_new_owner(first, second):
    stale = await first.game()
    await RoomHandle(second, stale.code, None).enter(watch=True)
    await first.time.advance(HANDOVER_SECONDS)
    assert await is_told_to_dial_again(stale.guests[1])


async def test_a_guest_who_joined_elsewhere_is_not_turned_away_by_a_stale_copy(first, second):
    stale = await first.room(1)
    ben = await RoomHandle(second, stale.code, None).enter(name="Ben")
    assert (await stale.enter(token=ben.token)).id == ben.id


@pytest.mark.parametrize(
    ("method", "has_token", "status"), [("GET", False, 403), ("PUT", False, 403), ("GET", True, 200)]
)
async def test_a_request_that_changes_nothing_leaves_the_room_where_it_is(
    first, second, method, has_token, status
):
    room = await first.room(1)
    headers = {"Authorization": f"Bearer {room.owner_token}"} if has_token else {}
    assert (await second.http.request(method, f"/rooms/{room.code}/words", headers=headers)).status == status
    assert (second.registry.rooms, await first.store.lost_rooms([room.code])) == ({}, set())


async def test_a_room_that_one_server_runs_is_not_purged_by_another(first, second):
    room = await first.room()
    await first.time.advance(0)
    await first.store.renew_rooms([room.code], 0)
    await room.enter(watch=True)
    await second.time.advance(0)
    assert await second.store.read_room(room.code)


async def test_a_write_that_was_given_up_on_cannot_undo_a_later_one(first):
    room = await first.room(1)
    first.store._writes = count(1)
    with pytest.raises(RoomGone):
        await first.store.save_room(room.live.room, 0)


async def test_while_the_database_is_down_actions_are_refused_and_then_play_resumes(first, postgres):
    room = await first.game()
    ana, before = room.guests[0], room.state
    postgres.crash()
    try:
        await until(lambda: first.store._pool._pool.get_size() == 0)
        assert await ana.refusal_of("ready", step=0) == "store_failed"
        await first.time.advance(10)
        assert room.state == before
    finally:
        postgres.start()
    await room.play_on()
    assert (await ana.catch_up())["game"]["winners"]


async def test_a_database_from_a_newer_version_is_refused(first, database, monkeypatch):
    monkeypatch.setattr(postgres_store, "SCHEMA", [])
    with pytest.raises(StoreFailed, match="newer version"):
        await postgres_store.PostgresStore.connect(database, "older")


async def test_a_data_folder_is_copied_whole_and_only_once(tmp_path, second, database):
    async with InProcessServer(tmp_path / "data") as server:
        room = await server.game()
        await room.play_on()
        await server.store.save_room(room.live.room, 0, words=["Bär"])
        album = await server.store.album(room.live.room.last_album)
        game = (await room.guests[0].catch_up())["game"]
    command = [COMMAND, "copy-data", "--data", tmp_path / "data", "--database", database]
    reports = [await asyncio.to_thread(subprocess.check_output, command, text=True) for _ in range(2)]
    assert reports[0].startswith("Copied 1 rooms and 1 albums. 0 were")
    assert reports[1].startswith("Copied 0 rooms and 0 albums. 2 were")
    back = await RoomHandle(second, room.code, None).enter(token=room.guests[0].token)
    assert back.view["game"] == game
    assert (await second.store.album(album.id), await second.store.words(room.code)) == (album, ("Bär",))
