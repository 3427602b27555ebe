"""Shares the event loop fairly. An await for data that has already arrived does not let other tasks run."""

import asyncio
from weakref import WeakValueDictionary


class FairScheduler:
    """In one round of the loop, each room and each address is served once at most."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    def slot_for(self, address: str, room: str | None = None) -> "SchedulerSlot":
        """Without a room, the slot is for HTTP: all requests of an address together count as one room."""
        return SchedulerSlot(
            self._lock("room", room) if room else self._lock("http", address), self._lock("address", address)
        )

    def _lock(self, kind: str, name: str) -> asyncio.Lock:
        return self._locks.setdefault((kind, name), asyncio.Lock())


class SchedulerSlot:
    """Where one connection or request waits for its turn."""

    def __init__(self, room: asyncio.Lock, address: asyncio.Lock) -> None:
        self._room = room
        self._address = address

    async def wait_for_turn(self) -> None:
        # The room's lock comes first, so a crowded room takes only one place in a shared address's queue.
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
