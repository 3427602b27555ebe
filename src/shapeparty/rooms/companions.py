"""People who play on somebody else's device. `passing` says who holds it during a game."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import guests
from shapeparty.rooms.room import Guest, Key, PlayerId, Room

MOST_ON_A_DEVICE = 8
"""So that no guest can fill the room. The host's device has no such limit."""


def add(room: Room, player: PlayerId, name: str) -> Room:
    device = room.guest(room.guest(player).device)
    if device.id != room.host:
        guests.check_unlocked(room)
        if len(room.on_device(device.id)) >= MOST_ON_A_DEVICE:
            raise Refused(
                "device_full", "At most {most} people can share this device.", most=MOST_ON_A_DEVICE
            )
    return guests.admit(room, name, shares=device.id, way=device.way, chose_way=device.chose_way)


def offer_own_device(room: Room, device: PlayerId, player: PlayerId, key: Key) -> Room:
    """They stay on the shared device until another comes with that key. An earlier offer no longer holds."""
    others = [guest for guest in room.guests if guest.shares == device]
    if player == device and others and room.guest(device).is_playing:
        room, device = _known_by(room, device, others[0].id), others[0].id
    companion = _companion(room, device, player)
    if room.holder_of(key) not in (None, companion):
        raise Refused("token_taken", "That token is in use. Choose another.")
    return room.with_guest(player, key=key)


def actor(room: Room, device: PlayerId, named: PlayerId | None) -> PlayerId:
    """Whose action it is, when a device has named one of its people or nobody."""
    return device if named in (None, device) else _companion(room, device, named or "").id


def _known_by(room: Room, device: PlayerId, heir: PlayerId) -> Room:
    """The guest who joined on a device becomes a companion on it. Its token and its roles go to the heir."""
    first = room.guest(device)
    for guest in room.on_device(device):
        room = room.with_guest(guest.id, shares=heir)
    room = room.with_guest(device, key=None, nonce=None)
    room = room.with_guest(heir, shares=None, key=first.key, nonce=first.nonce)
    roles = {role: heir for role in ("owner", "host", "words_from") if getattr(room, role) == device}
    return replace(room, receipts={**room.receipts, heir: room.receipts.get(device, b"")}, **roles)


def _companion(room: Room, device: PlayerId, player: PlayerId) -> Guest:
    guest = room.guest(player)
    if guest.shares != device:
        raise Refused("not_on_device", "That player is not on this device.")
    return guest
