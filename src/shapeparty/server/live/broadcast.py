"""Keeps a room's connections up to date. What their views share is built, compared and encoded once."""

from collections.abc import Iterable

from shapeparty.languages import Language
from shapeparty.rooms import build_view
from shapeparty.rooms.build_lobby import lobby_of
from shapeparty.rooms.build_view import Personal, Roster, Vantage
from shapeparty.rooms.room import Room
from shapeparty.rooms.view import Lobby, View
from shapeparty.sdk.models import Seconds
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.diff import changes
from shapeparty.server.ws.messages import Change, Patch, Welcome, WholeState
from shapeparty.value import Value


class _Update(Value, frozen=True):
    view: View
    clock_setting: object
    changes: list[Change] | None
    """None when a patch will not do: there was no view before, or it was of another game."""
    patch: bytes
    """The changes as an encoded message."""


class Broadcast:
    def __init__(self, client_build: str) -> None:
        self._client_build = client_build
        self._room: Room | None = None
        self._ticking = False
        self._roster = Roster()
        self._lobbies: dict[Language, Lobby | None] = {}
        """Cached, since building one deals a trial game, and it is the same at every table."""
        self._last: dict[Vantage, _Update] = {}

    async def publish(
        self, room: Room, connections: Iterable[Connection], now: Seconds, ticking: bool
    ) -> list[Connection]:
        """Returns the connections that were sent the whole view instead of a patch."""
        # If only a connection has changed, as when a watcher arrives, the other views are not built again.
        is_unchanged = room is self._room and ticking == self._ticking
        updates: dict[Vantage, _Update] = self._last if is_unchanged else {}
        if not is_unchanged:
            self._room, self._ticking, self._lobbies = room, ticking, {}
            self._roster = build_view.roster_of(room, self._roster)
        outgoing: list[tuple[Connection, bytes]] = []
        got_whole_view: list[Connection] = []
        for connection in connections:
            vantage = build_view.vantage_of(
                room, connection.player, connection.language, connection.chosen_table_index
            )
            if is_unchanged and vantage == connection.vantage:
                continue
            if (update := updates.get(vantage)) is None:
                update = updates[vantage] = self._update(room, vantage, now, ticking)
            personal = build_view.personal_view(room, self._roster, connection.player, vantage)
            if connection.vantage is None:
                outgoing.append(
                    (connection, encode(Welcome(connection.player, connection.token, self._client_build)))
                )
            if connection.vantage != vantage or update.changes is None or _is_put_down(connection, personal):
                clock = build_view.clock_at(room, vantage.table, now, ticking)
                whole = build_view.whole_view(update.view, personal, clock)
                outgoing.append((connection, encode(WholeState(room.version, whole))))
                got_whole_view.append(connection)
            elif personal != connection.personal:
                found = update.changes + _own_changes(connection.personal, personal)
                outgoing.append((connection, encode(Patch(room.version, found))))
            elif update.changes:
                outgoing.append((connection, update.patch))
            connection.record_view(vantage, personal)
        self._last = updates
        # Sending inside the loop above would be slower: each system call leaves the processor's caches cold.
        for connection, encoded in outgoing:
            await connection.send_frame(encoded)
        return got_whole_view

    def _update(self, room: Room, vantage: Vantage, now: Seconds, ticking: bool) -> _Update:
        if vantage.language not in self._lobbies:
            self._lobbies[vantage.language] = lobby_of(room, vantage.language)
        view = build_view.shared_view(room, self._roster, self._lobbies[vantage.language], vantage)
        clock_setting = build_view.clock_setting(room, vantage.table, ticking)
        last = self._last.get(vantage)
        if last is None or type(last.view.game) is not type(view.game):
            return _Update(view, clock_setting, None, b"")
        found = changes(last.view, view)
        if clock_setting != last.clock_setting:
            found.append((("clock",), build_view.clock_at(room, vantage.table, now, ticking)))
        return _Update(view, clock_setting, found, encode(Patch(room.version, found)))


def _is_put_down(connection: Connection, personal: Personal) -> bool:
    """A shared device then starts afresh, and so gets to see the pose that it has been sending."""
    return connection.personal.seat_view is not None and personal.seat_view is None


def _own_changes(old: Personal, new: Personal) -> list[Change]:
    found = changes(old.you, new.you, ("you",)) + changes(old.seat_view, new.seat_view, ("game", "you"))
    return found + changes(old.desk, new.desk, ("desk",)) if old.desk or new.desk else found
