"""Stores each change of one room: as a few edits, and now and then as the whole room, which replaces them."""

from collections.abc import Collection, Sequence

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Room, Timestamp
from shapeparty.sdk.words import ListEntry
from shapeparty.store import records
from shapeparty.store.edits import edits_between
from shapeparty.store.store import Store

EDIT_BYTES = 48_000
"""Edits pile up to this size or the room's own, whichever is larger, so whole writes add little to a move."""
WHOLE_SECONDS = 300
"""Only the whole room is dated, so the time of its last change is off by this much at most."""


class RoomWriter:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored: Room | None = None
        """None at first, so that no edit ever follows a room that another version has written."""
        self._bytes_left = 0
        self._dated: Timestamp = 0
        self._changed: Timestamp = 0

    async def save(
        self,
        room: Room,
        now: Timestamp,
        *,
        words: Sequence[ListEntry] | None = None,
        album: Album | None = None,
        kept_albums: Collection[str] | None = None,
    ) -> None:
        """As `Store.save_room`."""
        stored, self._stored = self._stored, None  # After a failure, the next write is a whole one.
        is_alone = words is None and album is None and kept_albums is None
        if stored and is_alone and self._edits_will_do(stored, room, now):
            edits = records.encode(edits_between(stored, room))
            await self._store.add_edits(room.code, room.version, edits)
            self._bytes_left -= len(edits)
        else:
            size = await self._store.save_room(room, now, words=words, album=album, kept_albums=kept_albums)
            self._bytes_left, self._dated = max(size, EDIT_BYTES), now
        self._stored, self._changed = room, now

    def start_afresh(self) -> None:
        """The next write is a whole one, which leaves no trace of what the room held before."""
        self._stored = None

    async def tidy(self) -> None:
        """Before the room is unloaded, so that it rests as one record with its exact date."""
        stored, self._stored = self._stored, None
        if stored:
            await self._store.save_room(stored, self._changed)

    def _edits_will_do(self, stored: Room, room: Room, now: Timestamp) -> bool:
        return (
            self._bytes_left > 0
            and room.version == stored.version + 1
            and room.group is stored.group  # The purge reads it from a column.
            and abs(now - self._dated) < WHOLE_SECONDS
        )
