"""Who may change whose name."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import guests, tables
from shapeparty.rooms.names import checked_name
from shapeparty.rooms.room import Key, PlayerId, Room
from shapeparty.sdk.models import Seconds


def by_themselves(room: Room, player: PlayerId, typed: str, now: Seconds) -> Room:
    """A former host has no name yet, and may always take one."""
    is_allowed = room.settings.self_rename and room.settings.names in ("free", "filtered")
    if not is_allowed and room.guest(player).name is not None:
        raise Refused("no_renaming", "In this room, only the host can change a name.")
    return guests.rename(room, player, typed, now)


def by_the_host(room: Room, player: PlayerId, typed: str, now: Seconds) -> Room:
    """Also of somebody who is gone, and whose name is still on a seat or among the removed."""
    guest = room.find(player)
    if guest is None and name_of(room, player) is None:
        raise Refused("no_such_player", "That player is not in this room any more.")
    name = checked_name(room, typed, player)
    if guest:
        room = _remembering(guests.rename(room, player, name, now), guest.browser, name)
    removed = (replace(each, name=name) if each.player == player else each for each in room.removed)
    room = replace(room, removed=tuple(removed))
    if room.has_stand_in and room.match and room.match.started_by_owner:
        return tables.with_occupant(room, player, name=name)  # Results are in the owner's album.
    return tables.with_name(room, player, name)


def name_of(room: Room, player: PlayerId) -> str | None:
    if (guest := room.find(player)) and guest.name:
        return guest.name
    if room.match and (place := room.match.place_of(player)):
        return room.match.tables[place[0]].occupants[place[1]].name
    return next((each.name for each in room.removed if each.player == player), None)


def _remembering(room: Room, browser: Key | None, name: str) -> Room:
    if browser is None:
        return room
    return replace(room, given_names=dict([*room.given_names.items(), (browser, name)][-guests.MAX_GUESTS :]))
