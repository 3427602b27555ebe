"""Relays a presenter's poses. They are a stream: only the newest frame of each table is held."""

from collections.abc import Collection

from shapeparty.rooms import tables
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.server.messages import PoseFrame
from shapeparty.server.viewer import Viewer, framed


class PoseRelay:
    def __init__(self) -> None:
        self._newest: dict[int, PoseFrame] = {}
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
        self._newest[place[0]] = frame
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
        frame = self._newest.get(table)
        return frame if frame and _presenter(room, table, frame) else None

    def kept_in(self, room: Room) -> Room:
        """The room with the poses on show written into its games, since any change may end a figure."""
        for table in self._newest:
            if frame := self.on_show(room, table):
                room = tables.keep_pose(room, table, frame.pose)
        return room

    def forget_hidden(self, room: Room) -> None:
        if self._newest:
            self._newest = {table: frame for table in self._newest if (frame := self.on_show(room, table))}

    def _offer(self, viewer: Viewer, wire: bytes) -> None:
        if viewer.is_behind:
            self.behind.add(viewer)
        else:
            viewer.write(wire)


def _presenter(room: Room, table: int, frame: PoseFrame) -> PlayerId | None:
    match = room.match
    if match is None or table >= len(match.tables) or match.tables[table].state.step != frame.step:
        return None
    return tables.presenter_at(match, table)
