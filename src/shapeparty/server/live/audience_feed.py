"""What one round sends a watcher: the changes since the last round, the newest pose, and the reactions."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass

from shapeparty.rooms.build_view import Personal, Vantage
from shapeparty.server.live.poses import PoseRelay
from shapeparty.server.live.shared_views import Moment, SharedViews
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.messages import Reaction, Sent, ServerMessage, Welcome

_NEWS_IN_A_ROUND = 12
_NOBODY = Personal()

_News = tuple[int | None, bytes]
"""The table that a message is for, unless it is for all, and the message."""


@dataclass
class _Delivery:
    """For all the watchers with one vantage."""

    patch: bytes | None
    """Empty if nothing has changed, and None if they all need the whole view."""
    pose: bytes
    is_new_pose: bool
    news: list[bytes]
    whole_state: bytes = b""
    """Encoded when the first of them needs it."""


class AudienceFeed:
    def __init__(self, poses: PoseRelay, client_build: str) -> None:
        self.missed_a_pose: set[Connection] = set()
        """The slow connections of this round, which must still get the newest."""
        self._owed_a_pose: set[Connection] = set()
        self._poses = poses
        self._welcome = encode(Welcome(None, None, client_build))
        self._views = SharedViews()
        self._match_number = 0
        self._is_next_game = False
        self._earlier: dict[Vantage, _Delivery] = {}
        self._deliveries: dict[Vantage, _Delivery] = {}
        self._next_reactions: dict[Sent, None] = {}
        self._next_news: deque[_News] = deque(maxlen=_NEWS_IN_A_ROUND)
        self._news: list[_News] = []

    def add_reactions(self, reactions: Collection[Sent]) -> None:
        self._next_reactions |= dict.fromkeys(reactions)

    def add_news(self, message: ServerMessage, table: int | None) -> None:
        self._next_news.append((table, encode(message)))

    def begin_round(self, moment: Moment) -> None:
        """Every watcher must then be served, or the next round's patches would not fit their view."""
        self._views.move_to(moment)
        self._earlier, self._deliveries = self._deliveries, {}
        self._owed_a_pose, self.missed_a_pose = self.missed_a_pose, set()
        self._is_next_game, self._match_number = (
            moment.room.matches != self._match_number,
            moment.room.matches,
        )
        if self._next_reactions:
            self.add_news(Reaction.gathering(self._next_reactions), None)
        self._news, self._next_reactions = list(self._next_news), {}
        self._next_news.clear()

    async def serve(self, connection: Connection) -> None:
        is_slow = connection.is_behind
        if connection.vantage is None:
            await connection.send_frame(self._welcome)
        elif self._is_next_game:
            connection.forget_chosen_table()
        vantage = connection.vantage_in(self._views.moment.room)
        delivery = self._deliveries.get(vantage) or self._new_delivery(vantage)
        wants_pose = delivery.is_new_pose or connection in self._owed_a_pose
        if delivery.patch is None or connection.vantage != vantage:
            delivery.whole_state = delivery.whole_state or self._views.whole_state(vantage, _NOBODY)
            await connection.send_frame(delivery.whole_state)
            connection.record_view(vantage, _NOBODY)
            wants_pose = True
        elif delivery.patch:
            await connection.send_frame(delivery.patch)
        if is_slow:
            if delivery.pose and wants_pose:
                self.missed_a_pose.add(connection)
            return
        if delivery.pose and wants_pose:
            await connection.send_frame(delivery.pose)
        for frame in delivery.news:
            await connection.send_frame(frame)

    def _new_delivery(self, vantage: Vantage) -> _Delivery:
        update, last = self._views.update_for(vantage), self._earlier.get(vantage)
        frame = self._poses.current(self._views.moment.room, vantage.table)
        pose = encode(frame) if frame else b""
        self._deliveries[vantage] = _Delivery(
            patch=None if update.changes is None else update.patch,
            pose=pose,
            is_new_pose=last is None or pose != last.pose,
            news=[message for table, message in self._news if table in (None, vantage.table)],
        )
        return self._deliveries[vantage]
