"""A room's watchers, who may be thousands. They never take its lock, and are served between its players.

They are brought up to date in rounds. A round sends what has changed since the last one, with the newest pose
and the reactions, and the larger the audience is, the longer the next round waits.
"""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from aiohttp import WSCloseCode

from shapeparty.refusal import Refused
from shapeparty.rooms import door
from shapeparty.rooms.build_view import Personal, Vantage
from shapeparty.rooms.room import Room
from shapeparty.server import limits
from shapeparty.server.fair_scheduling import SENDS_IN_A_TURN, in_turns
from shapeparty.server.live.poses import CATCH_UP_SECONDS, PoseRelay
from shapeparty.server.live.services import Services
from shapeparty.server.live.shared_views import Moment, SharedViews
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.messages import Reaction, Sent, ServerMessage, Welcome

SERVED_AT_ONCE = 200
"""Up to this many watchers, a round follows every change."""
SENDS_A_SECOND = 4000
"""Beyond that, rounds are spaced to keep to this rate."""
LONGEST_WAIT = 0.5

_NEWS_IN_A_ROUND = 12
_NOBODY = Personal()

_News = tuple[int | None, bytes]
"""A message, and the table that it is for, unless it is for all."""


@dataclass
class _Delivery:
    """What one round has for the watchers with one vantage."""

    vantage: Vantage
    patch: bytes | None
    """Empty if nothing has changed, and None if they all need the whole view."""
    pose: bytes
    is_new_pose: bool
    news: list[bytes]
    whole_state: bytes = b""
    """Encoded when the first of them needs it."""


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
        self._live: RoomWithAudience | None = live
        """None once it has closed."""
        self._time = live.services.time
        self._welcome = encode(Welcome(None, None, live.services.client_build))
        self._poses = live.poses
        self._watchers: dict[Connection, None] = {}
        self._views = SharedViews()
        self._match_number = 0
        self._deliveries: dict[Vantage, _Delivery] = {}
        self._missed_a_pose: set[Connection] = set()
        """Slow connections, which must still get the newest."""
        self._will_retry = False
        self._reactions: dict[Sent, None] = {}
        self._news: deque[_News] = deque(maxlen=_NEWS_IN_A_ROUND)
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
            self._reactions |= dict.fromkeys(reactions)
            await self.catch_up()

    async def tell(self, message: ServerMessage, table: int | None = None) -> None:
        if self._watchers:
            self._news.append((table, encode(message)))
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
        self._views.move_to(moment)
        room, news, kept_out = moment.room, self._take_news(), {each.browser for each in moment.room.removed}
        is_next_game, self._match_number = room.matches != self._match_number, room.matches
        earlier, self._deliveries = self._deliveries, {}
        async for some in in_turns(watchers):
            for connection in some:
                if not room.settings.audience or connection.browser in kept_out:
                    self._turn_out(connection, room)
                    continue
                if is_next_game and connection.vantage:
                    connection.forget_chosen_table()
                vantage = connection.vantage_in(room)
                if (delivery := self._deliveries.get(vantage)) is None:
                    delivery = self._deliveries[vantage] = self._delivery(vantage, earlier.get(vantage), news)
                await self._deliver(connection, delivery)
        self._missed_a_pose = {each for each in self._missed_a_pose if each in self._watchers}
        if self._missed_a_pose and not self._will_retry:
            self._will_retry = True
            self._time.after(CATCH_UP_SECONDS, self._retry)

    async def _retry(self) -> None:
        self._will_retry = False
        await self.catch_up()

    def _take_news(self) -> list[_News]:
        news = list(self._news)
        if self._reactions:
            news.append((None, encode(Reaction.gathering(self._reactions))))
        self._news.clear()
        self._reactions = {}
        return news

    def _delivery(self, vantage: Vantage, last: _Delivery | None, news: list[_News]) -> _Delivery:
        update = self._views.update_for(vantage)
        pose = self._poses.current(self._views.moment.room, vantage.table)
        encoded = encode(pose) if pose else b""
        return _Delivery(
            vantage=vantage,
            patch=None if update.changes is None else update.patch,
            pose=encoded,
            is_new_pose=last is None or encoded != last.pose,
            news=[frame for table, frame in news if table in (None, vantage.table)],
        )

    async def _deliver(self, connection: Connection, delivery: _Delivery) -> None:
        is_slow, wants_pose = connection.is_behind, delivery.is_new_pose
        if connection.vantage is None:
            await connection.send_frame(self._welcome)
        if delivery.patch is None or connection.vantage != delivery.vantage:
            delivery.whole_state = delivery.whole_state or self._views.whole_state(delivery.vantage, _NOBODY)
            await connection.send_frame(delivery.whole_state)
            connection.record_view(delivery.vantage, _NOBODY)
            wants_pose = True
        elif delivery.patch:
            await connection.send_frame(delivery.patch)
        if connection in self._missed_a_pose:
            self._missed_a_pose.remove(connection)
            wants_pose = True
        if delivery.pose and wants_pose:
            if is_slow:
                self._missed_a_pose.add(connection)
            else:
                await connection.send_frame(delivery.pose)
        for frame in () if is_slow else delivery.news:
            await connection.send_frame(frame)

    def _turn_out(self, connection: Connection, room: Room) -> None:
        self._watchers.pop(connection, None)
        self._is_behind = True  # For the count.
        why = door.kept_out() if room.settings.audience else door.no_audience()
        self._time.soon(partial(connection.close, why))
