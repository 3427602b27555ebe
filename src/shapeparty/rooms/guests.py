"""Coming and going."""

from itertools import count

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import standings, tables
from shapeparty.rooms.names import checked_name, is_taken, newcomers_name
from shapeparty.rooms.room import Guest, Key, PlayerId, Room
from shapeparty.sdk.bots import Strength
from shapeparty.sdk.models import Seconds
from shapeparty.sdk.pose import Way

MAX_GUESTS = 60
_BADGES_SPARED = 12

_BOT_NAMES = ("Wedge", "Blob", "Hook", "Arc", "Zigzag", "Dot", "Comb", "Wave")


def join(
    room: Room, name: str, key: Key, nonce: Key | None, now: Seconds, browser: Key | None = None
) -> Room:
    """A new guest, who holds `key` from now on."""
    if nonce and (earlier := next((guest for guest in room.guests if guest.nonce == nonce), None)):
        return _back_in_place(room, earlier.id, now, key=key, connected=True)
    check_unlocked(room)
    waiting, way = room.settings.names == "approved", room.settings.usual_way
    return add(room, newcomers_name(room, name, browser), key=key, nonce=nonce, way=way, waiting=waiting)


def add(room: Room, name: str, **details: object) -> Room:
    room = _with_a_free_place(room)
    return _add(room, _newcomer(room, name), **details)


def come_back(room: Room, key: Key, name: str | None, now: Seconds) -> Room:
    """The holder of a token is back, and takes their seat again. A name lets the owner play."""
    room = _with_offer_taken_up(_with_regular_back(room, key), key)
    guest = room.holder_of(key)
    if guest is None:
        raise Refused("bad_token", "This device has no place in the room. Please join with a name.")
    if name is not None and guest.name is None:
        room = rename(room, guest.id, name, now)
    return _back_in_place(room, guest.id, now, connected=True, nonce=None, shares=None)


def go_offline(room: Room, player: PlayerId, now: Seconds) -> Room:
    for guest in room.on_device(player):
        room = room.with_guest(guest.id, connected=False, last_seen=room.version, offline_since=now)
    return room


def leave(room: Room, player: PlayerId, now: Seconds) -> Room:
    """Until the game ends, their token still opens their seat. A companion has none, and is gone for good."""
    if room.guest(player).shares:
        return remove(room, player, now)
    for guest in room.on_device(player):
        room = tables.leave_seat(room.with_guest(guest.id, left=True, connected=False), guest.id, now)
    return room


def remove(room: Room, player: PlayerId, now: Seconds) -> Room:
    check_not_owner(room, room.guest(player).id)
    for guest in room.on_device(player):
        room = tables.leave_seat(_without(room, guest.id), guest.id, now)
    return room


def hand_over(room: Room, player: PlayerId, to: PlayerId, now: Seconds) -> Room:
    """The device of the guest `to` takes the place of `player`, whose old token no longer opens it.

    The companions on both devices are then on that of `to`. If `player` is a companion, they move alone.
    """
    lost, newcomer = room.guest(player), room.guest(to)
    occupant = room.occupant_of(player)
    name = lost.name or (occupant.name if occupant else None)
    if room.has_stand_in and name is None:
        check_not_owner(room, player)
    is_free = not _has_seats(room, to) and (to != room.owner or (room.host == to and newcomer.name is None))
    if (
        lost.bot
        or lost.waiting
        or newcomer.bot
        or newcomer.shares
        or to in (player, lost.shares)
        or not is_free
    ):
        raise Refused(
            "cannot_hand_over", "A seat can only go to another person, who has no seat of their own."
        )
    if room.has_stand_in and lost.device != room.host:
        if lost.connected:
            raise Refused(
                "seat_not_free", "Only the room’s owner can hand over the seat of somebody who is online."
            )
        if player == room.words_from != room.owner:
            room = replace(room, words_from=None)  # The seat moves, but not the right to see their list.
    if player == room.owner and name is not None:
        room = _part_owner_from_seat(rename(room, player, name, now), newcomer.badge)
    elif to == room.owner:
        room = replace(_owned_by(room, player), host=player)
    # Action ids are a device's own, and the new one may use those that the lost one did.
    room = replace(room, receipts={**room.receipts, player: room.receipts.get(to, b"")})
    for guest in room.on_device(to):
        room = room.with_guest(guest.id, shares=player)
    return _back_in_place(
        _without(room, to),
        player,
        now,
        key=newcomer.key,
        browser=newcomer.browser,
        offered_key=None,
        nonce=None,
        shares=None,
        connected=newcomer.connected,
    )


def rename(room: Room, player: PlayerId, typed: str, now: Seconds) -> Room:
    guest = room.guest(player)
    if guest.name is None and player == room.owner:
        room = _with_a_free_place(room)
    name = checked_name(room, typed, player)
    room = standings.renamed(room.with_guest(player, name=name), player, name)
    room = tables.with_occupant(room, player, name=name)
    return tables.take_seat_back(room, player, now) if guest.name is None and guest.connected else room


def host_only(room: Room, player: PlayerId, now: Seconds) -> Room:
    check_owner(room, player)
    return tables.leave_seat(room.with_guest(player, name=None), player, now)


def present_by(room: Room, player: PlayerId, way: Way, now: Seconds) -> Room:
    return tables.set_way(room.with_guest(player, way=way, chose_way=True), player, way, now)


def follow_usual_way(room: Room, before: Way, now: Seconds) -> Room:
    """Those who never chose how to present go along when the room's usual way changes."""
    way = room.settings.usual_way
    if way == before:
        return room
    for guest in room.guests:
        if guest.way == before and not guest.chose_way and guest.bot is None:
            room, occupant = room.with_guest(guest.id, way=way), room.occupant_of(guest.id)
            if occupant and occupant.bot is None:
                room = tables.set_way(room, guest.id, way, now)
    return room


def reorder(room: Room, first: tuple[PlayerId, ...]) -> Room:
    """The host's order overrules who has waited longest."""
    places = {room.guest(player).id: place for place, player in enumerate(first)}
    guests = sorted(room.guests, key=lambda guest: places.get(guest.id, len(first)))
    return replace(room, guests=tuple(replace(guest, last_match=0) for guest in guests))


def add_bot(room: Room, strength: Strength) -> Room:
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _BOT_NAMES)
    return add(room, next(name for name in names if not is_taken(room, name)), bot=strength, way="puppet")


def forget_leavers(room: Room) -> Room:
    """Frees the names of those who have left and have no seat to come back to."""
    for guest in room.guests:
        if guest.left and guest.device != room.owner and not _has_seats(room, guest.device):
            room = _without(room, guest.id)
    return room


def check_unlocked(room: Room) -> None:
    if room.settings.locked:
        raise Refused("room_locked", "This room is locked. Ask the host to unlock it.")


def check_owner(room: Room, player: PlayerId) -> None:
    if player != room.owner:
        raise Refused("not_owner", "Only the room’s owner can do that.")


def check_not_owner(room: Room, player: PlayerId) -> None:
    if player == room.owner:
        raise Refused("is_owner", "That cannot be done to the room’s owner.")


def _back_in_place(room: Room, player: PlayerId, now: Seconds, *, connected: bool, **changes: object) -> Room:
    """Their companions are back with them."""
    room = room.with_guest(player, **changes)
    for guest in room.on_device(player):
        room = tables.take_seat_back(
            room.with_guest(guest.id, left=False, connected=connected, offline_since=None), guest.id, now
        )
    return room


def _with_regular_back(room: Room, key: Key) -> Room:
    """A guest of an earlier evening, and their companions. If their name is taken, they must join anew."""
    regular = next((guest for guest in room.regulars if guest.key == key), None)
    if regular is None or is_taken(room, regular.name or ""):
        return room
    people = [regular, *(guest for guest in room.regulars if guest.shares == regular.id)]
    room = replace(room, regulars=tuple(guest for guest in room.regulars if guest not in people))
    for guest in people:
        if not is_taken(room, guest.name or ""):
            room = _with_a_free_place(room)
            back = replace(guest, badge=_free_badge(room, guest.badge), connected=True)
            room = replace(room, guests=(*room.guests, back))
    return room


def _with_offer_taken_up(room: Room, key: Key) -> Room:
    """The guest who joined on a shared device moves out. Its token and roles go to its first companion."""
    mover = next((guest for guest in room.guests if guest.offered_key == key), None)
    stayers = [guest.id for guest in room.guests if mover and guest.shares == mover.id]
    stayers.sort(key=lambda stayer: room.guest(stayer).waiting)
    if mover is None or not stayers:
        return room
    heir = stayers[0]
    for stayer in stayers:
        room = room.with_guest(stayer, shares=heir)
    room = room.with_guest(heir, shares=None, key=mover.key, nonce=mover.nonce, browser=mover.browser)
    room = room.with_guest(mover.id, key=key, offered_key=None)
    roles = {role: heir for role in ("owner", "host", "words_from") if getattr(room, role) == mover.id}
    receipts = {**room.receipts, heir: room.receipts.get(mover.id, b""), mover.id: b""}
    return replace(room, receipts=receipts, **roles)


def _has_seats(room: Room, device: PlayerId) -> bool:
    return any(room.has_seat(guest.id) for guest in room.on_device(device))


def _part_owner_from_seat(room: Room, badge: int) -> Room:
    """The owner's token keeps the room under a new id, as one who only hosts. The old id keeps the seat."""
    seated = room.guest(room.owner)
    owner = Guest(
        id=f"p{room.guests_ever}",
        name=None,
        badge=badge,
        key=seated.key,
        browser=seated.browser,
        connected=seated.connected,
        left=seated.left,
        way=room.settings.usual_way,
    )
    room = replace(room, receipts={**room.receipts, owner.id: room.receipts.get(seated.id, b"")})
    return _owned_by(_add(room, owner), owner.id)


def _owned_by(room: Room, player: PlayerId) -> Room:
    """For when the owner's device goes on under another id."""
    return replace(
        room, owner=player, words_from=player if room.words_from == room.owner else room.words_from
    )


def is_full(room: Room) -> bool:
    try:
        _with_a_free_place(room)
    except Refused:
        return True
    return False


def _with_a_free_place(room: Room) -> Room:
    """In a full room, the guest without a seat who has been gone longest gives up theirs."""
    if sum(guest.name is not None or guest.id != room.owner for guest in room.guests) < MAX_GUESTS:
        return room
    gone = [
        guest
        for guest in room.guests
        if not (guest.connected or guest.id == room.owner or _has_seats(room, guest.id))
    ]
    if not gone:
        if not room.settings.audience:
            raise Refused("room_full", "This room is full: it holds {most} guests.", most=MAX_GUESTS)
        raise Refused(
            "room_full", "This room is full: it holds {most} guests. You can still watch.", most=MAX_GUESTS
        )
    for guest in room.on_device(min(gone, key=lambda guest: guest.last_seen).id):
        room = _without(room, guest.id)
    return room


def _newcomer(room: Room, name: str) -> Guest:
    return Guest(
        id=f"p{room.guests_ever}", name=checked_name(room, name), badge=_free_badge(room), connected=True
    )


def _free_badge(room: Room, own: int | None = None) -> int:
    """Those of guests who may be back are spared, but for one's `own`."""
    occupants = (
        (occupant for table in room.match.tables for occupant in table.occupants) if room.match else ()
    )
    worn = {guest.badge for guest in room.guests} | {occupant.badge for occupant in occupants}
    if own is not None and own not in worn:
        return own
    worn |= {guest.badge for guest in room.regulars[-_BADGES_SPARED:]}
    return next(badge for badge in count() if badge not in worn)


def _add(room: Room, guest: Guest, **details: object) -> Room:
    return replace(room, guests=(*room.guests, replace(guest, **details)), guests_ever=room.guests_ever + 1)


def _without(room: Room, player: PlayerId) -> Room:
    return replace(
        room,
        guests=tuple(guest for guest in room.guests if guest.id != player),
        receipts={other: held for other, held in room.receipts.items() if other != player},
    )
