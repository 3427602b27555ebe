import json
import socket
from ipaddress import ip_network

import aiohttp
import pytest

from shapeparty.refusal import Refused
from shapeparty.server import limits
from tests.support.in_process_server import InProcessServer


def arrange(x):
    action = (
        f'{{"type": "arrange", "step": 0, "pieces": [{{"piece": "comb", "x": {x}, "y": 0.5, "angle": 0}}]}}'
    )
    return f'{{"type": "act", "id": "1", "action": {action}}}'


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "bad_message"),
        ("[]", "bad_message"),
        ('{"type": "dance"}', "bad_message"),
        ('{"type": "act", "id": 5}', "bad_message"),
        ('{"type": "hello", "name": "\\ud800"}', "bad_message"),
        (json.dumps({"type": "hello", "name": "x" * limits.MESSAGE_BYTES}), "too_big"),
        ("[" * 5000, "too_deep"),
        (json.dumps({"type": "hello", "name": "[" * 50}), "already_here"),
        *((arrange(x), "bad_message") for x in ("NaN", "Infinity", "-Infinity", "1e999", '"0.5"')),
    ],
    ids=lambda value: value[-40:],
)
async def test_a_bad_message_is_refused_and_the_socket_lives_on(server, text, code):
    room = await server.game("shapely")
    ana, before = room.guests[0], room.live.room
    await ana.socket.send_str(text)
    assert (await ana.next("refused"))["code"] == code
    assert room.live.room is before
    await ana.play("arrange", pieces=[])


async def test_the_refusal_of_a_malformed_action_carries_its_id(server):
    [ana] = (await server.room(1)).guests
    assert await ana.refusal_of("dance") == "bad_message"
    assert "chess" in (await ana.answer_to("start", game="chess"))["message"]


async def test_a_huge_frame_closes_the_socket(server):
    [ana] = (await server.room(1)).guests
    await ana.socket.send_str("x" * (limits.FRAME_BYTES + 1))
    assert await ana.receive() is None


async def test_too_many_messages_are_refused_until_the_client_slows_down(server):
    [ana] = (await server.room(1)).guests
    for _ in range(limits.MESSAGES.burst - 1):
        await ana.catch_up()
    assert await ana.refusal_of("present_by", way="puppet") == "slow_down"
    await server.time.advance(1)
    await ana.act("present_by", way="puppet")


async def test_a_socket_that_goes_on_flooding_is_closed(server):
    [ana] = (await server.room(1)).guests
    for _ in range(2 * limits.MESSAGES.burst):
        await ana.send(type="ping")
    while await ana.receive():
        pass
    assert ana.socket.close_code == aiohttp.WSCloseCode.POLICY_VIOLATION


async def test_one_guest_cannot_open_endless_tabs(server):
    room = await server.room(1)
    for _ in range(limits.TABS - 1):
        await room.enter(token=room.guests[0].token)
    assert await room.refusal_of(token=room.guests[0].token) == "too_many_tabs"


@pytest.mark.parametrize(("limit", "screen"), [("BACKLOG_BYTES", True), ("WATCHER_BACKLOG_BYTES", False)])
async def test_a_client_that_stops_reading_is_dropped_and_nobody_waits(server, monkeypatch, limit, screen):
    monkeypatch.setattr(limits, limit, 2000)
    room = await server.room(1)
    [ana] = room.guests
    stuck = await room.enter(watch=True, screen=screen)
    transport = stuck.socket._response.connection.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    transport.pause_reading()
    for number in range(20_000):
        await ana.act("rename", player=ana.id, name="👨‍👩‍👧‍👦" * 23 + str(number % 10))
        await server.time.advance(0.02)
        if len(left := [*room.live.connections, *room.live.audience.watchers]) == 1:
            break
    assert [connection.player for connection in left] == [ana.id]


def test_sockets_are_counted_by_address():
    counted = limits.AddressLimits()
    for _ in range(1000):
        counted.open_socket("school")
    with pytest.raises(Refused, match="Too many devices"):
        counted.open_socket("school")
    counted.open_socket("home")
    counted.close_socket("school")
    counted.open_socket("school")


@pytest.mark.parametrize(
    ("limit", "spare", "code"),
    [("_most_sockets", 1, "too_many_sockets"), ("_open_files", 2, "too_many_watchers")],
)
async def test_watchers_leave_the_last_sockets_to_the_players(server, monkeypatch, limit, spare, code):
    monkeypatch.setattr(server.registry.limits, limit, spare * limits.SPARE_SOCKETS + 1)
    room = await server.room()
    await room.enter(watch=True)
    assert await room.refusal_of(watch=True) == code
    await room.invite(2)


async def make_rooms_until_refused(server, forwarded_for):
    made = 0
    while (await server.http.post("/api/rooms", headers={"X-Forwarded-For": forwarded_for})).status == 201:
        made += 1
    return made


async def test_rooms_are_limited_by_address_and_a_strangers_header_is_not_believed(server):
    assert await make_rooms_until_refused(server, "203.0.113.1") == 200
    assert await make_rooms_until_refused(server, "203.0.113.2") == 0
    await server.time.advance(36)
    assert await make_rooms_until_refused(server, "203.0.113.1") == 2


async def test_a_trusted_proxy_is_believed_about_its_own_client_only(tmp_path):
    async with InProcessServer(tmp_path, trusted_proxies=(ip_network("127.0.0.1"),)) as server:
        assert await make_rooms_until_refused(server, "2001:db8::1") == 200
        assert await make_rooms_until_refused(server, "203.0.113.9, 2001:db8::2") == 0
        assert await make_rooms_until_refused(server, "203.0.113.9") == 200


async def test_guessing_codes_is_cut_off_but_a_party_keeps_its_room(server):
    party, other = await server.room(1), await server.room()
    statuses = [(await server.http.get("/api/rooms/AAAAA")).status for _ in range(101)]
    assert statuses == [404] * 100 + [429]
    assert (await server.http.get(f"/rooms/{other.code}")).status == 429
    await party.enter(token=party.guests[0].token)
    await server.time.advance(60)
    assert (await server.http.get(f"/rooms/{other.code}")).status == 200
