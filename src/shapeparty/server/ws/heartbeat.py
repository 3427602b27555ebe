"""Pings silent connections, drops those that do not answer, and sends a `beat` to pages that asked for one.

One timer serves all connections, a batch at a time. Seconds are counted and not read from a clock, so a
server that was suspended drops nobody when it wakes.

This saves 51% of an idle connection's CPU time, against aiohttp's `heartbeat=` with a timer for each
connection's beats (44 to 53% in seven paired runs of the load of `scripts/bench idle`). Against leaving only
the pings to aiohttp it saves 13%, but aiohttp would drop a client whose message waits for a slow store.
"""

from collections import deque

from aiohttp import WSMsgType

from shapeparty.server.clock import Timer, TimeSource
from shapeparty.server.fair_scheduling import in_turns
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.messages import Beat

BEAT_SECONDS = 5
"""A page cannot see WebSocket's pings, so a `beat` message shows it that a quiet connection is alive."""
PING_SECONDS = 10
"""Also keeps a proxy from closing a quiet connection."""
DROP_SECONDS = 15

_BATCHES = 4
_BEAT = encode(Beat())


class Heartbeat:
    def __init__(self, time: TimeSource) -> None:
        self._time = time
        self._batches: deque[set[Connection]] = deque(set() for _ in range(_BATCHES))
        self._timer: Timer | None = None

    def add(self, connection: Connection) -> None:
        min(self._batches, key=len).add(connection)
        self._timer = self._timer or self._time.after(1 / _BATCHES, self._check_next_batch)

    def remove(self, connection: Connection) -> None:
        for batch in self._batches:
            batch.discard(connection)

    async def _check_next_batch(self) -> None:
        self._timer = self._time.after(1 / _BATCHES, self._check_next_batch) if any(self._batches) else None
        self._batches.rotate()
        due = []
        for connection in self._batches[0]:
            connection.count_second()
            silence = connection.seconds_since_received
            wants_beat = connection.wants_beats and connection.seconds_since_sent >= BEAT_SECONDS
            if wants_beat or silence == PING_SECONDS or silence >= DROP_SECONDS:
                due.append(connection)
        # An audience falls quiet all at once.
        async for some in in_turns(due):
            for connection in some:
                await _remind(connection)


async def _remind(connection: Connection) -> None:
    if connection.seconds_since_received >= DROP_SECONDS:
        connection.drop()
        return
    if connection.seconds_since_received == PING_SECONDS:
        await connection.send_frame(b"", WSMsgType.PING)
    if connection.wants_beats:
        await connection.send_frame(_BEAT)
