"""All the rooms of this server: creates them, loads them when somebody connects, and deletes old ones."""

import asyncio
import logging
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress

from shapeparty.refusal import Refused
from shapeparty.rooms import groups
from shapeparty.rooms.albums import Album, forget_album, with_stored_album
from shapeparty.rooms.room import Room, Timestamp, key_of, new_room
from shapeparty.server import limits, tokens
from shapeparty.server.clock import Timer
from shapeparty.server.limits import AddressLimits, Retention
from shapeparty.server.live.room import LiveRoom
from shapeparty.server.live.services import Services
from shapeparty.server.ws.messages import NewRoom, ServerMessage
from shapeparty.store.store import StoreFailed, Unreadable

log = logging.getLogger(__name__)

_CODE_ATTEMPTS = 20
HANDOVER_SECONDS = 1.0
"""How often a server that shares its store asks which of its rooms another has taken over."""


class RoomRegistry:
    def __init__(self, services: Services, address_limits: AddressLimits, retention: Retention) -> None:
        self.services = services
        self.limits = address_limits
        self.retention = retention
        self.rooms: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom | None]] = {}
        self._is_closed = False
        self._purge_timer: Timer = services.time.after(0, self._purge)
        self._handover_timer = (
            services.time.after(0, self._check_handovers) if services.store.is_shared else None
        )

    async def create(self, address: str) -> NewRoom:
        store, time = self.services.store, self.services.time
        if not self.limits.rooms.take(address, time.now()):
            raise Refused("too_many_rooms", "Your network has made too many rooms. Please try again later.")
        token = tokens.new_token()
        for _ in range(_CODE_ATTEMPTS):
            room = new_room(tokens.new_code(), key_of(token))
            if await store.add_room(room, self.services.wall_clock.timestamp()):
                log.info("room made")
                return NewRoom(room.code, token)
        raise Refused("server_full", "This server has no space for another room.")

    async def find(self, typed_code: str, address: str) -> Room:
        """Reads a room without loading it, so another server that runs it keeps it."""
        code = await self._checked_code(typed_code, address)
        with _refuse_if_unreadable(code):
            room = await self._read(code)
        if room is None:
            raise self._wrong_code(address)
        return room

    async def read(self, code: str) -> Room | None:
        """For a code that nobody can be guessing. None also if the room is damaged."""
        with suppress(Unreadable):
            return await self._read(code)
        return None

    async def kept_room_of(self, album: Album) -> Room | None:
        code = await self.services.store.room_keeping(album.id)
        return await self.read(code) if code else None

    async def expiry_of(self, room: Room) -> Timestamp:
        """When it will be deleted, unless somebody comes."""
        now = self.services.wall_clock.timestamp()
        changed = now if room.code in self.rooms else await self.services.store.room_changed(room.code) or now
        expiry = changed + (self.retention.room_seconds if room.version else limits.UNUSED_ROOM_SECONDS)
        return max(expiry, room.group.renewed + self.retention.group_seconds) if room.group else expiry

    async def expiry_of_album(self, album: Album) -> Timestamp:
        expiry, room = album.changed + self.retention.album_seconds, await self.kept_room_of(album)
        return max(expiry, await self.expiry_of(room)) if room else expiry

    async def open(self, typed_code: str, address: str) -> LiveRoom:
        """Loads the room if it is not in memory, which takes it over from any other server."""
        live = await self._open(await self._checked_code(typed_code, address))
        if live is None:
            raise self._wrong_code(address)
        return live

    async def open_room_of(self, album: Album) -> LiveRoom | None:
        """None once it is gone. An album of the first release does not name it, so it must be in memory."""
        code = album.room or next(
            (code for code, live in self.rooms.items() if live.room.last_album == album.id), None
        )
        live = None
        with suppress(Refused):  # It cannot be read.
            live = await self._open(code) if code else None
        # Its code may have gone to a new room since.
        return live if live and album.id in (*live.room.albums, live.room.last_album) else None

    async def delete_album(self, album_id: str) -> None:
        """Its room stops offering it: at once if it runs here, and otherwise when it is next loaded."""
        await self.services.store.delete_album(album_id)
        for live in [live for live in self.rooms.values() if live.room.last_album == album_id]:
            with suppress(Refused):
                await live.change(lambda room, _: forget_album(room, album_id), must_store=False)

    async def delete_room(self, code: str, albums: Collection[str] = ()) -> None:
        """Its clients reconnect, and are told that there is no such room."""
        await self.services.store.delete_room(code, albums)
        if live := self.rooms.get(code):
            live.close()

    async def send_to_all(self, message: ServerMessage) -> None:
        for live in self.rooms.values():
            await live.tell(message)

    def close(self) -> None:
        self._is_closed = True
        self._purge_timer.cancel()
        if self._handover_timer:
            self._handover_timer.cancel()
        for live in list(self.rooms.values()):
            live.close()

    async def _read(self, code: str) -> Room | None:
        return self.rooms[code].room if code in self.rooms else await self.services.store.read_room(code)

    async def _open(self, code: str) -> LiveRoom | None:
        if code not in self.rooms and code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        # Callers share one load, or each of them would wait in turn for a store that hangs.
        return self.rooms.get(code) or await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveRoom | None:
        store = self.services.store
        try:
            # Renewed so that no server purges it. If this fails, the room can still be watched.
            with suppress(StoreFailed):
                await store.renew_rooms([code], self.services.wall_clock.timestamp())
            with _refuse_if_unreadable(code):
                room = await store.take_room(code)
            if room is None:
                return None
            with suppress(StoreFailed, Unreadable):
                if room.last_album:
                    room = with_stored_album(room, await store.album(room.last_album))
            room = groups.for_a_new_evening(room, self.services.wall_clock.timestamp())
            self.rooms[code] = LiveRoom(room, self.services, self._forget)
            log.info("room loaded", extra={"rooms": len(self.rooms)})
            return self.rooms[code]
        finally:
            del self._loading[code]

    async def _checked_code(self, typed_code: str, address: str) -> str:
        """An address that guesses codes is told nothing more, except about rooms that it is already in."""
        code = typed_code.upper()
        is_known = code in self.rooms and address in self.rooms[code].addresses
        if not is_known and self.limits.wrong_codes.is_exhausted(address, self.services.time.now()):
            raise Refused("too_many_wrong_codes", "Too many wrong codes were tried. Please wait a minute.")
        if not (code.isascii() and code.isalpha()):
            raise self._wrong_code(address)
        # A stale copy of the room would turn away guests who have joined elsewhere since.
        await self._close_taken_over({code} & self.rooms.keys())
        return code

    def _wrong_code(self, address: str) -> Refused:
        self.limits.wrong_codes.take(address, self.services.time.now())
        return Refused("no_such_room", "There is no room with that code. Check it, or ask the host.")

    def _forget(self, live: LiveRoom) -> None:
        del self.rooms[live.room.code]
        log.info("room let go", extra={"rooms": len(self.rooms)})

    async def _check_handovers(self) -> None:
        """A rejected write also reveals a takeover, but a room whose players only wait writes nothing."""
        self._handover_timer = self.services.time.after(HANDOVER_SECONDS, self._check_handovers)
        await self._close_taken_over(self.rooms.keys())

    async def _close_taken_over(self, codes: Iterable[str]) -> None:
        held = {code: self.rooms[code] for code in codes}
        with suppress(StoreFailed):
            for code in await self.services.store.lost_rooms(held) if held else ():
                held[code].close()

    async def _purge(self) -> None:
        if self._is_closed:  # The timer fired just before a server that failed to start was closed.
            return
        time = self.services.time
        self._purge_timer = time.after(limits.PURGE_SECONDS, self._purge)
        self.limits.forget_idle(time.now())
        store, clock = self.services.store, self.services.wall_clock
        try:
            now = await clock.check()
            # Rooms in memory are renewed in the store, since another server may be the next to purge.
            await store.renew_rooms(self.rooms.keys(), clock.timestamp())
            await store.purge(
                unused_before=now - limits.UNUSED_ROOM_SECONDS,
                rooms_before=now - self.retention.room_seconds,
                groups_before=now - self.retention.group_seconds,
                albums_before=now - self.retention.album_seconds,
            )
        except (StoreFailed, Unreadable) as error:
            log.warning("old rooms not deleted", extra={"why": str(error)})


@contextmanager
def _refuse_if_unreadable(code: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as why:
        log.error("room unreadable", extra={"code": code, "why": str(why)})
        raise Refused("room_unreadable", "This room cannot be opened. Please make a new one.") from None
