"""Lets requests take turns at work that runs in a child process."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, Literal, Protocol, TypeVar, get_args
from weakref import WeakValueDictionary

from shapeparty.refusal import Refused

log = logging.getLogger(__name__)

Lane = Literal["words", "print", "backup"]
"""Each has its own processes, so that a PDF never waits for workbooks."""

PROCESSES_A_LANE = 3
PROCESSES_AN_ADDRESS = 2
"""In each lane. One is then always left for others."""
WAIT_SECONDS = 30.0

T_co = TypeVar("T_co", covariant=True)


class Job(Protocol[T_co]):
    def run(self) -> T_co: ...

    def stop(self) -> None: ...


class SlowWork:
    def __init__(self) -> None:
        self._lanes = {lane: asyncio.Semaphore(PROCESSES_A_LANE) for lane in get_args(Lane)}
        self._shares: WeakValueDictionary[tuple[Lane, str], asyncio.Semaphore] = WeakValueDictionary()
        self._watchers = ThreadPoolExecutor(PROCESSES_A_LANE * len(self._lanes), "slow work")
        self._running: set[Job[Any]] = set()
        self._is_closed = False

    async def run(self, job: Job[T_co], lane: Lane, address: str) -> T_co:
        # Imported here, so that a server that never needs it starts as fast as ever.
        from shapeparty.child_process import Stopped, TooMuchMemory, TooSlow

        async with self._place_in(lane, address):
            if self._is_closed:
                raise _busy()
            self._running.add(job)
            try:
                return await asyncio.wrap_future(self._watchers.submit(job.run))
            except (Stopped, TooMuchMemory, TooSlow):
                if not self._is_closed:
                    log.warning("a child process ended without an answer", extra={"lane": lane})
                raise _busy() from None
            finally:
                self._running.discard(job)
                job.stop()

    def close(self) -> None:
        self._is_closed = True
        for job in self._running:
            job.stop()
        self._watchers.shutdown(wait=False)

    @asynccontextmanager
    async def _place_in(self, lane: Lane, address: str) -> AsyncIterator[None]:
        share = self._shares.setdefault((lane, address), asyncio.Semaphore(PROCESSES_AN_ADDRESS))
        try:
            async with asyncio.timeout(WAIT_SECONDS) as patience, share, self._lanes[lane]:
                patience.reschedule(None)
                yield
        except TimeoutError:
            raise _busy() from None


def _busy() -> Refused:
    return Refused("server_busy", "The server is too busy for that just now. Please try again in a minute.")
