"""Keeps every viewer of a room up to date. What viewers share is built, compared and encoded once."""

from collections.abc import Iterable

from shapeparty.languages import Language
from shapeparty.rooms import build_view
from shapeparty.rooms.build_view import Personal, Roster, Vantage
from shapeparty.rooms.room import Room
from shapeparty.rooms.view import Lobby, View
from shapeparty.sdk.game import Seconds
from shapeparty.server.ws.connection import Viewer, framed
from shapeparty.server.ws.diff import changes
from shapeparty.server.ws.messages import Change, Patch, Welcome, WholeState
from shapeparty.value import Value


class _Update(Value, frozen=True):
    view: View
    clock_setting: object
    changes: list[Change] | None
    """None when a patch will not do: there was no view before, or it was of another game."""
    patch: bytes
    """Ready to write."""


class Broadcast:
    def __init__(self, build: str) -> None:
        self._build = build
        self._room: Room | None = None
        self._ticking = False
        self._roster = Roster()
        self._lobbies: dict[Language, Lobby | None] = {}
        """Each takes a trial deal, and is the same at every table."""
        self._last: dict[Vantage, _Update] = {}

    def publish(self, room: Room, viewers: Iterable[Viewer], now: Seconds, ticking: bool) -> list[Viewer]:
        """Returns those who were sent the whole view."""
        # Somebody who comes to watch, or changes tables, then costs one view and not everybody's.
        is_unchanged = room is self._room and ticking == self._ticking
        updates: dict[Vantage, _Update] = self._last if is_unchanged else {}
        if not is_unchanged:
            self._room, self._ticking, self._lobbies = room, ticking, {}
            self._roster = build_view.roster_of(room, self._roster)
        post: list[tuple[Viewer, bytes]] = []
        started_over: list[Viewer] = []
        for viewer in viewers:
            vantage = build_view.vantage_of(room, viewer.player, viewer.language, viewer.chosen_table)
            if is_unchanged and vantage == viewer.vantage:
                continue
            if (update := updates.get(vantage)) is None:
                update = updates[vantage] = self._update(room, vantage, now, ticking)
            personal = build_view.personal_view(room, self._roster, viewer.player, vantage)
            if viewer.vantage is None:
                post.append((viewer, framed(Welcome(viewer.player, viewer.token, self._build))))
            if viewer.vantage != vantage or update.changes is None:
                clock = build_view.clock_at(room, vantage.table, now, ticking)
                whole = build_view.whole_view(update.view, personal, clock)
                post.append((viewer, framed(WholeState(room.version, whole))))
                started_over.append(viewer)
            elif personal != viewer.personal:
                found = update.changes + _own_changes(viewer.personal, personal)
                post.append((viewer, framed(Patch(room.version, found))))
            elif update.changes:
                post.append((viewer, update.patch))
            viewer.vantage, viewer.personal = vantage, personal
        self._last = updates
        # Writing as we go would cost more: each trip into the kernel leaves the processor's caches cold.
        for viewer, frames in post:
            viewer.write(frames)
        return started_over

    def _update(self, room: Room, vantage: Vantage, now: Seconds, ticking: bool) -> _Update:
        if vantage.language not in self._lobbies:
            self._lobbies[vantage.language] = build_view.lobby_of(room, vantage.language)
        view = build_view.shared_view(room, self._roster, self._lobbies[vantage.language], vantage)
        clock_setting = build_view.clock_setting(room, vantage.table, ticking)
        last = self._last.get(vantage)
        if last is None or type(last.view.game) is not type(view.game):
            return _Update(view, clock_setting, None, b"")
        found = changes(last.view, view)
        if clock_setting != last.clock_setting:
            found.append((("clock",), build_view.clock_at(room, vantage.table, now, ticking)))
        return _Update(view, clock_setting, found, framed(Patch(room.version, found)))


def _own_changes(old: Personal, new: Personal) -> list[Change]:
    return changes(old.you, new.you, ("you",)) + changes(old.seat_view, new.seat_view, ("game", "you"))
