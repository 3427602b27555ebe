"""What the server needs from a store."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Room, Timestamp
from shapeparty.sdk.words import ListEntry, SavedList


class ClockReadings(NamedTuple):
    """What the server remembers of its clock, to tell a wrong one."""

    believed: Timestamp | None
    doubted: Timestamp | None = None


CLOCK_READINGS = """
    SELECT coalesce(believed, (SELECT max(changed) FROM rooms), (SELECT max(changed) FROM albums)), doubted
    FROM clock_readings
"""
"""The query for them, in either database."""


class StoreFailed(Exception):
    """The store cannot be used, for now or at all. The message names the cause in one line."""


class FolderInUse(StoreFailed):
    """Another server has the data folder."""


class OutcomeUnknown(StoreFailed):
    """A write got no answer. It may have been done, or be done yet, until the room is taken again."""


class Unreadable(Exception):
    """One record is damaged, or from a newer version. It is left as it is."""


class RoomGone(Exception):
    """The room was deleted, or another server has taken it over."""


class Store(Protocol):
    """Any call may raise `StoreFailed`. What a call has written by its return survives a crash."""

    is_shared: bool
    """Whether other servers may take this one's rooms over."""

    async def add_room(self, room: Room, now: Timestamp) -> bool:
        """False if its code is taken."""

    async def read_room(self, code: str) -> Room | None:
        """Leaves it with the server that runs it."""

    async def take_room(self, code: str) -> Room | None:
        """Loads a room that this server is about to run."""

    async def lost_rooms(self, codes: Collection[str]) -> set[str]:
        """Which of these another server has taken over."""

    async def save_room(
        self,
        room: Room,
        now: Timestamp,
        *,
        words: Sequence[ListEntry] | None = None,
        album: Album | None = None,
        kept_albums: Collection[str] | None = None,
    ) -> int:
        """Stores all of it or none, in place of the room's edits. Returns the room's size in bytes.

        An album that was deleted stays deleted. From now on the `kept_albums`, and no others, last for as
        long as the room.
        """

    async def add_edits(self, code: str, version: int, edits: bytes) -> None:
        """They take the stored room to that version, from the one before."""

    async def room_changed(self, code: str) -> Timestamp | None: ...

    async def room_keeping(self, album_id: str) -> str | None:
        """The code of the room with which the album is kept."""

    async def saved_lists(self, code: str) -> tuple[SavedList, ...]: ...

    async def replace_saved_lists(self, code: str, lists: Sequence[SavedList]) -> None:
        """Does nothing if the room is gone."""

    async def words(self, code: str) -> tuple[ListEntry, ...]:
        """The room's own word list."""

    async def album(self, album_id: str) -> Album | None: ...

    async def albums_among(self, album_ids: Collection[str]) -> set[str]:
        """Those that are still there."""

    async def replace_album(self, album: Album) -> None:
        """It is kept no longer for that. One that was deleted stays deleted."""

    async def delete_album(self, album_id: str) -> None: ...

    async def delete_room(self, code: str, albums: Collection[str] = ()) -> None:
        """With its word lists and these albums, all or none. Its other albums stay for their own time."""

    async def newest_rooms(self, most: int) -> list[tuple[str, Timestamp]]:
        """Their codes, and when they last changed."""

    async def newest_albums(self, most: int) -> list[tuple[str, Timestamp]]: ...

    async def clock_readings(self) -> ClockReadings:
        """Until some are saved, the time of the newest change is believed."""

    async def save_clock_readings(self, readings: ClockReadings) -> None: ...

    async def renew_rooms(self, codes: Collection[str], now: Timestamp) -> None:
        """Makes them count as changed now."""

    async def purge(
        self,
        *,
        unused_before: Timestamp,
        rooms_before: Timestamp,
        groups_before: Timestamp,
        albums_before: Timestamp,
    ) -> None:
        """Deletes what was last changed before these times. An unused room is one that nobody ever joined.

        A group's room, and the albums kept with it, go only if it was also renewed before `groups_before`.
        """

    async def close(self) -> None: ...
