"""Keeps a room's guests and table screens up to date, at once after every change."""

from collections.abc import Iterable

from msgspec.structs import replace

from shapeparty.rooms import build_view
from shapeparty.rooms.build_view import Personal, Vantage
from shapeparty.rooms.view import View
from shapeparty.server.live.shared_views import Moment, SharedViews, Update, notation_of
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.diff import COMPACT, Changes, Notation
from shapeparty.server.ws.messages import Welcome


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
                personal = build_view.personal_view(room, views.roster.places, connection.player, vantage)
            elif not update.patch and not connection.has_new_preferences:
                continue
            if connection.vantage is None:
                welcome = Welcome(connection.player, connection.token, self._client_build)
                outgoing.append((connection, encode(welcome)))
            if not is_same_vantage or update.changes is None or _is_put_down(connection, personal):
                outgoing.append((connection, views.whole_state(vantage, personal)))
                got_whole_view.append(connection)
            elif (
                personal != connection.personal
                or update.replaces_game
                or (update.patch and connection.owed_ack)
            ):
                outgoing.append((connection, _own_patch(room.version, connection, vantage, update, personal)))
            elif update.patch:
                outgoing.append((connection, update.patch))
            connection.record_view(vantage, personal)
        # Sending inside the loop above would be slower: each system call leaves the processor's caches cold.
        for connection, encoded in outgoing:
            await connection.send_frame(encoded)
        return got_whole_view

    def _vantage_of(self, connection: Connection) -> Vantage:
        if connection.vantage and self._views.has_same_places and not connection.has_new_preferences:
            return connection.vantage
        return connection.vantage_in(self._views.moment.room)


def _is_put_down(connection: Connection, personal: Personal) -> bool:
    """A shared device then starts afresh, and so gets to see the pose that it has been sending."""
    return connection.personal.seat_view is not None and personal.seat_view is None


def _own_patch(
    version: int, connection: Connection, vantage: Vantage, update: Update, new: Personal
) -> bytes:
    notation = notation_of(vantage)
    old = replace(connection.personal, seat_view=None) if update.replaces_game else connection.personal
    found = (update.changes or []) + _own_changes(notation, update.view, old, new)
    if notation is COMPACT:
        return COMPACT.patch(version, found, connection.take_owed_ack())
    return notation.patch(version, found)


def _own_changes(notation: Notation, view: View, old: Personal, new: Personal) -> Changes:
    found: Changes = []
    if old.you != new.you:
        found += notation.changes(old.you, new.you, notation.step_to(view, "you"))
    if view.game:
        path = notation.step_to(view, "game") + notation.step_to(view.game, "you")
        found += notation.changes(old.seat_view, new.seat_view, path)
    if old.desk != new.desk:
        found += notation.changes(old.desk, new.desk, notation.step_to(view, "desk"))
    return found
