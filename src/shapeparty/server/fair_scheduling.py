"""Shares the event loop fairly. An await for data that has already arrived does not let other tasks run."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Literal, TypeVar
from weakref import WeakValueDictionary

Queue = Literal["http", "door", "guests", "audience"]
"""A room has three, so that its guests never wait behind its watchers, nor behind those who are arriving."""

SENDS_IN_A_TURN = 8
"""They take about as long as a third of a move."""

Item = TypeVar("Item")


class FairScheduler:
    """In one round of the loop, each queue and each address is served once at most."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    def slot_for(self, address: str, room: str | None = None) -> "SchedulerSlot":
        """Without a room, the slot is for HTTP: all requests of an address are one queue."""
        return SchedulerSlot(self, address, "door" if room else "http", room or address)

    def lock(self, kind: str, name: str) -> asyncio.Lock:
        return self._locks.setdefault((kind, name), asyncio.Lock())


class SchedulerSlot:
    """Where one connection or request waits for its turn."""

    __slots__ = ("_address", "_name", "_queue", "_scheduler")

    def __init__(self, scheduler: FairScheduler, address: str, queue: Queue, name: str) -> None:
        self._scheduler, self._name = scheduler, name
        self._address = scheduler.lock("address", address)
        self.move_to(queue)

    def move_to(self, queue: Queue) -> None:
        self._queue = self._scheduler.lock(queue, self._name)

    async def wait_for_turn(self) -> None:
        # The queue's lock comes first, so a crowded room takes only one place at a shared address.
        queue = self._queue
        await queue.acquire()
        try:
            await self._address.acquire()
        except asyncio.CancelledError:
            queue.release()
            raise
        asyncio.get_running_loop().call_soon(self._end_turn, queue)

    def _end_turn(self, queue: asyncio.Lock) -> None:
        self._address.release()
        queue.release()


async def in_turns(items: Sequence[Item], size: int = SENDS_IN_A_TURN) -> AsyncIterator[Sequence[Item]]:
    """A few at a time, with a round of the loop between them."""
    for first in range(0, len(items), size):
        if first:
            await asyncio.sleep(0)
        yield items[first : first + size]
