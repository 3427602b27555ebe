"""Relays a presenter's poses. They are a stream: only the newest frame of each table is kept."""

from collections.abc import Collection
from typing import NamedTuple

from shapeparty.rooms import tables
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.sdk.pose import Pose, Way
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.messages import PoseFrame

CATCH_UP_SECONDS = 0.1
"""How often a slow connection is offered the newest frame."""


class _Newest(NamedTuple):
    frame: PoseFrame
    last_seen: Pose | None
    """What the reveal shows: the newest pose with somebody in it."""
    player: PlayerId
    way: Way | None
    """How the player was presenting. The frame is no longer shown once they switch."""


class PoseRelay:
    def __init__(self) -> None:
        self._newest: dict[int, _Newest] = {}
        """By the table's index."""
        self.behind: set[Connection] = set()
        """Slow connections that missed a frame, and must still get the newest."""

    async def relay(
        self,
        room: Room,
        player: PlayerId,
        frame: PoseFrame,
        connections: Collection[Connection],
        source: Connection | None,
    ) -> None:
        """Drops a frame that is not from the presenter's device, or comes while the pose is hidden."""
        if not (on_stage := _on_stage(room, player, frame)):
            return
        table_index, player = on_stage
        earlier = self._newest.get(table_index)
        seen = earlier.last_seen if earlier else None
        if frame.pose.shows_somebody:
            seen = frame.pose
        self._newest[table_index] = _Newest(frame, seen, player, _way_of(room, player))
        encoded = encode(frame)
        for connection in connections:
            if connection is not source and connection.vantage and connection.vantage.table == table_index:
                await self._send_unless_behind(connection, encoded)

    async def catch_up(self, room: Room, connections: Collection[Connection]) -> None:
        waiting, self.behind = self.behind, set()
        for connection in waiting:
            vantage = connection.vantage
            if connection in connections and vantage and (frame := self.current(room, vantage.table)):
                await self._send_unless_behind(connection, encode(frame))

    def current(self, room: Room, table_index: int) -> PoseFrame | None:
        """The frame that the table is being shown, if any."""
        newest = self._newest.get(table_index)
        if newest and _presenter(room, table_index, newest.frame):
            return newest.frame if _way_of(room, newest.player) == newest.way else None
        return None

    def is_newest(self, frame: PoseFrame) -> bool:
        return any(newest.frame is frame for newest in self._newest.values())

    def saved_into(self, room: Room) -> Room:
        """The room with the current poses written into its games, since any change may lead to a reveal."""
        for table_index, newest in self._newest.items():
            if newest.last_seen and self.current(room, table_index):
                room = tables.keep_pose(room, table_index, newest.last_seen)
        return room

    def forget_hidden(self, room: Room) -> None:
        if self._newest:
            self._newest = {index: each for index, each in self._newest.items() if self.current(room, index)}

    async def _send_unless_behind(self, connection: Connection, encoded: bytes) -> None:
        if connection.is_behind:
            self.behind.add(connection)
        else:
            await connection.send_frame(encoded)


def _way_of(room: Room, player: PlayerId) -> Way | None:
    guest = room.find(player)
    return guest.way if guest else None


def _on_stage(room: Room, sender: PlayerId, frame: PoseFrame) -> tuple[int, PlayerId] | None:
    """The table and the presenter, if that is the sender or a companion of theirs."""
    for table_index in range(len(room.match.tables) if room.match else 0):
        presenter = _presenter(room, table_index, frame)
        if presenter and (
            presenter == sender or ((guest := room.find(presenter)) and guest.shares == sender)
        ):
            return table_index, presenter
    return None


def _presenter(room: Room, table_index: int, frame: PoseFrame) -> PlayerId | None:
    """None if the frame is for another step of the game, or if nobody's pose is being shown."""
    match = room.match
    if match is None or table_index >= len(match.tables):
        return None
    is_this_step = match.tables[table_index].state.step == frame.step
    return tables.presenter_at(match, table_index) if is_this_step else None
