"""Passes a connection's bytes to aiohttp in small pieces, one for each turn that the scheduler gives it.

aiohttp parses all of a read before we see any of it, and one read can hold 40,000 frames or chunks.
"""

import asyncio
from typing import cast

from shapeparty.server.fair_scheduling import FairScheduler, SchedulerSlot
from shapeparty.server.http.network import limited_address

_BUFFER = memoryview(bytearray(512))
"""Enough for a move or a pose; the rest waits in the kernel. With more, the frames that a flood leaves queued
make the garbage collector slow. All connections share it, since each read is copied out."""


class ReadThrottle(asyncio.BufferedProtocol):
    """Stands between a transport and its protocol."""

    def __init__(self, protocol: asyncio.Protocol, scheduler: FairScheduler) -> None:
        self._protocol = protocol
        self._scheduler = scheduler
        self._ready_to_read: asyncio.Event | None = None
        self._pending = b""
        self._pass_on_task: asyncio.Task[None] | None = None

    def upgrade_to_websocket(self, slot: SchedulerSlot, ready_to_read: asyncio.Event) -> None:
        self._slot = slot
        self._ready_to_read = ready_to_read

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")  # None if they have hung up already.
        self._slot = self._scheduler.slot_for(limited_address(peer and peer[0]))
        self._protocol.connection_made(transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        data = bytes(_BUFFER[:nbytes])
        # A short WebSocket message goes straight through. It waits for its turn after it is parsed.
        if (
            nbytes < len(_BUFFER)
            and not self._pending
            and self._ready_to_read
            and self._ready_to_read.is_set()
        ):
            self._protocol.data_received(data)
            return
        if not self._pending:
            self._pass_on_task = asyncio.create_task(self._pass_on())
        self._pending += data
        self._transport.pause_reading()

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._pass_on_task:
            self._pass_on_task.cancel()
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    async def _pass_on(self) -> None:
        # The event is set briefly between any two messages, and stays set only when all are handled.
        while self._ready_to_read and not self._ready_to_read.is_set():
            await self._ready_to_read.wait()
        await self._slot.wait_for_turn()
        data, self._pending = self._pending, b""
        if not self._transport.is_closing():
            self._transport.resume_reading()  # First, so that the protocol can pause it again.
        self._protocol.data_received(data)
