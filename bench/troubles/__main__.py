"""Prints another room's longest wait in milliseconds, idle and during each trouble, as JSON."""

import asyncio
import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from bench.troubles.kinds import TROUBLES, Trouble, large_workbook
from bench.troubles.visitor import Visitor
from tests.support.process import Server, SocketGuest

IDLE_SECONDS = 2
SECONDS_BETWEEN_TRIES = 0.015
PATIENCE_SECONDS = 120

Bystander = Callable[[Server], Callable[[], None]]


def mover(server: Server) -> Callable[[], None]:
    guest = SocketGuest(server.port, server.create_room()["code"], name="Ana")
    ways = cycle(("puppet", "camera"))
    return lambda: guest.act("present_by", way=next(ways))


def paster(server: Server) -> Callable[[], None]:
    room = server.create_room()

    def paste() -> None:
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)) as http:
            http.request(
                "PUT",
                f"/rooms/{room['code']}/words",
                "cat\ndog",
                {"Authorization": f"Bearer {room['token']}"},
            )
            assert json.load(http.getresponse()) == {"words": ["cat", "dog"]}

    return paste


def make_trouble(trouble: Callable[[Visitor], Trouble], port: int, go: Path) -> None:
    """In a process of its own. It says that it is ready by making a file, and strikes when that is gone."""

    async def visit() -> None:
        async with (
            asyncio.timeout(PATIENCE_SECONDS),
            aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
        ):
            visitor = Visitor(http, port)
            async for _ in trouble(visitor):
                go.touch()  # noqa: ASYNC240
                while go.exists():  # noqa: ASYNC110, ASYNC240
                    await asyncio.sleep(0.05)
            visitor.leave()

    os.nice(10)  # A real visitor has cores of their own.
    asyncio.run(visit())


def longest_wait(attempt: Callable[[], None], is_over: Callable[[], bool]) -> float:
    waits = []
    while not waits or not is_over():
        began = time.perf_counter()
        attempt()
        waits.append(1000 * (time.perf_counter() - began))
        time.sleep(SECONDS_BETWEEN_TRIES)
    return max(waits)


def measure(trouble: Callable[[Visitor], Trouble], bystander: Bystander) -> dict[str, float]:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "data"), "--limit-scale=1000") as server,
        ProcessPoolExecutor(1, get_context("fork")) as apart,
    ):
        go = Path(folder, "go")
        visit = apart.submit(make_trouble, trouble, server.port, go)
        while not (go.exists() or visit.done()):
            time.sleep(0.05)
        attempt, end = bystander(server), time.monotonic() + IDLE_SECONDS
        idle = longest_wait(attempt, lambda: time.monotonic() > end)
        go.unlink(missing_ok=True)
        troubled = longest_wait(attempt, visit.done)
        visit.result()
    return {"idle": idle, "troubled": troubled}


if __name__ == "__main__":
    runs = {name: (trouble, mover) for name, trouble in TROUBLES.items()}
    runs["that ordinary workbook, while the other room pastes two words"] = large_workbook, paster
    waits = {}
    for name, run in runs.items():
        if all(wanted in name for wanted in sys.argv[1:]):
            print(name, file=sys.stderr)
            waits[name] = measure(*run)
    print(json.dumps(waits))
