"""Who waits to be let in, and who stays out. A class shares one address, so it goes by the browser."""

from msgspec.structs import replace

from shapeparty.refusal import Refused
from shapeparty.rooms import guests
from shapeparty.rooms.room import FormerGuest, Guest, Key, PlayerId, Room, key_of
from shapeparty.sdk.models import Seconds

_REMEMBERED = 200
_DEPARTED_REMEMBERED = 10


def browser_key(room: Room, secret: str | None) -> Key | None:
    """It differs from room to room, so that the store does not tell where else a browser has been."""
    return secret and key_of(f"{room.code}:{secret}")


def is_kept_out(room: Room, browser: Key | None) -> bool:
    return any(removed.browser == browser for removed in room.removed)


def check_not_kept_out(room: Room, browser: Key | None) -> None:
    if is_kept_out(room, browser):
        raise kept_out()


def check_may_watch(room: Room, browser: Key | None) -> None:
    check_not_kept_out(room, browser)
    if not room.settings.audience:
        raise no_audience()


def no_audience() -> Refused:
    return Refused("no_audience", "The host has turned the audience off.")


def kept_out() -> Refused:
    return Refused(
        "kept_out", "The host has removed this device from the room, and only the host can let it back."
    )


def with_browser(room: Room, key: Key, browser: Key | None) -> Room:
    """An owner who has carried the room to a second device is still known by the first."""
    guest = room.holder_of(key)
    if guest is None or browser is None or (guest.id == room.owner and guest.browser):
        return room
    return room.with_guest(guest.id, browser=browser)


def leave(room: Room, player: PlayerId, now: Seconds) -> Room:
    """Leaving just before the host can remove them must not be a way to come and go at will."""
    former = _former(room, room.guest(player))
    if former and not room.settings.self_rename:
        others = (each for each in room.departed if each.browser != former.browser)
        room = replace(room, departed=(*others, former)[-_DEPARTED_REMEMBERED:])
    return guests.leave(room, player, now)


def departed(room: Room) -> tuple[FormerGuest, ...]:
    """Without those who are back, or still have a seat."""
    present = {guest.browser for guest in room.guests} if room.departed else ()
    return tuple(each for each in room.departed if each.browser not in present)


def remove(room: Room, player: PlayerId, now: Seconds) -> Room:
    former = next((each for each in departed(room) if each.player == player), None)
    if former is None:
        former = _former(room, room.guest(player))
        room = guests.remove(room, player, now)
    if former is None:
        return room
    # Otherwise a second tab would be a way back in.
    for other in room.guests:
        if other.browser == former.browser:
            room = guests.remove(room, other.id, now)
    others = tuple(each for each in room.departed if each.browser != former.browser)
    return replace(room, removed=(*room.removed, former)[-_REMEMBERED:], departed=others)


def let_back(room: Room, player: PlayerId) -> Room:
    return replace(room, removed=tuple(removed for removed in room.removed if removed.player != player))


def admit(room: Room, players: tuple[PlayerId, ...]) -> Room:
    """Passes over any who have left meanwhile."""
    admitted = (replace(guest, waiting=False) if guest.id in players else guest for guest in room.guests)
    return replace(room, guests=tuple(admitted))


def decline_name(room: Room, player: PlayerId, now: Seconds) -> Room:
    if not room.guest(player).waiting:
        raise Refused("too_late", "That guest has already been let in.")
    return guests.remove(room, player, now)


def check_admitted(room: Room, player: PlayerId) -> None:
    if room.guest(player).waiting:
        raise Refused("not_admitted", "Please wait until the host lets you in.")


def _former(room: Room, guest: Guest) -> FormerGuest | None:
    """None if there is no browser to keep out: a companion has none, and the host's own is trusted."""
    trusted = {other.browser for other in room.guests if other.id in (room.owner, room.host)}
    if guest.browser is None or guest.browser in trusted:
        return None
    return FormerGuest(guest.id, guest.name or "", guest.badge, guest.browser)
