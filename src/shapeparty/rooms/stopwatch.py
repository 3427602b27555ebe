"""Time that can stand still."""

from shapeparty.sdk.models import Seconds
from shapeparty.value import Value


class Stopwatch(Value, frozen=True):
    reading: Seconds = 0.0
    running_since: Seconds | None = None

    @property
    def running(self) -> bool:
        return self.running_since is not None

    def at(self, now: Seconds) -> Seconds:
        return self.reading if self.running_since is None else self.reading + (now - self.running_since)

    def when(self, reading: Seconds) -> Seconds | None:
        """When it will show a reading. Never, while it stands."""
        return None if self.running_since is None else self.running_since + (reading - self.reading)

    def switched(self, running: bool, now: Seconds) -> "Stopwatch":
        return self if running == self.running else Stopwatch(self.at(now), now if running else None)
