"""Accepts connections in place of asyncio's own server.

On Windows that one closes the listener for good when one accept fails, as it does if a phone hangs up early:
https://github.com/python/cpython/issues/93821
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from ssl import SSLContext

log = logging.getLogger(__name__)

_TRIES_AT_ONCE = 20
"""One failure is a client that hung up, so we retry at once. This many means no free files, so we pause."""
_PAUSE_SECONDS = 0.25


@asynccontextmanager
async def accepting(
    listener: socket.socket, protocol: Callable[[], asyncio.BaseProtocol], tls: SSLContext | None
) -> AsyncIterator[None]:
    """At the end it closes the listener, and drops those who are still in their handshake."""
    handshakes: dict[asyncio.Task[None], socket.socket] = {}

    async def accept_all() -> None:
        while True:
            connection = await _next_connection(listener)
            handshake = asyncio.create_task(_connect(connection, protocol, tls))
            handshakes[handshake] = connection
            handshake.add_done_callback(handshakes.pop)
            await asyncio.sleep(0)  # An accept may not yield, and many in a row must not stall the games.

    listener.setblocking(False)
    accept_task = asyncio.create_task(accept_all())
    try:
        yield
    finally:
        unfinished = {task: connection for task, connection in handshakes.items() if task.cancel()}
        accept_task.cancel()
        await asyncio.wait([accept_task, *unfinished])
        for each in (listener, *unfinished.values()):
            each.close()


async def _next_connection(listener: socket.socket) -> socket.socket:
    failures = count(1)
    while True:
        try:
            connection, _ = await asyncio.get_running_loop().sock_accept(listener)
        except OSError as error:
            in_a_row = next(failures)
            if in_a_row == _TRIES_AT_ONCE:
                log.warning("cannot accept connections, and keeps trying", extra={"why": str(error)})
            await asyncio.sleep(0 if in_a_row % _TRIES_AT_ONCE else _PAUSE_SECONDS)
        else:
            return connection


async def _connect(
    connection: socket.socket, protocol: Callable[[], asyncio.BaseProtocol], tls: SSLContext | None
) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection, ssl=tls)
    except OSError:
        connection.close()  # Every phone that is warned of the certificate hangs up here.
