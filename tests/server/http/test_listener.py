"""The server on asyncio's own loop, which is what Windows runs."""

import asyncio
import errno
import socket
import ssl
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import pytest
from aiohttp import web

from shapeparty.server import running
from shapeparty.server.certificate import own_certificate
from shapeparty.server.fair_scheduling import FairScheduler
from shapeparty.server.http import listener as accepting
from shapeparty.server.http.context import SCHEDULER

HUNG_UP = OSError(errno.EINVAL, "The specified network name is no longer available")
NO_FILES = OSError(errno.EMFILE, "Too many open files")


class Listener(socket.socket):
    def __init__(self):
        super().__init__()
        self.bind(("127.0.0.1", 0))
        self.listen()
        self.address = self.getsockname()
        self.failures = []

    def accept(self):
        if self.failures:
            raise self.failures.pop()
        return super().accept()


@pytest.fixture
def listener():
    with Listener() as listener:
        yield listener


@pytest.fixture
def tls(tmp_path):
    """The server's context and the guest's."""
    cert, key = own_certificate(tmp_path, ["127.0.0.1"], datetime.now(UTC))
    server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    server.load_cert_chain(cert, key)
    guest = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    guest.load_verify_locations(cert)
    return server, guest


@asynccontextmanager
async def serving(listener, context=None):
    async def whence(request):
        return web.Response(text=f"{request.scheme} from {request.remote}")

    app, ready = web.Application(), asyncio.Event()
    app[SCHEDULER] = FairScheduler()
    app.router.add_get("/", whence)

    async def serve():
        async with running.serving(app, listener, context):
            ready.set()
            await asyncio.Event().wait()

    server = asyncio.create_task(serve())
    await ready.wait()
    try:
        async with asyncio.timeout(30):
            yield
    finally:
        server.cancel()  # As Ctrl+C does on Windows.
        await asyncio.wait([server])
    assert server.cancelled()


async def fetch(listener, context=None):
    reader, writer = await asyncio.open_connection(*listener.address, ssl=context)
    writer.write(b"GET / HTTP/1.0\r\n\r\n")
    answer = await reader.read()
    writer.close()
    return answer.decode().rpartition("\n")[2]


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_a_failed_accept_costs_the_next_guest_nothing(listener, tls, scheme, caplog, monkeypatch):
    monkeypatch.setattr(accepting, "_PAUSE_SECONDS", 3600)
    server, guest = tls if scheme == "https" else (None, None)
    async with serving(listener, server):
        for _ in range(10):
            listener.failures = [HUNG_UP] * 3
            assert await fetch(listener, guest) == f"{scheme} from 127.0.0.1"
            assert listener.failures == []
    assert caplog.messages == []


async def test_out_of_files_it_does_not_spin_and_still_stops(listener, monkeypatch):
    monkeypatch.setattr(accepting, "_PAUSE_SECONDS", 3600)
    listener.failures = [NO_FILES] * 1000
    async with serving(listener):
        for _ in range(1000):
            await asyncio.sleep(0)
    assert 950 < len(listener.failures) < 1000


async def test_out_of_files_it_says_so_once_and_recovers(listener, caplog, monkeypatch):
    monkeypatch.setattr(accepting, "_PAUSE_SECONDS", 0)
    listener.failures = [NO_FILES] * 100
    async with serving(listener):
        assert await fetch(listener) == "http from 127.0.0.1"
    [record] = caplog.records
    assert "Too many open files" in record.why


async def test_a_silent_or_wrong_handshake_holds_nobody_up_and_the_stop_ends_it(listener, tls, caplog):
    tasks = asyncio.all_tasks()
    async with serving(listener, tls[0]):
        silent, writer = await asyncio.open_connection(*listener.address)
        assert "from" not in await fetch(listener)
        assert await fetch(listener, tls[1]) == "https from 127.0.0.1"
    assert await silent.read() == b""
    writer.close()
    assert listener.fileno() == -1
    assert asyncio.all_tasks() == tasks
    assert caplog.messages == []
