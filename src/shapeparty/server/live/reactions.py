"""Passes reactions on to a whole room, in a few messages a second however many people send them."""

from shapeparty.rooms.room import PlayerId
from shapeparty.server import limits
from shapeparty.server.clock import TIMER_SLACK, TimeSource
from shapeparty.server.limits import TokenBucket
from shapeparty.server.live.audience import Audience
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.messages import Emote, Reaction, Sent


class Reactions:
    def __init__(self, connections: list[Connection], audience: Audience, time: TimeSource) -> None:
        self._connections = connections
        self._audience = audience
        self._time = time
        self._message_limit = TokenBucket(limits.ROOM_REACTIONS, time.now())
        self._pending: dict[Sent, None] = {}
        """An ordered set. All watchers count as one sender, so they cannot crowd out the guests."""

    async def add(self, player: PlayerId | None, emote: Emote) -> None:
        was_waiting = bool(self._pending)
        self._pending[Sent(player, emote)] = None
        if not was_waiting:
            await self._send_or_wait()

    async def _send_or_wait(self) -> None:
        if not self._message_limit.take(self._time.now()):
            self._time.after(1 / limits.ROOM_REACTIONS.per_second + TIMER_SLACK, self._send_or_wait)
            return
        reactions, self._pending = self._pending, {}
        encoded = encode(Reaction.gathering(reactions))
        for connection in self._connections:
            if not connection.is_behind:
                await connection.send_frame(encoded)
        await self._audience.pass_on(reactions)
