"""What the server needs from a store."""

from collections.abc import Collection, Sequence
from typing import Protocol

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Room

Timestamp = float
"""Seconds since 1970."""


class StoreFailed(Exception):
    """The store cannot be used, for now or at all. The message names the cause in one line."""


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

    async def has_room(self, code: str) -> bool:
        """Raises `Unreadable`, as `take_room` would."""

    async def take_room(self, code: str) -> Room | None:
        """Loads a room that this server is about to run."""

    async def lost_rooms(self, codes: Collection[str]) -> set[str]:
        """Which of these another server has taken over."""

    async def save_room(
        self, room: Room, now: Timestamp, *, words: Sequence[str] | None = None, album: Album | None = None
    ) -> None:
        """Stores all of it or none. An album that was deleted stays deleted."""

    async def words(self, code: str) -> tuple[str, ...]:
        """The room's own word list."""

    async def album(self, album_id: str) -> Album | None: ...

    async def delete_album(self, album_id: str) -> None: ...

    async def purge(
        self, *, unused_before: Timestamp, rooms_before: Timestamp, albums_before: Timestamp
    ) -> None:
        """Deletes what was last changed before these times. An unused room is one that nobody ever joined."""

    async def close(self) -> None: ...
