"""People who play on somebody else's device. `passing` says who holds it during a game."""

from shapeparty.refusal import Refused
from shapeparty.rooms import guests
from shapeparty.rooms.names import newcomers_name
from shapeparty.rooms.room import Guest, Key, PlayerId, Room

MOST_ON_A_DEVICE = 8
"""So that no guest can fill the room. The host's device has no such limit."""


def add(room: Room, player: PlayerId, name: str) -> Room:
    device, settings, waiting = room.guest(room.guest(player).device), room.settings, False
    if device.id != room.host:
        guests.check_unlocked(room)
        if len(room.on_device(device.id)) >= MOST_ON_A_DEVICE:
            raise Refused(
                "device_full", "At most {most} people can share this device.", most=MOST_ON_A_DEVICE
            )
        name = newcomers_name(room, name)
        # Where guests cannot rename themselves, a companion would be a way to show any name.
        waiting = settings.names == "approved" or (settings.names != "generated" and not settings.self_rename)
    return guests.add(
        room, name, shares=device.id, way=device.way, chose_way=device.chose_way, waiting=waiting
    )


def offer_own_device(room: Room, device: PlayerId, player: PlayerId, key: Key) -> Room:
    """They stay on the shared device until another comes with that key. An earlier offer no longer holds."""
    is_first = player == device and room.guest(device).is_playing and len(room.on_device(device)) > 1
    if not is_first:
        _companion(room, device, player)
    if any(key in (guest.key, guest.offered_key) for guest in room.guests):
        raise Refused("token_taken", "That token is in use. Choose another.")
    return room.with_guest(player, offered_key=key) if is_first else room.with_guest(player, key=key)


def actor(room: Room, device: PlayerId, named: PlayerId | None) -> PlayerId:
    """Whose action it is, when a device has named one of its people or nobody."""
    return device if named in (None, device) else _companion(room, device, named or "").id


def _companion(room: Room, device: PlayerId, player: PlayerId) -> Guest:
    guest = room.guest(player)
    if guest.shares != device:
        raise Refused("not_on_device", "That player is not on this device.")
    return guest
