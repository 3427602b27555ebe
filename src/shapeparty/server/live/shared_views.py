"""The parts of a room's views that connections share. Each is built, compared and encoded once.

Values are frozen, so what a change has not touched is the same object as before, and is not built again.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from shapeparty.games.registry import AnyView
from shapeparty.languages import Language
from shapeparty.rooms import build_view
from shapeparty.rooms.build_lobby import lobby_of
from shapeparty.rooms.build_view import Personal, Roster, Vantage
from shapeparty.rooms.room import Room, Table
from shapeparty.rooms.view import AudienceResult, Clock, Lobby, TableSummary, View
from shapeparty.sdk.models import Seconds
from shapeparty.server.ws.connection import encode
from shapeparty.server.ws.diff import COMPACT, PLAIN, Changes, Notation, Path
from shapeparty.server.ws.messages import WholeState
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
    clock: Clock
    """As of when it was set."""
    changes: Changes | None
    """None when the whole view is sent: there was none before, or a plain one was of another game."""
    patch: bytes = b""
    """The changes as an encoded message, if there are any."""
    is_touched: bool = True
    """False if nobody's own part of the view can have changed."""
    replaces_game: bool = False
    """The changes replace the game's view whole, and so empty a seat's own part of it."""


class SharedViews:
    moment: Moment

    def __init__(self) -> None:
        self.roster = Roster()
        self.has_same_places = False
        """Whether everybody is who and where they were at the moment before."""
        self._places_source: object = None
        self._tables: tuple[Table, ...] = ()
        self._summaries: tuple[TableSummary, ...] = ()
        self._common_source: object = None
        self._has_same_common = False
        """Whether all that the views of different tables have in common is as it was."""
        self._lobbies: dict[Language, Lobby | None] = {}
        self._lobby_source: object = None
        self._earlier: dict[Vantage, Update] = {}
        self._updates: dict[Vantage, Update] = {}

    def move_to(self, moment: Moment) -> None:
        """A vantage that nobody asks for before the next call starts afresh."""
        room, match = moment.room, moment.room.match
        self.moment, self._earlier, self._updates = moment, self._updates, {}
        seats, self.roster = self.roster.seats, build_view.roster_of(room, self.roster)
        self._summarise_tables(room, has_same_seats=seats is self.roster.seats)

        places = self.roster.places, room.host, room.matches, match and match.audience
        self.has_same_places, self._places_source = places == self._places_source, places

        lobby = replace(room, version=0, time=0, receipts={}, match=None), _time_for_a_lobby(room)
        if lobby != self._lobby_source:
            self._lobbies, self._lobby_source = {}, lobby

        audience = moment.watchers, moment.audience_results
        common = (
            self._lobby_source,
            match and replace(match, tables=()),
            self._summaries,
            audience,
            moment.ticking,
        )
        self._has_same_common, self._common_source = common == self._common_source, common

    def update_for(self, vantage: Vantage) -> Update:
        if (update := self._updates.get(vantage)) is None:
            update = self._updates[vantage] = self._update(vantage, self._earlier.get(vantage))
        return update

    def whole_state(self, vantage: Vantage, personal: Personal) -> bytes:
        room, now, ticking = self.moment.room, self.moment.now, self.moment.ticking
        clock = build_view.clock_at(room, vantage.table, now, ticking)
        view = build_view.whole_view(self.update_for(vantage).view, personal, clock)
        return encode(WholeState(room.version, view))

    def _summarise_tables(self, room: Room, has_same_seats: bool) -> None:
        before, self._tables = self._tables, room.match.tables if room.match else ()
        summaries = [
            self._summaries[index]
            if has_same_seats and table is before[index]
            else build_view.table_summary(room.current_match(), index, self.roster)
            for index, table in enumerate(self._tables)
        ]
        self._summaries = tuple(summaries)

    def _update(self, vantage: Vantage, last: Update | None) -> Update:
        moment = self.moment
        room, table = moment.room, self._tables[vantage.table] if self._tables else None
        is_same_table = last is not None and table is last.table
        is_touched = not (is_same_table and self.has_same_places)
        if last and not is_touched and self._has_same_common:
            is_quiet = not last.is_touched and not last.changes
            return (
                last
                if is_quiet
                else replace(last, changes=[], patch=b"", is_touched=False, replaces_game=False)
            )
        game = last.view.game if last and is_same_table else build_view.game_view(room, vantage)
        view, notation = self._shared_view(vantage, game), notation_of(vantage)
        setting = build_view.clock_setting(room, vantage.table, moment.ticking)
        if last and setting == last.clock_setting:
            clock = last.clock
        else:
            clock = build_view.clock_at(room, vantage.table, moment.now, moment.ticking)
        replaces_game = last is not None and type(last.view.game) is not type(game)
        if last is None or (replaces_game and notation is PLAIN):
            return Update(view, table, setting, clock, None)
        found = notation.changes(last.view, view, notation.root)
        if setting != last.clock_setting:
            found += _clock_changes(notation, notation.step_to(view, "clock"), last.clock, clock)
        patch = notation.patch(room.version, found) if found else b""
        return Update(view, table, setting, clock, found, patch, is_touched, replaces_game)

    def _shared_view(self, vantage: Vantage, game: AnyView | None) -> View:
        moment, language = self.moment, vantage.language
        if language not in self._lobbies:
            self._lobbies[language] = lobby_of(moment.room, language)
        return build_view.shared_view(
            moment.room,
            self.roster,
            self._summaries,
            self._lobbies[language],
            game,
            vantage.table,
            moment.watchers,
            moment.audience_results.get(vantage.table, ()),
        )


def _time_for_a_lobby(room: Room) -> Seconds | None:
    """None during a game. Otherwise time matters only through who has been offline for how long."""
    if room.in_game:
        return None
    return room.time if any(guest.offline_since is not None for guest in room.guests) else 0


def notation_of(vantage: Vantage) -> Notation:
    return COMPACT if vantage.is_compact else PLAIN


def _clock_changes(notation: Notation, path: Path, old: Clock, new: Clock) -> Changes:
    if notation is PLAIN:
        return [(path, new)]
    # The time left is always sent, since it has run down on the client.
    return notation.changes(replace(old, left=-1), new, path)
