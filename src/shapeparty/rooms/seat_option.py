"""A game's option that names a seat, such as who goes first. In the lobby it follows whoever sat there."""

from collections.abc import Mapping
from typing import Any

from shapeparty.games.registry import GAMES
from shapeparty.rooms import presets, seating
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.rooms.seating import Lineup
from shapeparty.sdk.game import Game
from shapeparty.sdk.models import Seat


def player_named(room: Room, options: Mapping[str, Any]) -> PlayerId | None:
    """Whom the option means once the chosen game has these options."""
    game = GAMES[room.settings.game]
    if (option := game.seat_option) is None:
        return room.named_player
    lineup = seating.lineup(room, game)
    seat: Seat | None = options.get(option.name) if option.is_used(options) else None
    if seat is None or seat >= len(lineup):
        return None
    # The host sends all options together. Changing another one must not forget a player who is offline.
    is_unchanged = room.named_player and seat == _seat_of(room.named_player, lineup)
    return room.named_player if is_unchanged else lineup[seat].id


def updated(room: Room, game: Game[Any, Any], lineup: Lineup) -> Mapping[str, Any]:
    """The options that the host has set, with the seat that the named player would have now."""
    options = presets.options_for(room, game)
    if room.named_player is None or game.seat_option is None or game.seat_option.name not in options:
        return options
    return {**options, game.seat_option.name: _seat_of(room.named_player, lineup)}


def left_out(game: Game[Any, Any], options: Mapping[str, Any]) -> Mapping[str, Any]:
    """For several tables: the seat was chosen at one table, and another may have no such seat."""
    if game.seat_option is None:
        return options
    return {name: value for name, value in options.items() if name != game.seat_option.name}


def _seat_of(player: PlayerId, lineup: Lineup) -> Seat:
    """The first seat, while they have none."""
    return next((seat for seat, guest in enumerate(lineup) if guest.id == player), 0)
