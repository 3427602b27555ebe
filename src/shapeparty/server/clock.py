"""The server's one source of time. Tests pass their own."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Protocol

TIMER_SLACK = 0.002
"""An event loop may wake a millisecond early, which would find nothing due yet."""

Job = Callable[[], Coroutine[None, None, None]]


class Timer(Protocol):
    def cancel(self) -> None: ...


class TimeSource:
    """Reads the clocks, and runs jobs now or later."""

    def __init__(self) -> None:
        # The event loop holds its tasks only weakly.
        self._running: set[asyncio.Task[None]] = set()

    def now(self) -> float:
        """Seconds that only ever go forward."""
        return time.monotonic()

    def timestamp(self) -> float:
        return time.time()

    def after(self, seconds: float, job: Job) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, self.soon, job)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def soon(self, job: Job) -> None:
        task = asyncio.create_task(job())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
