"""Nobody can hog the event loop. These count turns and work; `scripts/bench troubles` measures the time."""

import asyncio
import gzip
import json
import unicodedata
import zlib

import aiohttp
import pytest

from shapeparty.games.shapely import dealing
from shapeparty.rooms import build_view
from shapeparty.server import limits
from shapeparty.server.fair_scheduling import FairScheduler
from shapeparty.server.ws import session
from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.reader import read_exact_words, read_words
from tests.server.http.test_word_lists import ask
from tests.support.in_process_server import until

ACCENTS = "a" + "\u0301\u0316" * 3000


def calls_of(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or function(*arguments))
    return calls


def write_at_once(client, *frames):
    """Frames masked with zeros, in one packet."""
    wire = b"".join(bytes([0x80 | kind, 0x80 | len(data), 0, 0, 0, 0]) + data for kind, data in frames)
    client.socket._response.connection.transport.write(wire)


def text(**message):
    return aiohttp.WSMsgType.TEXT, json.dumps(message).encode()


@pytest.mark.parametrize(("sockets", "each"), [(1, 300), (60, 5)])
async def test_another_room_is_served_in_the_midst_of_a_burst(server, monkeypatch, sockets, each):
    crowded, other = await server.room(), await server.room(1)
    crowd = [await crowded.enter(watch=True) for _ in range(sockets)]
    served = calls_of(monkeypatch, session, "read_message")
    for watcher in crowd:
        write_at_once(watcher, *[text(type="prefer")] * each)
    await other.guests[0].catch_up()
    assert [b"ping" in message for (message,) in served].index(True) < 10


async def test_many_rooms_of_one_address_do_not_hold_up_another_address():
    scheduler, served = FairScheduler(), []

    async def ask_for_a_turn(address, room):
        await scheduler.slot_for(address, room).wait_for_turn()
        served.append(address)

    await asyncio.gather(
        *(ask_for_a_turn("busy", str(room)) for room in range(50)), ask_for_a_turn("other", "X")
    )
    assert (served.index("other"), len(served)) == (1, 51)


async def test_little_is_read_from_a_socket_that_is_being_answered(server, monkeypatch):
    room = await server.room(1)
    [ana] = room.guests
    async with room.live._lock:
        await ana.send(type="act", id="waits", action={"type": "present_by", "way": "puppet"})
        await until(
            lambda: not any(connection.ready_to_read.is_set() for connection in room.live.connections)
        )
        parsed = calls_of(monkeypatch, aiohttp.web.RequestHandler, "data_received")
        write_at_once(ana, (aiohttp.WSMsgType.PONG, b""))
        await server.http.get("/healthz")
        assert [data[:3] for _, data in parsed if data] == [b"GET"]
    await ana.catch_up()


async def test_the_requests_of_one_address_are_parsed_a_small_piece_a_round(server, monkeypatch):
    loop, pieces, this_round = asyncio.get_running_loop(), [], []
    parse = aiohttp.web.RequestHandler.data_received

    def counted(handler, data):
        this_round.append(len(data))
        pieces.append(sum(this_round))
        loop.call_soon(this_round.clear)
        parse(handler, data)

    async def post_in_tiny_chunks():
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(b"POST /api/rooms HTTP/1.1\r\nHost: party\r\nTransfer-Encoding: chunked\r\n\r\n")
        writer.write(b"1\r\n \r\n" * 10_000 + b"2\r\n{}\r\n0\r\n\r\n")
        status = await reader.readline()
        writer.close()
        return status

    monkeypatch.setattr(aiohttp.web.RequestHandler, "data_received", counted)
    assert set(await asyncio.gather(*(post_in_tiny_chunks() for _ in range(10)))) == {
        b"HTTP/1.1 201 Created\r\n"
    }
    assert max(pieces) < sum(pieces) / 10


@pytest.mark.parametrize(
    ("encoding", "body", "answer"),
    [
        ("gzip", gzip.compress(b"cat\ndog"), ["cat", "dog"]),
        ("deflate", zlib.compress(b"cat\ndog"), ["cat", "dog"]),
        ("gzip", gzip.compress(b"cat\ndog")[:-9], "cut_short"),
        ("gzip", b"cat\ndog", "cut_short"),
        ("gzip", gzip.compress(b"a" * 3_000_000), "too_large"),
    ],
    ids=["gzip", "deflate", "cut", "not packed", "too large"],
)
async def test_a_packed_list_is_inflated_up_to_the_limit(server, encoding, body, answer):
    room = await server.room()
    headers = {"Authorization": f"Bearer {room.owner_token}", "Content-Encoding": encoding}
    got = await (await server.http.put(f"/rooms/{room.code}/words", data=body, headers=headers)).json()
    assert got.get("words", got.get("code")) == answer


async def test_a_body_that_no_route_reads_is_not_inflated(server, monkeypatch):
    inflaters = []
    monkeypatch.setattr(zlib, "decompressobj", lambda *_, **how: inflaters.append(how))
    packed = {"data": gzip.compress(bytes(1_000_000)), "headers": {"Content-Encoding": "gzip"}}
    assert ((await server.http.get("/healthz", **packed)).status, inflaters) == (200, [])


async def test_a_burst_arrives_whole_and_in_order(server):
    [ana] = (await server.room(1)).guests
    names = [f"Ana {number}" for number in range(300)]
    renames = ({"type": "rename", "player": ana.id, "name": name} for name in names)
    write_at_once(ana, *(text(type="act", id=rename["name"], action=rename) for rename in renames))
    await ana.catch_up()
    assert [ack["id"] for ack in ana.received("ack")] == names


@pytest.mark.parametrize("kind", [aiohttp.WSMsgType.PING, aiohttp.WSMsgType.PONG])
async def test_a_flood_of_websockets_own_frames_closes_the_socket(server, kind):
    [ana] = (await server.room(1)).guests
    write_at_once(ana, *[(kind, b"")] * 3 * limits.MESSAGES.burst)
    assert (await ana.next("refused"))["code"] == "slow_down"
    assert await ana.receive() is None


async def test_stacked_accents_are_refused_before_they_are_normalised(server, monkeypatch):
    room = await server.room()
    normalised = calls_of(monkeypatch, unicodedata, "normalize")
    client = await room.connect()
    await client.socket.send_str(json.dumps({"type": "hello", "name": ACCENTS}, ensure_ascii=False))
    assert (await client.next("refused"))["code"] == "bad_name"
    for read, data in (read_words, f"cat\n{ACCENTS}"), (read_exact_words, json.dumps([ACCENTS])):
        with pytest.raises(WordFileError, match="longer than 60"):
            read(data.encode())
    assert max(len(text) for _, text in normalised) < 500


async def test_a_crowds_reactions_are_gathered_and_the_players_are_not_drowned(server):
    room = await server.room(1)
    [ana] = room.guests
    for _ in range(30):
        watcher = await room.enter(watch=True)
        write_at_once(watcher, *[text(type="react", emote="clap")] * 5)
        await watcher.catch_up()
    await ana.send(type="react", emote="wow")
    await ana.catch_up()
    await server.time.advance(5)
    await ana.catch_up()
    *early, last = ana.received("reaction")
    assert early == [{"type": "reaction", "player": None, "emote": "clap"}] * limits.ROOM_REACTIONS.burst
    assert (last["emote"], last["also"]) == ("clap", [{"player": ana.id, "emote": "wow"}])


async def test_what_a_watcher_prefers_costs_no_view_but_their_own(server, monkeypatch):
    room = await server.room(3)
    watcher = await room.enter(watch=True)
    await room.guests[0].catch_up()
    shared, personal = (calls_of(monkeypatch, build_view, name) for name in ("game_view", "personal_view"))
    for language in ("en", "en", "de", "de", "en", "de"):
        await watcher.send(type="prefer", language=language)
    await watcher.catch_up()
    assert ([vantage.language for _, vantage in shared], personal) == (["de", "en", "de"], [])
    await room.guests[0].act("configure", game="figurata-teams")
    assert "mindestens" in (await watcher.catch_up())["lobby"]["blocker"]


async def test_a_start_compares_few_words_of_a_long_list(server, monkeypatch):
    room, owner = await server.owned_room(guests=12)
    await ask(room, "PUT", room.owner_token, "\n".join(f"yak{number}" for number in range(50_000)))
    await owner.act("configure", words="alone")
    compared = calls_of(monkeypatch, dealing, "folded")
    await owner.act("start", game="shapely", split=True)
    first, second = (set(table.state.pile.cards) for table in room.live.room.match.tables)
    assert (len(first), len(second), first == second) == (28, 28, False)
    assert len(compared) < 1000
