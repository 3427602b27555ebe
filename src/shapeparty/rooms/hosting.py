"""Who is the host: the owner whenever they are there, and otherwise a stand-in."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms.room import Guest, Key, PlayerId, Room
from shapeparty.sdk.models import Seconds

STAND_IN_AFTER: Seconds = 15


def settle_host(room: Room, now: Seconds) -> Room:
    if room.guest(room.owner).connected or not room.settings.stand_in:
        return _hosted_by(room, room.owner)
    host = room.find(room.host)
    if host and _can_host(host):
        return _hosted_by(room, host.id)
    gone_at = now if room.host_gone_at is None else room.host_gone_at
    gone_for_good = host is None or host.left
    stand_in = _first_who_can_host(room)
    if stand_in and (gone_for_good or now >= gone_at + STAND_IN_AFTER):
        return _hosted_by(room, stand_in.id)
    return replace(room, host=room.host if host else None, host_gone_at=gone_at)


def stand_in_deadline(room: Room) -> Seconds | None:
    if room.host_gone_at is None or _first_who_can_host(room) is None:
        return None
    return room.host_gone_at + STAND_IN_AFTER


def pass_host(room: Room, host: PlayerId, successor: PlayerId) -> Room:
    """The owner gives the room away. A temporary host passes on their role, but not the ownership."""
    if not _can_host(room.guest(successor)):
        raise Refused("cannot_host", "Only a player who is connected can be the host.")
    return replace(room, host=successor, owner=successor if host == room.owner else room.owner)


def host_with(room: Room, key: Key) -> PlayerId:
    """The host or the owner, whichever holds the key. Anybody else is refused."""
    guest = room.holder_of(key)
    if guest is None or guest.left or guest.id not in (room.owner, room.host):
        raise Refused("not_host", "Only the host can do that.")
    return guest.id


def _hosted_by(room: Room, host: PlayerId) -> Room:
    settled = room.host == host and room.host_gone_at is None
    return room if settled else replace(room, host=host, host_gone_at=None)


def _can_host(guest: Guest) -> bool:
    return (
        guest.connected
        and not guest.left
        and not guest.waiting
        and guest.bot is None
        and guest.shares is None
    )


def _first_who_can_host(room: Room) -> Guest | None:
    return next((guest for guest in room.guests if _can_host(guest) and guest.is_playing), None)
