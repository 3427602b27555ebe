"""Who may give a room a word list, and who may see it. The list itself is stored apart."""

from msgspec.structs import replace

from shapeparty.games.refusal import Refused
from shapeparty.rooms.room import Key, PlayerId, Room


def giver(room: Room, key: Key) -> PlayerId:
    guest = room.holder_of(key)
    if guest is None or guest.left or guest.id not in (room.owner, room.host):
        raise Refused("not_host", "Only the host can do that.")
    return guest.id


def give(room: Room, key: Key, count: int) -> Room:
    """A new list is in play at once. Mixed is the way that suits a list of any length."""
    source = "mixed" if room.settings.words == "deck" else room.settings.words
    settings = replace(room.settings, words=source)
    return replace(room, own_words=count, words_from=giver(room, key), settings=settings)


def check_may_see(room: Room, key: Key) -> None:
    """A pupil who stands in while the teacher's phone is locked must not get the teacher's list."""
    if giver(room, key) not in (room.owner, room.words_from) and room.own_words:
        raise Refused("not_host", "Only whoever gave this list can see it.")
