"""Pauses stay short since old objects are frozen, so those must not end up in cycles."""

import gc
import sys
import weakref

import pytest

from shapeparty.server import limits
from shapeparty.server.garbage import CHECK_SECONDS, COLLECT_SECONDS, short_pauses
from shapeparty.server.http.routes import rooms
from tests.support.fake_time import FakeTime
from tests.support.in_process_server import until


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def no_collections():
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


async def test_a_room_and_its_sockets_are_freed_without_the_collector(server, monkeypatch, no_collections):
    alive, new_websocket = weakref.WeakSet(), rooms.new_websocket
    monkeypatch.setattr(rooms, "new_websocket", lambda: alive.add(made := new_websocket()) or made)
    room = await server.room(2)
    await room.guests[0].act("add_bot", strength="easy")
    await room.guests[0].act("start", game="figurata")
    watcher = await room.enter(watch=True)
    await watcher.send(type="react", emote="wow")
    await room.guests[0].refusal_of("start", game="figurata")
    alive.update([room.live, room.live.audience, room.live._bots])
    assert len(alive) == 6
    for guest in room.guests:
        await room.disconnect(guest)
    watcher.socket._response.connection.transport.abort()
    await until(lambda: not room.live.audience.watchers)
    await room.live.republish()
    await server.time.advance(limits.IDLE_SECONDS)
    await until(lambda: not alive)


async def test_a_busy_server_leaves_a_collection_only_what_is_new(no_collections):
    time = FakeTime()
    with short_pauses(time, lambda: 1000):
        survivors = [[] for _ in range(5000)]
        await time.advance(COLLECT_SECONDS)
        assert len(gc.get_objects()) < len(survivors) / 10


async def test_frozen_cycles_are_collected_once_memory_has_doubled_for_as_many(no_collections, monkeypatch):
    time, blocks, sockets = FakeTime(), 1000, 0
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks)
    cycle = Cycle()
    with short_pauses(time, lambda: sockets):
        left, cycle = weakref.ref(cycle), None
        blocks, sockets = 5000, 10_000
        await time.advance(CHECK_SECONDS)
        gc.collect()
        assert left()
        sockets = 0
        await time.advance(CHECK_SECONDS)
        assert not left()
