"""Keeps a room's guests and table screens up to date, at once after every change."""

from collections.abc import Iterable

from shapeparty.rooms import build_view
from shapeparty.rooms.build_view import Personal, Vantage
from shapeparty.server.live.shared_views import Moment, SharedViews
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.diff import changes
from shapeparty.server.ws.messages import Change, Patch, Welcome


class Broadcast:
    def __init__(self, client_build: str) -> None:
        self._client_build = client_build
        self._views = SharedViews()

    async def publish(self, moment: Moment, connections: Iterable[Connection]) -> list[Connection]:
        """Returns the connections that were sent the whole view instead of a patch."""
        views, room = self._views, moment.room
        views.move_to(moment)
        outgoing: list[tuple[Connection, bytes]] = []
        got_whole_view: list[Connection] = []
        for connection in connections:
            vantage = self._vantage_of(connection)
            update, is_same_vantage = views.update_for(vantage), vantage == connection.vantage
            personal = connection.personal
            # The host's desk has shapes from every table.
            if update.is_touched or not is_same_vantage or connection.player == room.host:
                personal = build_view.personal_view(room, views.roster, connection.player, vantage)
            elif not update.patch and not connection.has_new_preferences:
                continue
            if connection.vantage is None:
                welcome = Welcome(connection.player, connection.token, self._client_build)
                outgoing.append((connection, encode(welcome)))
            if not is_same_vantage or update.changes is None or _is_put_down(connection, personal):
                outgoing.append((connection, views.whole_state(vantage, personal)))
                got_whole_view.append(connection)
            elif personal != connection.personal:
                found = update.changes + _own_changes(connection.personal, personal)
                outgoing.append((connection, encode(Patch(room.version, found))))
            elif update.patch:
                outgoing.append((connection, update.patch))
            connection.record_view(vantage, personal)
        # Sending inside the loop above would be slower: each system call leaves the processor's caches cold.
        for connection, encoded in outgoing:
            await connection.send_frame(encoded)
        return got_whole_view

    def _vantage_of(self, connection: Connection) -> Vantage:
        if connection.vantage and self._views.has_same_seating and not connection.has_new_preferences:
            return connection.vantage
        return connection.vantage_in(self._views.moment.room)


def _is_put_down(connection: Connection, personal: Personal) -> bool:
    """A shared device then starts afresh, and so gets to see the pose that it has been sending."""
    return connection.personal.seat_view is not None and personal.seat_view is None


def _own_changes(old: Personal, new: Personal) -> list[Change]:
    found = changes(old.you, new.you, ("you",)) + changes(old.seat_view, new.seat_view, ("game", "you"))
    return found + changes(old.desk, new.desk, ("desk",)) if old.desk or new.desk else found
