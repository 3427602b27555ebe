"""Table screens. One changes the room for everybody, since it takes over the sounds."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms.room import Key, Room

_REMEMBERED = 20


def switch_on(room: Room, nonce: Key | None, key: Key | None) -> Room:
    """A locked room takes only a screen that it knows, or one that has the host's token."""
    holder = room.holder_of(key) if key else None
    is_the_hosts = holder is not None and holder.id in (room.owner, room.host)
    if room.settings.locked and not is_the_hosts and nonce not in room.known_screens:
        raise Refused("room_locked", "This room is locked. Ask the host to unlock it.")
    known = (*(other for other in room.known_screens if other != nonce), *filter(None, [nonce]))
    return replace(room, screens=room.screens + 1, known_screens=known[-_REMEMBERED:])


def switch_off(room: Room) -> Room:
    return replace(room, screens=room.screens - 1)
