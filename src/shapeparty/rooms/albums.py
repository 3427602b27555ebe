"""What is kept of a finished game once its room has moved on."""

from collections.abc import Iterable

from msgspec.structs import replace

from shapeparty.games.registry import GAMES, AnyScoresheet, game_of
from shapeparty.languages import Language
from shapeparty.refusal import Refused
from shapeparty.rooms import hearts, matches, standings
from shapeparty.rooms.goals import team_goal
from shapeparty.rooms.room import Key, PlayerId, Room, Table
from shapeparty.rooms.view import Hearted, TeamGoal
from shapeparty.sdk.models import Seat
from shapeparty.sdk.words import Word
from shapeparty.value import Value

_REMEMBERED = 1000


class AlbumTable(Value, frozen=True):
    scoresheet: AnyScoresheet
    badges: tuple[int, ...]
    """By seat."""
    number: int = 1
    """As in the room, where a table before it may never have finished."""
    goal: TeamGoal | None = None
    players: tuple[PlayerId, ...] = ()
    """By seat. The first release did not note them."""
    bots: tuple[Seat, ...] = ()
    """The seats that a bot held at the end. The first release did not note them."""
    hearts: tuple[Hearted, ...] = ()
    """The favourite first."""


class Album(Value, frozen=True):
    id: str
    tables: tuple[AlbumTable, ...]
    keepers: tuple[Key, ...]
    """Who may delete it: the room's owner and, unless an owner started the game, the host at its end."""
    changed: float = 0
    """In seconds since 1970. The time for which it is kept runs from here."""
    room: str | None = None
    """The room's code, for the keepers alone. The first release did not note it."""
    owners: tuple[Key, ...] = ()
    """Those of the keepers who owned the room. The first release did not note them."""
    for_class: bool = False
    edited: bool = False
    """In the store, and not through its room."""


def changed_album(before: Room, after: Room, timestamp: float, last: Album | None = None) -> Album | None:
    """The album to store anew, if a table has just finished or a finished one has changed.

    `last` is the one that this returned last. It saves making the scoresheets of other tables again.
    """
    match = after.match
    if match is None or match.album != after.last_album:
        return None
    earlier, finished = _finished(before), _finished(after)
    if earlier == finished:
        return None
    made = (
        {table.number: table.scoresheet for table in last.tables} if last and last.id == match.album else {}
    )

    def scoresheet(number: int, table: Table) -> AnyScoresheet:
        old = earlier.get(number)
        if number in made and old and (old.state, old.occupants) == (table.state, table.occupants):
            return made[number]
        return GAMES[match.game].scoresheet(table.state, [occupant.name for occupant in table.occupants])

    tables = tuple(
        AlbumTable(
            scoresheet(number, table),
            tuple(occupant.badge for occupant in table.occupants),
            number,
            team_goal(table.goal, table.best),
            tuple(occupant.player for occupant in table.occupants),
            tuple(seat for seat, occupant in enumerate(table.occupants) if occupant.bot),
            hearts.counted(table),
        )
        for number, table in finished.items()
    )
    keepers = keepers_with(after, after.owner)
    owners = owners_with_present(after)
    return Album(match.album, tables, keepers, timestamp, after.code, owners, after.settings.kind == "class")


def with_name(album: Album, table: int, seat: Seat, name: str) -> Album:
    """Here and below, `table` is the table's number."""
    sheet = table_numbered(album, table).scoresheet
    player_at(album, table, seat)
    players = (*sheet.players[:seat], name, *sheet.players[seat + 1 :])
    return _edited(album, table, scoresheet=replace(sheet, players=players))


def with_new_name(album: Album, player: PlayerId, old: str, new: str) -> Album:
    """Only where they went by the old name: a seat can have been somebody else's in another game."""
    for table in album.tables:
        for seat, seated in enumerate(table.players):
            if seated == player and table.scoresheet.players[seat] == old:
                album = with_name(album, table.number, seat, new)
    return album


def with_hidden(album: Album, table: int, round_number: int, maker: Seat, figure: int | None) -> Album:
    found = table_numbered(album, table)
    sheet = found.scoresheet.with_hidden(round_number, maker, figure)
    others = (each for each in found.hearts if not each.picture.is_among(round_number, maker, figure))
    return _edited(album, table, scoresheet=sheet, hearts=tuple(others))


def table_numbered(album: Album, number: int) -> AlbumTable:
    for table in album.tables:
        if table.number == number:
            return table
    raise Refused("no_such_table", "This album has no such table.")


def player_at(album: Album, table: int, seat: Seat) -> PlayerId | None:
    """None in an album of the first release."""
    found = table_numbered(album, table)
    if not 0 <= seat < len(found.scoresheet.players):
        raise Refused("no_such_player", "That table has no such seat.")
    return found.players[seat] if found.players else None


def translated_words(tables: Iterable[AlbumTable], language: Language) -> dict[str, str]:
    """The deck's words that were played at these tables, by their English."""
    return {
        word: Word(word).spelled(language)
        for table in tables
        if (use := game_of(table.scoresheet).words)
        for word in use.in_scoresheet(table.scoresheet)
    }


def keepers_with(room: Room, *players: PlayerId | None) -> tuple[Key, ...]:
    keys = (guest.key for guest in room.guests if guest.key and guest.id in players)
    return tuple(dict.fromkeys((*room.current_match().keepers, *keys)))


def owners_with_present(room: Room) -> tuple[Key, ...]:
    return tuple(dict.fromkeys(filter(None, (*room.current_match().owners, room.guest(room.owner).key))))


def with_stored_album(room: Room, album: Album | None) -> Room:
    """A room that is being loaded. The first release noted keepers only in the album, and no history."""
    if album is None:
        return replace(room, last_album=None)
    if not room.albums:
        room = standings.from_guests(replace(room, albums=(album.id,), played=album.changed), album.id)
    if room.match and room.match.album == album.id:
        if album.edited and room.match.over:
            return matches.end(room)  # Its results would show what the host took out, and put it back.
        return replace(room, match=replace(room.match, keepers=album.keepers))
    return room


def with_newest(room: Room, album_id: str) -> Room:
    known = tuple(dict.fromkeys((*room.albums, album_id)))
    return replace(room, last_album=album_id, albums=known[-_REMEMBERED:])


def with_edit_counted(room: Room) -> Room:
    """Screens that show the last album then load it anew."""
    return replace(room, album_edits=room.album_edits + 1) if room.last_album else room


def forget_album(room: Room, album_id: str) -> Room:
    return replace(room, last_album=None) if room.last_album == album_id else room


def _edited(album: Album, number: int, **changes: object) -> Album:
    tables = (replace(table, **changes) if table.number == number else table for table in album.tables)
    return replace(album, tables=tuple(tables), edited=True)


def _finished(room: Room) -> dict[int, Table]:
    match = room.match
    if match is None:
        return {}
    return {number: table for number, table in enumerate(match.tables, 1) if match.rules.winners(table.state)}
