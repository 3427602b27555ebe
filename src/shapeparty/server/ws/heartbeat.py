"""Finds phones that have vanished, and shows a page that its quiet line is alive.

One timer serves all sockets, a share of them at each ring: a wake-up for each would cost a server more than
its games do. Seconds are counted, not read from a clock, so a server that was frozen drops nobody.
"""

from collections import deque

from shapeparty.server.clock import Alarm, Timekeeper
from shapeparty.server.ws.connection import PING, Viewer, framed
from shapeparty.server.ws.messages import Beat

BEAT_SECONDS = 5
PING_SECONDS = 10
"""Also keeps a proxy from closing a quiet socket."""
GONE_SECONDS = 15

_SHARES = 4
_BEAT = framed(Beat())


class Pulse:
    def __init__(self, time: Timekeeper) -> None:
        self._time = time
        self._shares: deque[set[Viewer]] = deque(set() for _ in range(_SHARES))
        self._alarm: Alarm | None = None

    def add(self, viewer: Viewer) -> None:
        min(self._shares, key=len).add(viewer)
        self._alarm = self._alarm or self._time.after(1 / _SHARES, self._ring)

    def remove(self, viewer: Viewer) -> None:
        for share in self._shares:
            share.discard(viewer)

    async def _ring(self) -> None:
        self._alarm = self._time.after(1 / _SHARES, self._ring) if any(self._shares) else None
        self._shares.rotate()
        for viewer in self._shares[0]:
            viewer.seconds_unheard += viewer.listening.is_set()
            viewer.seconds_untold += 1
            if viewer.seconds_unheard >= GONE_SECONDS:
                viewer.drop()
            elif viewer.seconds_unheard == PING_SECONDS:
                # A page cannot see a ping, so a beat goes along.
                viewer.write(PING + _BEAT if viewer.wants_beats else PING)
            elif viewer.wants_beats and viewer.seconds_untold >= BEAT_SECONDS:
                viewer.write(_BEAT)
