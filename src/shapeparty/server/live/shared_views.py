"""The parts of a room's views that connections share. Each is built, compared and encoded once.

Values are frozen, so what a change has not touched is the same object as before, and is not built again.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from shapeparty.languages import Language
from shapeparty.rooms import build_view
from shapeparty.rooms.build_lobby import lobby_of
from shapeparty.rooms.build_view import Personal, Roster, Vantage
from shapeparty.rooms.room import Room, Table
from shapeparty.rooms.view import AudienceResult, Lobby, TableSummary, View
from shapeparty.sdk.models import Seconds
from shapeparty.server.ws.connection import encode
from shapeparty.server.ws.diff import changes
from shapeparty.server.ws.messages import Change, Patch, WholeState
from shapeparty.value import Value


class Moment(Value, frozen=True):
    """All that views are built from."""

    room: Room
    now: Seconds
    ticking: bool
    """Whether the room's own clock runs."""
    watchers: int
    audience_results: Mapping[int, tuple[AudienceResult, ...]]
    """By table."""


class Update(Value, frozen=True):
    view: View
    table: Table | None
    clock_setting: object
    changes: list[Change] | None
    """None when a patch will not do: there was no view before, or it was of another game."""
    patch: bytes = b""
    """The changes as an encoded message, if there are any."""
    is_touched: bool = True
    """False if nobody's own part of the view can have changed."""


class SharedViews:
    moment: Moment

    def __init__(self) -> None:
        self.roster = Roster()
        self.has_same_seating = False
        """Whether everybody is who and where they were at the moment before."""
        self._surroundings: object = None
        self._tables: tuple[Table, ...] = ()
        self._summaries: tuple[TableSummary, ...] = ()
        self._overview: object = None
        self._has_same_overview = False
        self._lobbies: dict[Language, Lobby | None] = {}
        self._lobby_source: object = None
        self._earlier: dict[Vantage, Update] = {}
        self._updates: dict[Vantage, Update] = {}

    def move_to(self, moment: Moment) -> None:
        """A vantage that nobody asks for before the next call starts afresh."""
        room = moment.room
        self.moment, self._earlier, self._updates = moment, self._updates, {}
        outside_the_match = replace(room, version=0, time=0, receipts={}, match=None), room.in_game
        surroundings = outside_the_match, room.match and replace(room.match, tables=()), moment.ticking
        roster = build_view.roster_of(room, self.roster)
        self.has_same_seating = roster is self.roster and surroundings == self._surroundings
        self.roster, self._surroundings = roster, surroundings
        self._summarise_tables(room)
        overview = self._summaries, moment.watchers, moment.audience_results
        self._has_same_overview, self._overview = overview == self._overview, overview
        if not self.has_same_seating or not room.in_game:
            self._forget_old_lobbies(room, outside_the_match)

    def update_for(self, vantage: Vantage) -> Update:
        if (update := self._updates.get(vantage)) is None:
            update = self._updates[vantage] = self._update(vantage, self._earlier.get(vantage))
        return update

    def whole_state(self, vantage: Vantage, personal: Personal) -> bytes:
        room, now, ticking = self.moment.room, self.moment.now, self.moment.ticking
        clock = build_view.clock_at(room, vantage.table, now, ticking)
        view = build_view.whole_view(self.update_for(vantage).view, personal, clock)
        return encode(WholeState(room.version, view))

    def _summarise_tables(self, room: Room) -> None:
        match, before = room.match, self._tables
        self._tables = match.tables if match else ()
        summaries = [
            self._summaries[index]
            if self.has_same_seating and table is before[index]
            else build_view.table_summary(room.current_match(), index, self.roster)
            for index, table in enumerate(self._tables)
        ]
        if tuple(summaries) != self._summaries:
            self._summaries = tuple(summaries)

    def _forget_old_lobbies(self, room: Room, outside_the_match: object) -> None:
        # Time matters to a lobby only through who has been offline for how long.
        is_anybody_offline = any(guest.offline_since is not None for guest in room.guests)
        source = outside_the_match, is_anybody_offline and room.time
        if source != self._lobby_source:
            self._lobbies, self._lobby_source, self._has_same_overview = {}, source, False

    def _update(self, vantage: Vantage, last: Update | None) -> Update:
        moment = self.moment
        room, table = moment.room, self._tables[vantage.table] if self._tables else None
        is_touched = last is None or table is not last.table or not self.has_same_seating
        if last and not is_touched and self._has_same_overview:
            is_quiet = not last.is_touched and not last.changes
            return last if is_quiet else Update(last.view, table, last.clock_setting, [], is_touched=False)
        view = self._build(vantage)
        clock_setting = build_view.clock_setting(room, vantage.table, moment.ticking)
        if last is None or type(last.view.game) is not type(view.game):
            return Update(view, table, clock_setting, None)
        found = changes(last.view, view)
        if clock_setting != last.clock_setting:
            found.append((("clock",), build_view.clock_at(room, vantage.table, moment.now, moment.ticking)))
        patch = encode(Patch(room.version, found)) if found else b""
        return Update(view, table, clock_setting, found, patch, is_touched)

    def _build(self, vantage: Vantage) -> View:
        moment, language = self.moment, vantage.language
        if language not in self._lobbies:
            self._lobbies[language] = lobby_of(moment.room, language)
        return build_view.shared_view(
            moment.room,
            self.roster,
            self._summaries,
            self._lobbies[language],
            vantage,
            moment.watchers,
            moment.audience_results.get(vantage.table, ()),
        )
