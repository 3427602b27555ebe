"""The host looks at each shape before the others do."""

from shapeparty.rooms import tables
from shapeparty.rooms.actions import ShapePlace
from shapeparty.rooms.room import Room
from shapeparty.sdk.models import Seconds


def follow_setting(room: Room, now: Seconds) -> Room:
    """Tells the games that are being played."""
    match = room.match
    if match is None:
        return room
    for index, table in enumerate(match.tables):
        if not match.rules.winners(table.state):
            state = match.rules.set_screening(
                table.state, room.settings.approve_shapes, tables.game_time(match, now)
            )
            room = tables.with_state(room, index, state)
    return room


def approve(room: Room, shapes: tuple[ShapePlace, ...], now: Seconds) -> Room:
    for shape in shapes:
        match = room.current_match()
        before = match.table_at(shape.table).state
        state = match.rules.approve(before, shape.round, shape.maker, tables.game_time(match, now))
        room = tables.with_state(room, shape.table, state)
    return room
