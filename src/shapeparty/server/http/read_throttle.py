"""Hands what a connection sends to aiohttp bit by bit, each in its turn.

aiohttp parses all of a read before we see any of it, and one read can hold 40,000 frames or chunks.
"""

import asyncio
from typing import cast

from shapeparty.server.fair_scheduling import Turns, TurnTaker
from shapeparty.server.http.network import limited_address

_BUFFER = memoryview(bytearray(512))
"""Enough for a move or a pose; the rest waits in the kernel. With more, the frames that a flood leaves queued
make the garbage collector slow. All connections share it, since each read is copied out."""


class BurstGate(asyncio.BufferedProtocol):
    """Stands between a transport and its protocol."""

    def __init__(self, protocol: asyncio.Protocol, turns: Turns) -> None:
        self._protocol = protocol
        self._all_turns = turns
        self._listening: asyncio.Event | None = None
        self._held = b""
        self._waiting: asyncio.Task[None] | None = None

    def become_socket(self, turns: TurnTaker, listening: asyncio.Event) -> None:
        self._turns = turns
        self._listening = listening

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")  # None if they have hung up already.
        self._turns = self._all_turns.taker(limited_address(peer and peer[0]))
        self._protocol.connection_made(transport)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        data = bytes(_BUFFER[:nbytes])
        # A socket's usual message is spared the detour. It takes its turn once it is parsed.
        if nbytes < len(_BUFFER) and not self._held and self._listening and self._listening.is_set():
            self._protocol.data_received(data)
            return
        if not self._held:
            self._waiting = asyncio.create_task(self._pass_on())
        self._held += data
        self._transport.pause_reading()

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._waiting:
            self._waiting.cancel()
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._protocol.resume_writing()

    async def _pass_on(self) -> None:
        # It is set for an instant between any two messages, but stays set only when none is left.
        while self._listening and not self._listening.is_set():
            await self._listening.wait()
        await self._turns.wait_for_turn()
        data, self._held = self._held, b""
        if not self._transport.is_closing():
            self._transport.resume_reading()  # First, so that the protocol can pause it again.
        self._protocol.data_received(data)
