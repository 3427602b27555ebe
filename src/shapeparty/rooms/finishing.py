"""O4: the host ends a game early, with results at every table."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import matches, tables
from shapeparty.rooms.room import Room
from shapeparty.sdk.models import Seconds


def finish_early(room: Room, wait: bool, now: Seconds) -> Room:
    """Notes where each table stops. `settle` then ends it."""
    if not room.in_game:
        raise Refused("no_game", "No game is being played.")
    match = room.current_match()
    noted = tuple(
        replace(table, last_part=match.rules.under_way(table.state) if wait else None)
        for table in match.tables
    )
    room = replace(room, match=replace(match, tables=noted, finishing=True, briefing=None))
    return matches.set_paused(room, False, now)


def settle(room: Room, now: Seconds) -> Room:
    match = room.match
    if match is None or not match.finishing:
        return room
    for index, table in enumerate(match.tables):
        plays_on = table.last_part is not None and table.last_part == match.rules.under_way(table.state)
        if not plays_on and not match.rules.winners(table.state):
            room = tables.with_state(
                room, index, match.rules.finish(table.state, tables.game_time(match, now))
            )
    return room
