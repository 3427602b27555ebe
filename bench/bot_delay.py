"""How long a person's move takes on a real server: alone, and beside twenty rooms of bots.

.venv/bin/python -m bench.bot_delay
"""

import asyncio
import statistics
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import aiohttp

from tests.support.in_process_server import Client
from tests.support.process import Server

ROOMS = 20
BOTS_IN_A_ROOM = 6
SECONDS = 30
SECONDS_BETWEEN_MOVES = 0.03


async def new_room(http):
    owner = await (await http.post("/api/rooms", json={})).json()

    async def enter(**hello):
        client = Client(await http.ws_connect(f"/rooms/{owner['code']}/ws"))
        await client.hello(**hello)
        return client

    return await enter(token=owner["token"], name="Ana"), enter


async def watch_bots(http, game):
    host, _ = await new_room(http)
    await host.act("host_only")
    for _ in range(BOTS_IN_A_ROOM):
        await host.act("add_bot")
    await host.act("start", game=game)
    host.messages.clear()
    return host, asyncio.create_task(listen(host))


async def listen(client):
    async for message in client.socket:
        client.messages.append(message.data)


async def measure(label, person, seconds):
    delays, end = [], time.perf_counter() + seconds
    while (sent := time.perf_counter()) < end:
        await person.act("choose", step=person.view["game"]["step"], word=0)
        delays.append(1000 * (time.perf_counter() - sent))
        await asyncio.sleep(SECONDS_BETWEEN_MOVES)
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    print(
        f"{label}: {len(delays)} moves, median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}, worst {max(delays):.1f}"
    )


async def main(port):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        person, enter = await new_room(http)
        listeners = [asyncio.create_task(listen(await enter(name=name))) for name in ("Ben", "Cleo")]
        await person.act("start", game="shapely", options={"make_seconds": 0})
        await measure("alone", person, SECONDS / 2)

        games = islice(cycle(("figurata", "figurata-teams", "shapely")), ROOMS)
        rooms = [await watch_bots(http, game) for game in games]
        await measure(f"beside {ROOMS} rooms of bots", person, SECONDS)
        seen = [text for host, _ in rooms for text in host.messages]
        frames = sum(text.startswith('{"type":"pose"') for text in seen)
        print(f"meanwhile the bots' rooms showed {len(seen) - frames} changes and {frames} pose frames")
        for listener in (*listeners, *(listener for _, listener in rooms)):
            listener.cancel()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "data") as server:
        asyncio.run(main(server.port))
