"""What is kept of a finished game once its room has moved on."""

from typing import cast

from msgspec import Struct

from shapeparty.games.registry import AnyScoresheet
from shapeparty.rooms.room import Key, Room, Table


class AlbumTable(Struct, frozen=True):
    scoresheet: AnyScoresheet
    badges: tuple[int, ...]
    """By seat."""


class Album(Struct, frozen=True):
    id: str
    tables: tuple[AlbumTable, ...]
    keepers: tuple[Key, ...]
    """Who may delete it: the room's owner, and its host at the time."""


def changed_album(before: Room, after: Room) -> Album | None:
    """The album to store anew, if a table has just finished or a shape of a finished one was hidden."""
    match = after.match
    if match is None or match.album != after.last_album or _finished(before) == _finished(after):
        return None
    tables = tuple(
        AlbumTable(
            cast(AnyScoresheet, match.rules.scoresheet(table.state, [chair.name for chair in table.chairs])),
            tuple(chair.badge for chair in table.chairs),
        )
        for table in _finished(after)
    )
    keepers = tuple(
        guest.key for guest in after.guests if guest.key and guest.id in (after.owner, after.host)
    )
    return Album(match.album, tables, keepers)


def _finished(room: Room) -> list[Table]:
    match = room.match
    return [table for table in match.tables if match.rules.winners(table.state)] if match else []
