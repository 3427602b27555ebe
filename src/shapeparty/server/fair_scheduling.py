"""Shares the event loop fairly. Awaiting what has already arrived never lets anybody else run."""

import asyncio
from weakref import WeakValueDictionary


class Turns:
    """In one round of the loop, each room and each address is served once at most."""

    def __init__(self) -> None:
        self._gates: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    def taker(self, address: str, room: str | None = None) -> "TurnTaker":
        """An address's HTTP requests together count as one room."""
        return TurnTaker(
            self._gate("room", room) if room else self._gate("http", address), self._gate("address", address)
        )

    def _gate(self, kind: str, name: str) -> asyncio.Lock:
        return self._gates.setdefault((kind, name), asyncio.Lock())


class TurnTaker:
    def __init__(self, room: asyncio.Lock, address: asyncio.Lock) -> None:
        self._room = room
        self._address = address

    async def wait_for_turn(self) -> None:
        # The room comes first, so that a crowded one has only one place in the line of a school's address.
        await self._room.acquire()
        try:
            await self._address.acquire()
        except asyncio.CancelledError:
            self._room.release()
            raise
        asyncio.get_running_loop().call_soon(self._end_turn)

    def _end_turn(self) -> None:
        self._address.release()
        self._room.release()
