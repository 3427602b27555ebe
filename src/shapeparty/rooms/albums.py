"""What is kept of a finished game once its room has moved on."""

from typing import cast

from msgspec.structs import replace

from shapeparty.games.registry import AnyScoresheet
from shapeparty.rooms.room import Key, Room, Table
from shapeparty.value import Value


class AlbumTable(Value, frozen=True):
    scoresheet: AnyScoresheet
    badges: tuple[int, ...]
    """By seat."""
    number: int = 1
    """As in the room, where a table before it may never have finished."""


class Album(Value, frozen=True):
    id: str
    tables: tuple[AlbumTable, ...]
    keepers: tuple[Key, ...]
    """Who may delete it: the room's owner, and its host at the time."""
    changed: float = 0
    """In seconds since 1970. The time for which it is kept runs from here."""


def changed_album(before: Room, after: Room, timestamp: float) -> Album | None:
    """The album to store anew, if a table has just finished or a shape of a finished one was hidden."""
    match = after.match
    if match is None or match.album != after.last_album or _finished(before) == _finished(after):
        return None
    tables = tuple(
        AlbumTable(
            cast(AnyScoresheet, match.rules.scoresheet(table.state, [chair.name for chair in table.chairs])),
            tuple(chair.badge for chair in table.chairs),
            number,
        )
        for number, table in _finished(after).items()
    )
    keepers = tuple(
        guest.key for guest in after.guests if guest.key and guest.id in (after.owner, after.host)
    )
    return Album(match.album, tables, keepers, timestamp)


def forget_album(room: Room, album_id: str) -> Room:
    return replace(room, last_album=None) if room.last_album == album_id else room


def _finished(room: Room) -> dict[int, Table]:
    match = room.match
    if match is None:
        return {}
    return {number: table for number, table in enumerate(match.tables, 1) if match.rules.winners(table.state)}
