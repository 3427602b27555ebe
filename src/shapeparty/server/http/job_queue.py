"""Queues the slow jobs that run in child processes, and limits how many run at once."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, Literal, Protocol, TypeVar, get_args
from weakref import WeakValueDictionary

from shapeparty.refusal import Refused

log = logging.getLogger(__name__)

JobKind = Literal["words", "print", "backup"]
"""Each has its own processes, so that a PDF never waits for workbooks."""

PROCESSES_PER_KIND = 3
PROCESSES_PER_ADDRESS = 2
"""Of each kind. One is then always left for others."""
WAIT_SECONDS = 30.0

T_co = TypeVar("T_co", covariant=True)


class Job(Protocol[T_co]):
    def run(self) -> T_co: ...

    def stop(self) -> None: ...


class JobQueue:
    def __init__(self) -> None:
        self._kind_limits = {kind: asyncio.Semaphore(PROCESSES_PER_KIND) for kind in get_args(JobKind)}
        self._address_limits: WeakValueDictionary[tuple[JobKind, str], asyncio.Semaphore] = (
            WeakValueDictionary()
        )
        self._threads = ThreadPoolExecutor(PROCESSES_PER_KIND * len(self._kind_limits), "job queue")
        self._running: set[Job[Any]] = set()
        self._is_closed = False

    async def run(self, job: Job[T_co], kind: JobKind, address: str) -> T_co:
        # Imported here, so that a server that never needs it starts as fast as ever.
        from shapeparty.child_process import Stopped, TooMuchMemory, TooSlow

        async with self._wait_for_process(kind, address):
            if self._is_closed:
                raise _busy()
            self._running.add(job)
            try:
                return await asyncio.wrap_future(self._threads.submit(job.run))
            except (Stopped, TooMuchMemory, TooSlow):
                if not self._is_closed:
                    log.warning("a child process ended without an answer", extra={"lane": kind})
                raise _busy() from None
            finally:
                self._running.discard(job)
                job.stop()

    def close(self) -> None:
        self._is_closed = True
        for job in self._running:
            job.stop()
        self._threads.shutdown(wait=False)

    @asynccontextmanager
    async def _wait_for_process(self, kind: JobKind, address: str) -> AsyncIterator[None]:
        address_limit = self._address_limits.setdefault(
            (kind, address), asyncio.Semaphore(PROCESSES_PER_ADDRESS)
        )
        try:
            async with asyncio.timeout(WAIT_SECONDS) as timeout, address_limit, self._kind_limits[kind]:
                timeout.reschedule(None)
                yield
        except TimeoutError:
            raise _busy() from None


def _busy() -> Refused:
    return Refused("server_busy", "The server is too busy for that just now. Please try again in a minute.")
