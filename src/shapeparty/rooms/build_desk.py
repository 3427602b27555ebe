"""Builds the host's own part of the view."""

from shapeparty.rooms import door
from shapeparty.rooms.room import Room
from shapeparty.rooms.view import Desk, Outsider, ShapeToCheck


def desk_of(room: Room) -> Desk | None:
    waiting = tuple(
        Outsider(guest.id, guest.name or "", guest.badge) for guest in room.guests if guest.waiting
    )
    removed = tuple(Outsider(each.player, each.name, each.badge) for each in room.removed)
    departed = tuple(Outsider(each.player, each.name, each.badge) for each in door.departed(room))
    shapes = _shapes_to_check(room) if room.settings.approve_shapes else ()
    return Desk(waiting, removed, departed, shapes) if waiting or removed or departed or shapes else None


def _shapes_to_check(room: Room) -> tuple[ShapeToCheck, ...]:
    if (match := room.match) is None:
        return ()
    return tuple(
        ShapeToCheck(index, shape.round, shape.maker, shape.outlines)
        for index, table in enumerate(match.tables)
        for shape in match.rules.unchecked(table.state)
    )
