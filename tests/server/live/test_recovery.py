import sqlite3
from contextlib import closing

import aiohttp
import pytest

from shapeparty.server import limits
from shapeparty.store.sqlite_file import DATABASE_FILE


def set_disk_full(server, full):
    """SQLite then fails every write, as it does when the disk is full."""
    server.store._file._database.execute(f"PRAGMA query_only = {int(full)}")


async def test_downtime_costs_nobody_any_time(server):
    room = await server.game("shapely")
    ana = room.guests[0]
    await server.time.advance(30)
    await ana.play("arrange", pieces=[])
    await server.time.advance(20)
    await server.restart(downtime=3600)
    await room.enter(watch=True)
    await server.time.advance(500)
    back = await room.enter(token=ana.token)
    assert back.view["game"] == ana.view["game"]
    assert back.view["clock"] == {"left": 120, "total": 150, "running": True}
    assert [player["connected"] for player in back.view["players"]] == [True, False, False]
    await server.time.advance(121)
    assert (await back.catch_up())["game"]["phase"] != "make"


async def test_while_the_store_fails_actions_are_refused_and_then_play_resumes(server):
    room = await server.game()
    ana = room.guests[0]
    before = room.live.room
    set_disk_full(server, True)
    assert await ana.refusal_of("ready", action_id="ready", step=0) == "store_failed"
    assert await room.refusal_of(name="Late") == "store_failed"
    assert (await server.http.post("/api/rooms", json={})).status == 503
    await server.time.advance(60)
    assert room.live.room is before
    assert (await room.enter(token=ana.token)).view["clock"] == {"left": 5, "total": 5, "running": False}
    set_disk_full(server, False)
    await ana.act("ready", "ready", step=0)
    assert (ana.view["game"]["phase"], ana.view["clock"]["running"]) == ("present", True)


async def test_a_timer_that_could_not_be_stored_is_tried_again(server):
    room = await server.game()
    set_disk_full(server, True)
    await server.time.advance(30)
    assert room.state.phase == "look"
    set_disk_full(server, False)
    await server.time.advance(2)
    assert (await room.guests[1].catch_up())["game"]["phase"] == "present"


@pytest.mark.parametrize(
    "damage", ["body = 'not json'", "body = '{}'", "body = x'ff00'", "format = 99", "format = 0"]
)
async def test_one_unreadable_room_does_not_stop_the_others(server, damage):
    broken, sound = await server.room(1), await server.room(1)
    await server.restart()
    with closing(sqlite3.connect(server.folder / DATABASE_FILE, isolation_level=None)) as database:
        database.execute(f"UPDATE rooms SET {damage} WHERE code = ?", [broken.code])
    with pytest.raises(aiohttp.WSServerHandshakeError, match="410"):
        await broken.connect()
    assert (await (await server.http.get(f"/api/rooms/{broken.code}")).json())["code"] == "room_unreadable"
    await sound.enter(token=sound.guests[0].token)


@pytest.mark.parametrize("damage", ["UPDATE word_lists SET body = x'ff00'", "DELETE FROM word_lists"])
async def test_a_damaged_word_list_is_named_and_stops_only_a_game_that_needs_it(server, caplog, damage):
    room, owner = await server.owned_room()
    url, headers = f"/rooms/{room.code}/words", {"Authorization": f"Bearer {room.owner_token}"}
    await server.http.put(url, data="cat", headers=headers)
    server.store._file.write(damage)
    assert await owner.refusal_of("start", game="shapely") == "words_unreadable"
    assert "word list unreadable" in caplog.text
    assert (await (await server.http.get(url, headers=headers)).json())["code"] == "words_unreadable"
    await owner.act("start", game="figurata")
    await owner.act("end")
    await owner.act("configure", words="deck")
    await owner.act("start", game="shapely")
    await server.http.put(url, data="dog", headers=headers)
    assert await (await server.http.get(url, headers=headers)).json() == {"words": ["dog"]}


async def test_an_empty_room_leaves_memory_and_its_clock_stands(server):
    room = await server.game("shapely")
    for guest in room.guests:
        await room.disconnect(guest)
    await server.time.advance(limits.IDLE_SECONDS + 1)
    assert server.registry.rooms == {}
    assert len(server.time.timers) == 1  # The hourly purge.
    assert (await room.enter(token=room.guests[1].token)).view["clock"]["left"] == 150


async def test_unused_rooms_then_old_rooms_then_albums_are_deleted(server):
    unused, played = await server.room(), await server.game()
    await played.play_on()
    album_id = played.live.room.last_album
    await server.restart()

    async def kept_after(seconds):
        await server.time.advance(seconds - server.time.elapsed)
        found = [await server.store.read_room(room.code) for room in (unused, played)]
        return tuple(map(bool, (*found, await server.store.album(album_id))))

    margin = 2 * limits.PURGE_SECONDS
    assert await kept_after(limits.UNUSED_ROOM_SECONDS - margin) == (True, True, True)
    assert await kept_after(limits.UNUSED_ROOM_SECONDS + margin) == (False, True, True)
    assert await kept_after(limits.Retention().room_seconds + margin) == (False, False, True)
    assert await kept_after(limits.Retention().album_seconds + margin) == (False, False, False)


async def test_no_token_is_stored(server):
    room = await server.game()
    stored = b"".join(file.read_bytes() for file in server.folder.iterdir())
    assert room.code.encode() in stored
    assert not any(token.encode() in stored for token in (room.owner_token, room.guests[0].token))
