"""Loads a room's own word list."""

import logging

from shapeparty.refusal import Refused
from shapeparty.rooms.room import Room
from shapeparty.sdk.words import ListEntry
from shapeparty.store.store import Store, Unreadable

log = logging.getLogger(__name__)


async def stored_words(store: Store, room: Room) -> tuple[ListEntry, ...]:
    if not room.own_words:
        return ()
    try:
        if words := await store.words(room.code):
            return words
        raise Unreadable("it is missing")
    except Unreadable as why:
        log.error("word list unreadable", extra={"why": str(why)})
        raise Refused(
            "words_unreadable", "The room’s word list is damaged. Give it again, or play with the deck alone."
        ) from None
