"""`LiveRoom.change`, the one way to change a room."""

import asyncio

import pytest
from msgspec.structs import replace

from shapeparty.refusal import Refused


def add_screen(room, _):
    return replace(room, screens=room.screens + 1)


async def test_a_change_is_stored_and_published(server):
    room = await server.room(1)
    [ana] = room.guests
    assert await room.live.change(lambda old, _: old.with_guest(ana.id, name="Anna"))
    assert (await server.store.read_room(room.code)).guest(ana.id).name == "Anna"
    assert (await ana.catch_up())["players"][0]["name"] == "Anna"


async def test_a_change_that_waits_is_not_overtaken(server):
    live = (await server.room(1)).live

    async def add_screen_slowly(room, now):
        await asyncio.sleep(0)
        return add_screen(room, now)

    await asyncio.gather(live.change(add_screen_slowly), live.change(add_screen))
    assert live.room.screens == 2


async def test_a_transition_that_returns_none_leaves_the_room_as_it_is(server):
    live = (await server.room(1)).live
    before = live.room
    assert not await live.change(lambda *_: None)
    assert live.room is before


async def test_a_room_that_closes_during_a_transition_stores_nothing(server):
    room = await server.room(1)
    live = room.live

    def close_meanwhile(old, now):
        live.close()
        return add_screen(old, now)

    with pytest.raises(Refused, match="restarting"):
        await live.change(close_meanwhile)
    assert (await server.store.read_room(room.code)).screens == 0
