"""Quiet sockets, on the heartbeat's own clock."""

from aiohttp import WSMsgType

from shapeparty.server.ws.heartbeat import BEAT_SECONDS, DROP_SECONDS, PING_SECONDS
from tests.support.in_process_server import until


async def test_a_page_that_asks_gets_a_beat_whenever_there_was_nothing_to_say(server):
    room = await server.room()
    program, page = await room.enter(name="Ana"), await room.enter(name="Ben", beats=True)
    for seconds, beats in [(BEAT_SECONDS - 1, 0), (BEAT_SECONDS - 1, 0), (BEAT_SECONDS, 1)]:
        await program.catch_up()
        await server.heartbeat_time.advance(seconds)
        await page.catch_up()
        assert len(page.received("beat")) == beats
    await program.catch_up()
    assert not program.received("beat")


async def test_a_page_sees_a_beat_when_it_is_pinged(server):
    page = await (await server.room()).enter(name="Ana", beats=True)
    await server.heartbeat_time.advance(PING_SECONDS)
    await page.catch_up()
    assert len(page.received("beat")) == PING_SECONDS // BEAT_SECONDS


async def test_a_silent_socket_is_pinged_and_then_dropped(server):
    room = await server.room()
    silent = await room.connect(autoping=False)
    await silent.hello(name="Ana")
    await server.heartbeat_time.advance(PING_SECONDS)
    assert (await silent.socket.receive()).type is WSMsgType.PING
    watcher = await room.enter(watch=True)
    await silent.next("patch")
    await server.heartbeat_time.advance(DROP_SECONDS - PING_SECONDS)
    assert await silent.receive() is None
    await watcher.next("patch")
    assert [player["connected"] for player in watcher.view["players"]] == [False]


async def test_a_socket_that_only_answers_pings_stays(server):
    room = await server.room()
    client = await room.connect(autoping=False)
    await client.hello(name="Ana")
    for _ in range(3):
        await server.heartbeat_time.advance(PING_SECONDS)
        assert (await client.socket.receive()).type is WSMsgType.PING
        await client.socket.pong()
        await until(lambda: room.live.connections[0].seconds_since_received == 0)
    assert (await client.catch_up())["players"][0]["connected"]


async def test_a_clients_own_ping_is_answered(server):
    client = await (await server.room()).connect(autoping=False)
    await client.socket.ping(b"there?")
    assert (await client.socket.receive())[:2] == (WSMsgType.PONG, b"there?")


async def test_a_socket_that_waits_for_a_slow_room_stays(server):
    room = await server.room(1)
    (ana,) = room.guests
    async with room.live._lock:
        await ana.send(type="act", id="slow", action={"type": "pick_team", "player": ana.id, "team": 0})
        await until(lambda: not room.live.connections[0].ready_to_read.is_set())
        await server.heartbeat_time.advance(2 * DROP_SECONDS)
    assert (await ana.next("ack", "refused")) == {"type": "ack", "id": "slow"}


async def test_the_heartbeat_rests_while_there_is_no_socket_and_starts_again(server):
    room = await server.room(1)
    await room.disconnect(room.guests[0])
    await server.heartbeat_time.advance(1)
    assert not server.heartbeat_time.timers
    page = await room.enter(name="Ben", beats=True)
    await server.heartbeat_time.advance(BEAT_SECONDS)
    assert await page.next("beat")
