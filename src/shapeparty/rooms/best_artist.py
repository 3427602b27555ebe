"""The option `first_artist` names a seat. In the lobby, it follows the person who sat there."""

from collections.abc import Mapping
from typing import Any

from shapeparty.games.registry import GAMES
from shapeparty.rooms import seating
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.rooms.seating import Lineup
from shapeparty.sdk.game import Seat

_OPTION = "first_artist"


def meant_by(room: Room, options: Mapping[str, Any]) -> PlayerId | None:
    """Who the best artist is once the chosen game has these options."""
    game = GAMES[room.settings.game]
    if _OPTION not in game.options.__struct_fields__:
        return room.best_artist
    lineup = seating.lineup(room, game)
    seat: Seat | None = options.get(_OPTION) if options.get("light") else None
    if seat is None or seat >= len(lineup):
        return None
    # Options come all together, so an artist who is offline must outlast a change of another one.
    is_unchanged = room.best_artist and seat == _seat_of(room.best_artist, lineup)
    return room.best_artist if is_unchanged else lineup[seat].id


def seated(room: Room, options: Mapping[str, Any], lineup: Lineup) -> Mapping[str, Any]:
    """The options, with the seat that the best artist would have now."""
    if room.best_artist is None or _OPTION not in options:
        return options
    return {**options, _OPTION: _seat_of(room.best_artist, lineup)}


def left_out(options: Mapping[str, Any]) -> Mapping[str, Any]:
    """For several tables: the artist was chosen among the seats of one, and another may have no such seat."""
    return {name: value for name, value in options.items() if name != _OPTION}


def _seat_of(artist: PlayerId, lineup: Lineup) -> Seat:
    """The first, while they do not play."""
    return next((seat for seat, guest in enumerate(lineup) if guest.id == artist), 0)
