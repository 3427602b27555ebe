"""The troubles. Each prepares, yields while the idle run is measured, and then strikes."""

import asyncio
import gzip
from collections.abc import AsyncIterator
from functools import cache
from io import BytesIO
from itertools import cycle

from bench.troubles.visitor import Line, Room, Visitor
from tests.support.in_process_server import Client
from tests.support.workbooks import workbook_of, workbook_with_styles

Trouble = AsyncIterator[None]

ACCENTS = "\u0301\u0316"


async def accents_in_a_list(visitor: Visitor) -> Trouble:
    room = await visitor.new_room()
    yield
    assert (await room.give_words(f"a{ACCENTS * 50_000}".encode()))["code"] == "word_too_long"


async def accents_in_names(visitor: Visitor) -> Trouble:
    line = await (await visitor.new_room()).dial()
    yield
    await line.say({"type": "hello", "name": f"a{ACCENTS * 4000}"}, times=100)


async def endless_styles(visitor: Visitor) -> Trouble:
    room, workbook = await visitor.new_room(), workbook_with_styles(3_900_000)
    yield
    assert (await room.give_words(workbook))["code"] in ("too_slow", "too_complex")


async def large_workbook(visitor: Visitor) -> Trouble:
    room, workbook = await visitor.new_room(), _large_workbook()
    yield
    assert len((await room.give_words(BytesIO(workbook)))["words"]) == 49_000


async def applause(visitor: Visitor) -> Trouble:
    room = await visitor.new_room()
    await room.fill()
    watchers = [await room.enter(watch=True) for _ in range(200)]
    yield
    await asyncio.gather(*(line.say({"type": "react", "emote": "clap"}, times=5) for line in watchers))


async def idle_preferences(visitor: Visitor) -> Trouble:
    room, _ = await _at_ten_tables_results(visitor)
    watcher = await room.enter(watch=True)
    yield
    await watcher.say({"type": "prefer", "language": "en"}, times=390)


async def long_list_at_ten_tables(visitor: Visitor) -> Trouble:
    room = await visitor.new_room()
    owner = await room.fill()
    assert "words" in await room.give_words("\n".join(f"yak{number}" for number in range(50_000)).encode())
    yield
    for _ in range(3):
        await owner.act("start", game="shapely", split=True)
        await owner.act("end")


async def changes_before_a_crowd(visitor: Visitor) -> Trouble:
    room, owner = await _at_ten_tables_results(visitor)
    for number, language in zip(range(200), cycle(("en", "de", "es", "fr"))):
        await (await room.enter(watch=True)).say(
            {"type": "prefer", "language": language, "table": number // 20}
        )
    yield
    changes = [{"type": "configure", "locked": bool(number % 2)} for number in range(200)]
    await owner.say(*({"type": "act", "id": str(id(change)), "action": change} for change in changes))


async def coming_and_going(visitor: Visitor) -> Trouble:
    room, _ = await _at_ten_tables_results(visitor)
    yield
    for line in await asyncio.gather(*(room.enter(watch=True, screen=True) for _ in range(200))):
        line.close()
    for _ in range(200):
        await room.lines[0].act("configure")


async def floods(visitor: Visitor) -> Trouble:
    lines = [await (await visitor.new_room()).dial("127.0.0.2") for _ in range(100)]
    yield
    await asyncio.gather(*(line.ping(times=20_000) for line in lines))


async def tiny_chunks(visitor: Visitor) -> Trouble:
    yield
    body = b"1\r\n \r\n" * 20_000 + b"0\r\n\r\n"
    await asyncio.gather(
        *(visitor.post("/api/rooms", "Transfer-Encoding: chunked", body) for _ in range(100))
    )


async def packed_zeros(visitor: Visitor) -> Trouble:
    body = gzip.compress(bytes(100_000_000))
    headers = f"Content-Encoding: gzip\r\nContent-Length: {len(body)}"
    yield
    await asyncio.gather(*(visitor.post(path, headers, body) for path in ("/healthz", "/api/rooms") * 50))


async def printing(visitor: Visitor) -> Trouble:
    yield
    addresses = (
        f"/api/print/{game}.pdf?language={code}" for game in ("figurata", "shapely") for code in ("en", "de")
    )
    assert all(answer.ok for answer in await asyncio.gather(*map(visitor.http.get, addresses)))


TROUBLES = {
    "a 200 kB list of stacked accents": accents_in_a_list,
    "100 refused `hello`s with such a name": accents_in_names,
    "a 33 kB workbook with 3.9 million styles": endless_styles,
    "an ordinary workbook of 49,000 × 9 cells": large_workbook,
    "200 watchers clap five times, in a room of 60": applause,
    "a watcher repeats a `prefer` 390 times, at ten tables' results": idle_preferences,
    "ten tables start with 50,000 words": long_list_at_ten_tables,
    "200 actions at ten tables' results, before 200 watchers in four languages": changes_before_a_crowd,
    "200 table screens come and go at once there": coming_and_going,
    "another address sends 20,000 WebSocket pings to each of 100 rooms": floods,
    "another address sends 100 requests of 20,000 one-byte chunks": tiny_chunks,
    "another address sends 100 requests of 100 MB, gzipped": packed_zeros,
    "four printable sets at once": printing,
}


@cache
def _large_workbook() -> bytes:
    return workbook_of([["Word", *"ABCDEFGH"], *([f"yak{row}", *range(8)] for row in range(49_000))])


async def _at_ten_tables_results(visitor: Visitor) -> tuple[Room, Line]:
    room = await visitor.new_room()
    owner = await room.fill()
    host = Client(await visitor.http.ws_connect(f"/rooms/{room.code}/ws"))
    await host.hello(token=room.token)
    await host.act("start", game="shapely", split=True)
    for table in range(10):
        await host.send(type="prefer", table=table)
        while not (await host.catch_up())["game"]["winners"]:
            await host.play("skip", table=table)
            await asyncio.sleep(0.02)  # A socket may send 100 messages a second.
    await host.socket.close()
    return room, owner
