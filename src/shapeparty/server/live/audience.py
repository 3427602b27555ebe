"""A room's watchers, who may be thousands. They are served between its players.

They are brought up to date in rounds. The larger the audience is, the longer the next round waits.
"""

import asyncio
from collections.abc import Collection
from functools import partial
from typing import Protocol

from aiohttp import WSCloseCode

from shapeparty.refusal import Refused
from shapeparty.rooms import door
from shapeparty.rooms.room import Room
from shapeparty.server import limits
from shapeparty.server.fair_scheduling import SENDS_IN_A_TURN, in_turns
from shapeparty.server.live.audience_feed import AudienceFeed
from shapeparty.server.live.poses import CATCH_UP_SECONDS, PoseRelay
from shapeparty.server.live.services import Services
from shapeparty.server.live.shared_views import Moment
from shapeparty.server.ws.connection import Connection
from shapeparty.server.ws.messages import Sent, ServerMessage

SERVED_AT_ONCE = 200
"""Up to this many watchers, a round follows every change."""
SENDS_A_SECOND = 4000
"""Beyond that, rounds are spaced to keep to this rate."""
LONGEST_WAIT = 0.5


def seconds_between_rounds(watchers: int) -> float:
    return 0 if watchers <= SERVED_AT_ONCE else min(watchers / SENDS_A_SECOND, LONGEST_WAIT)


class RoomWithAudience(Protocol):
    """The part of `LiveRoom` that its audience uses."""

    services: Services
    poses: PoseRelay

    def moment(self) -> Moment: ...

    async def republish(self) -> None: ...


class Audience:
    def __init__(self, live: RoomWithAudience) -> None:
        self.count = 0
        """As of the last round. Views show this one, so that a rush of arrivals makes few patches."""
        self.heart_lock = asyncio.Lock()
        """A heart is stored. So that no player waits behind many, only one at a time waits for the room."""
        self._live: RoomWithAudience | None = live
        """None once it has closed."""
        self._time = live.services.time
        self._watchers: dict[Connection, None] = {}
        self._feed = AudienceFeed(live.poses, live.services.client_build)
        self._will_retry = False
        self._is_behind = False
        self._is_busy = False
        """A round is under way, or the wait after it."""

    @property
    def watchers(self) -> Collection[Connection]:
        return self._watchers.keys()

    async def add(self, connection: Connection) -> None:
        """The next round welcomes them."""
        if len(self._watchers) >= limits.WATCHERS:
            raise limits.too_many_watchers(limits.WATCHERS)
        connection.join_audience()
        self._watchers[connection] = None
        await self.catch_up()

    async def remove(self, connection: Connection) -> None:
        self._watchers.pop(connection, None)
        await self.catch_up()

    async def pass_on(self, reactions: Collection[Sent]) -> None:
        if self._watchers:
            self._feed.add_reactions(reactions)
            await self.catch_up()

    async def tell(self, message: ServerMessage, table: int | None = None) -> None:
        if self._watchers:
            self._feed.add_news(message, table)
            await self.catch_up()

    async def catch_up(self) -> None:
        """Call it when watchers may have something new to see. It never suspends the caller."""
        if not self._watchers and not self.count:
            return
        self._is_behind = True
        if self._is_busy:
            return
        self._is_busy = True
        if len(self._watchers) <= SENDS_IN_A_TURN:
            await self._serve()
        else:
            self._time.soon(self._serve)

    def close(self) -> None:
        self._live = None
        self.send_away(code=WSCloseCode.SERVICE_RESTART)

    def send_away(self, why: Refused | None = None, code: WSCloseCode = WSCloseCode.OK) -> None:
        leaving, self._watchers = list(self._watchers), {}

        async def close_all() -> None:
            async for some in in_turns(leaving):
                for connection in some:
                    self._time.soon(partial(connection.close, why, code))

        if leaving:
            self._time.soon(close_all)

    async def _serve(self) -> None:
        if not self._is_behind or self._live is None:
            self._is_busy = False
            return
        self._is_behind, began = False, self._time.now()
        try:
            await self._round(self._live)
        finally:
            if wait := seconds_between_rounds(self.count):
                self._time.after(max(0, began + wait - self._time.now()), self._serve)
            elif self._is_behind:
                self._time.soon(self._serve)
            else:
                self._is_busy = False

    async def _round(self, live: RoomWithAudience) -> None:
        watchers = list(self._watchers)
        if len(watchers) != self.count:
            self.count = len(watchers)
            self._time.soon(live.republish)
        moment = live.moment()
        self._feed.begin_round(moment)
        room, kept_out = moment.room, {each.browser for each in moment.room.removed}
        async for some in in_turns(watchers):
            for connection in some:
                if room.settings.audience and connection.browser not in kept_out:
                    await self._feed.serve(connection)
                else:
                    self._turn_out(connection, room)
        if self._feed.missed_a_pose and not self._will_retry:
            self._will_retry = True
            self._time.after(CATCH_UP_SECONDS, self._retry)

    async def _retry(self) -> None:
        self._will_retry = False
        await self.catch_up()

    def _turn_out(self, connection: Connection, room: Room) -> None:
        self._watchers.pop(connection, None)
        self._is_behind = True  # For the count.
        why = door.kept_out() if room.settings.audience else door.no_audience()
        self._time.soon(partial(connection.close, why))
