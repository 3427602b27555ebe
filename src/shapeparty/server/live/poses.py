"""Relays a presenter's poses. They are a stream: only the newest frame of each table is held."""

from collections.abc import Collection
from typing import NamedTuple

from shapeparty.rooms import tables
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.sdk.pose import Pose, Way
from shapeparty.server.ws.connection import Viewer, framed
from shapeparty.server.ws.messages import PoseFrame


class _Held(NamedTuple):
    frame: PoseFrame
    last_seen: Pose | None
    """What the reveal shows: the newest pose with somebody in it."""
    player: PlayerId
    way: Way | None


class PoseRelay:
    def __init__(self) -> None:
        self._newest: dict[int, _Held] = {}
        self.behind: set[Viewer] = set()
        """Viewers who missed a frame, and are owed the newest."""

    def relay(
        self,
        room: Room,
        player: PlayerId,
        frame: PoseFrame,
        viewers: Collection[Viewer],
        source: Viewer | None,
    ) -> None:
        """Drops a frame that is not from the presenter, or comes while the pose is hidden."""
        place = room.match.place_of(player) if room.match else None
        if place is None or _presenter(room, place[0], frame) != player:
            return
        earlier = self._newest.get(place[0])
        seen = earlier.last_seen if earlier else None
        if frame.pose.shows_somebody:
            seen = frame.pose
        self._newest[place[0]] = _Held(frame, seen, player, _way_of(room, player))
        wire = framed(frame)
        for viewer in viewers:
            if viewer is not source and viewer.vantage and viewer.vantage.table == place[0]:
                self._offer(viewer, wire)

    def catch_up(self, room: Room, viewers: Collection[Viewer]) -> None:
        owed, self.behind = self.behind, set()
        for viewer in owed:
            if viewer in viewers and viewer.vantage and (frame := self.on_show(room, viewer.vantage.table)):
                self._offer(viewer, framed(frame))

    def on_show(self, room: Room, table: int) -> PoseFrame | None:
        held = self._newest.get(table)
        is_current = held and _presenter(room, table, held.frame) and _way_of(room, held.player) == held.way
        return held.frame if held and is_current else None

    def kept_in(self, room: Room) -> Room:
        """The room with the poses on show written into its games, since any change may end a figure."""
        for table, held in self._newest.items():
            if held.last_seen and self.on_show(room, table):
                room = tables.keep_pose(room, table, held.last_seen)
        return room

    def forget_hidden(self, room: Room) -> None:
        if self._newest:
            self._newest = {table: held for table, held in self._newest.items() if self.on_show(room, table)}

    def _offer(self, viewer: Viewer, wire: bytes) -> None:
        if viewer.is_behind:
            self.behind.add(viewer)
        else:
            viewer.write(wire)


def _way_of(room: Room, player: PlayerId) -> Way | None:
    guest = room.find(player)
    return guest.way if guest else None


def _presenter(room: Room, table: int, frame: PoseFrame) -> PlayerId | None:
    match = room.match
    if match is None or table >= len(match.tables) or match.tables[table].state.step != frame.step:
        return None
    return tables.presenter_at(match, table)
