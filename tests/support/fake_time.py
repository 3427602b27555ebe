"""A clock that moves only when a test says so."""

import asyncio
from dataclasses import dataclass

from shapeparty.server.clock import Job, TimeSource


@dataclass(eq=False)
class FakeTimer:
    due: float
    job: Job
    timers: list

    def cancel(self):
        if self in self.timers:
            self.timers.remove(self)


class FakeTime(TimeSource):
    def __init__(self):
        super().__init__()
        self.elapsed = 0.0
        self.error = 0
        """How far the date is off."""
        self.timers = []
        self.pauses = []

    def now(self):
        return 1000 + self.elapsed

    def timestamp(self):
        return 1_800_000_000 + self.elapsed + self.error

    def after(self, seconds, job):
        timer = FakeTimer(self.elapsed + seconds, job, self.timers)
        self.timers.append(timer)
        return timer

    async def sleep(self, seconds):
        """For code that watches a real process: it looks again soon, and the clock stands."""
        self.pauses.append(seconds)
        await asyncio.sleep(0.01)

    async def advance(self, seconds):
        """Runs every job that falls due on the way, each to its end."""
        end = self.elapsed + seconds
        while due := [timer for timer in self.timers if timer.due <= end]:
            timer = min(due, key=lambda timer: timer.due)
            timer.cancel()
            self.elapsed = max(self.elapsed, timer.due)
            await timer.job()
        self.elapsed = end
