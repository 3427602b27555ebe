"""Runs the server until it is told to stop."""

import asyncio
import logging
import math
import signal
import socket
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from ssl import SSLContext

from aiohttp import web

from shapeparty.server.http.context import SCHEDULER
from shapeparty.server.http.listener import accepting
from shapeparty.server.http.read_throttle import ReadThrottle

log = logging.getLogger(__name__)

_BACKLOG = 1024
_STOP_SECONDS = 3
_OPEN_FILES = (65_536, 10_240)
"""Tried in turn: some versions of macOS allow no more than the second."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::")


@asynccontextmanager
async def serving(
    app: web.Application, listener: socket.socket, tls: SSLContext | None
) -> AsyncIterator[None]:
    # There is no access log: a room's or an album's address is all that it takes to get in.
    # aiohttp would inflate even a body that nobody reads, to its end and in one go.
    runner = web.AppRunner(app, access_log=None, auto_decompress=False, shutdown_timeout=_STOP_SECONDS)
    await runner.setup()
    loop = asyncio.get_running_loop()

    def protocol() -> ReadThrottle:
        assert runner.server is not None
        return ReadThrottle(runner.server(), app[SCHEDULER])

    async with AsyncExitStack() as opened:
        opened.push_async_callback(runner.cleanup)
        if isinstance(loop, asyncio.BaseEventLoop):  # Not uvloop, which accepts well by itself.
            await opened.enter_async_context(accepting(listener, protocol, tls))
        else:
            server = await loop.create_server(protocol, sock=listener, ssl=tls, backlog=_BACKLOG)
            opened.callback(server.close)
        yield


def stop_on_signals(stop: asyncio.Event) -> None:
    with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels the main task instead.
        for reason in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(reason, stop.set)


async def until_stopped(stop: asyncio.Event, port: int) -> None:
    log.info("serving", extra={"port": port})
    await stop.wait()
    log.info("stopping")


def run(main: Coroutine[None, None, None]) -> None:
    with suppress(KeyboardInterrupt):
        if sys.platform == "win32":
            asyncio.run(main)
        else:
            import uvloop

            _allow_many_sockets()
            uvloop.run(main)


def open_files() -> float:
    """How many this process may have."""
    if sys.platform == "win32":
        return math.inf
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return math.inf if allowed == resource.RLIM_INFINITY else allowed


def _allow_many_sockets() -> None:
    """Each phone takes an open file, and the default allows 256 on macOS and 1,024 on Linux."""
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for files in _OPEN_FILES:
        wanted = files if most == resource.RLIM_INFINITY else min(files, most)
        with suppress(ValueError, OSError):
            if allowed != resource.RLIM_INFINITY and allowed < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            return
