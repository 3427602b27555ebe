"""The date, as far as it can be trusted. What is deleted by a wrong one never comes back."""

import logging
from math import inf

from shapeparty.server.clock import Timekeeper
from shapeparty.store.store import ClockReadings, Store, Timestamp

log = logging.getLogger(__name__)

_DAY = 24 * 3600
LEAP_SECONDS = 2 * _DAY
"""A reading this far from the last believed one is doubted. A server that was switched off looks the same."""
PROOF_SECONDS = _DAY
"""A doubted reading is believed once the clock has gone on from it for so long."""


class WallClock:
    def __init__(self, time: Timekeeper, store: Store) -> None:
        self._time = time
        self._store = store
        self._believed: Timestamp = 0
        self._doubting_until = -inf
        """On the clock that cannot leap. While the server runs, a second leap thus proves nothing."""

    def stamp(self) -> Timestamp:
        """For what is stored now. By a clock that has fallen back, it would soon look old."""
        return max(self._time.timestamp(), self._believed)

    async def check(self) -> Timestamp:
        """Reads the clock, and returns the latest time that has surely come."""
        before, now = await self._store.clock_readings(), self._time.timestamp()
        readings = _after_reading(before, now, may_prove=self._time.now() >= self._doubting_until)
        if readings.doubted not in (None, before.doubted):
            log.info("the clock has leapt, so nothing more is deleted for a day")
            self._doubting_until = self._time.now() + PROOF_SECONDS
        assert readings.believed is not None
        self._believed = readings.believed
        await self._store.save_clock_readings(readings)
        return min(now, readings.believed)


def _after_reading(before: ClockReadings, now: Timestamp, *, may_prove: bool) -> ClockReadings:
    believed, doubted = before
    if believed is None or abs(now - believed) <= LEAP_SECONDS:
        return ClockReadings(now)
    # A clock that is put right again must not vouch for its own leap backward.
    if doubted is None or now < doubted or doubted < believed < now:
        return ClockReadings(believed, now)
    if now - doubted < PROOF_SECONDS or not may_prove:
        return before
    return _after_reading(ClockReadings(doubted), now, may_prove=False)
