"""Hands a socket's large reads to aiohttp bit by bit, each in its turn.

aiohttp splits all of a read into frames before we see the first, and one read can hold 40,000 of them.
"""

import asyncio

from shapeparty.server.turns import TurnTaker

SLICE_BYTES = 2048
"""More than a page sends at once."""


class BurstGate(asyncio.Protocol):
    """Stands between a transport and its protocol."""

    def __init__(self, transport: asyncio.Transport, turns: TurnTaker, listening: asyncio.Event) -> None:
        protocol = transport.get_protocol()
        assert isinstance(protocol, asyncio.Protocol)
        self._protocol = protocol
        self._transport = transport
        self._turns = turns
        self._listening = listening
        self._held = bytearray()
        self._waiting: asyncio.Task[None] | None = None

    def data_received(self, data: bytes) -> None:
        if len(data) <= SLICE_BYTES and not self._held:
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
        while self._held:
            # It is set for an instant between any two messages, but stays set only when none is left.
            while not self._listening.is_set():
                await self._listening.wait()
            await self._turns.wait_for_turn()
            data = bytes(self._held[:SLICE_BYTES])
            del self._held[:SLICE_BYTES]
            if not self._held and not self._transport.is_closing():
                self._transport.resume_reading()  # First, so that the protocol can pause it again.
            self._protocol.data_received(data)
