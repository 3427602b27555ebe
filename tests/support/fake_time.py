"""A clock that moves only when a test says so."""

import asyncio
from dataclasses import dataclass

from shapeparty.server.clock import Job, TimeSource


@dataclass(eq=False)
class FakeAlarm:
    due: float
    job: Job
    alarms: list

    def cancel(self):
        if self in self.alarms:
            self.alarms.remove(self)


class FakeTime(TimeSource):
    def __init__(self):
        super().__init__()
        self.elapsed = 0.0
        self.error = 0
        """How far the date is off."""
        self.alarms = []
        self.pauses = []

    def now(self):
        return 1000 + self.elapsed

    def timestamp(self):
        return 1_800_000_000 + self.elapsed + self.error

    def after(self, seconds, job):
        alarm = FakeAlarm(self.elapsed + seconds, job, self.alarms)
        self.alarms.append(alarm)
        return alarm

    async def sleep(self, seconds):
        """For code that watches a real process: it looks again soon, and the clock stands."""
        self.pauses.append(seconds)
        await asyncio.sleep(0.01)

    async def advance(self, seconds):
        """Runs every job that falls due on the way, each to its end."""
        end = self.elapsed + seconds
        while due := [alarm for alarm in self.alarms if alarm.due <= end]:
            alarm = min(due, key=lambda alarm: alarm.due)
            alarm.cancel()
            self.elapsed = max(self.elapsed, alarm.due)
            await alarm.job()
        self.elapsed = end
