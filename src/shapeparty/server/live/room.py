"""A room in memory, with its connections and its timer. Nobody is told of a change before it is stored."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode

from shapeparty.refusal import Refused
from shapeparty.rooms import door, groups, rules
from shapeparty.rooms.albums import Album, changed_album
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.rooms.stopwatch import Stopwatch
from shapeparty.sdk.models import Seconds
from shapeparty.sdk.words import ListEntry
from shapeparty.server import limits
from shapeparty.server.clock import TIMER_SLACK, Timer
from shapeparty.server.live.audience import Audience
from shapeparty.server.live.audience_guesses import AudienceGuesses
from shapeparty.server.live.bot_driver import BotDriver
from shapeparty.server.live.broadcast import Broadcast
from shapeparty.server.live.poses import CATCH_UP_SECONDS, PoseRelay
from shapeparty.server.live.reactions import Reactions
from shapeparty.server.live.services import Services
from shapeparty.server.live.shared_views import Moment
from shapeparty.server.live.transition import Transition
from shapeparty.server.ws.connection import Connection, encode
from shapeparty.server.ws.messages import PoseFrame, ServerMessage
from shapeparty.store.room_writer import RoomWriter
from shapeparty.store.store import OutcomeUnknown, RoomGone, StoreFailed

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


class LiveRoom:
    def __init__(self, room: Room, services: Services, on_close: Callable[["LiveRoom"], None]) -> None:
        self._room = rules.reopen(room)
        self._lock = asyncio.Lock()
        self._connections: list[Connection] = []
        self.services = services
        self.addresses: set[str] = set()
        """The network addresses of all who have been let in since the room was loaded."""
        self.poses = PoseRelay()
        self.audience = Audience(self)
        self.audience_guesses = AudienceGuesses()
        self.audience_guesses.follow(self._room)
        self.reactions = Reactions(self._connections, self.audience, services.time)
        self.closed = False
        self._on_close = on_close
        self._broadcast = Broadcast(services.client_build)
        self._album: Album | None = None
        """As last made, while several tables share it."""
        self._writer = RoomWriter(services.store)
        self._bots: BotDriver | None = BotDriver(self)
        self._stopwatch = Stopwatch(room.time)
        self._matched_guests = self._room.guests
        self._is_attended = False
        """A guest has connected, and a guest or table screen has been there since. Watchers do not count."""
        self._store_is_down = False
        self._timer: Timer | None = None
        self._timer_setting: object = None
        self._set_timer()

    @property
    def room(self) -> Room:
        return self._room

    @property
    def connections(self) -> Sequence[Connection]:
        """Those of guests and table screens. The `audience` has the watchers'."""
        return self._connections

    def now(self) -> Seconds:
        return self._stopwatch.at(self.services.time.now())

    def moment(self) -> Moment:
        results = self.audience_guesses.results
        return Moment(self._room, self.now(), self._stopwatch.running, self.audience.count, results)

    async def republish(self) -> None:
        """For when views have changed, though the room has not."""
        with suppress(Refused):  # It has closed.
            await self.change(lambda *_: None, update_connections=lambda: None)

    async def change(
        self,
        transition: Transition,
        *,
        words: Sequence[ListEntry] | None = None,
        must_store: bool = True,
        update_connections: Callable[[], None] | None = None,
    ) -> bool:
        """The only way to change the room: locks it, applies the transition, stores and publishes the result.

        Changes happen in order of arrival. Returns whether there is a new room, or raises `Refused`.

        `words` is a new word list, which is stored together with the room.
        `must_store=False` lets the change go ahead even if the store fails.
        `update_connections` runs just before publishing, also if the transition returned None.
        """
        async with self._lock:
            self._check_open()
            now = self.now()
            room = transition(self.poses.saved_into(self._room), now)
            if not (room is None or isinstance(room, Room)):
                room, now = await room, self.now()
            if room is not None:
                await self._commit(rules.settle(room, now), words, must_store)
            if update_connections:
                update_connections()
            if room is not None or update_connections:
                await self._publish()
            return room is not None

    def add_connection(self, connection: Connection) -> None:
        """Call it from `update_connections`, as the next two."""
        self._connections.append(connection)
        self.addresses.add(connection.address)
        self._match_connections_to_guests()

    async def add_watcher(self, connection: Connection) -> None:
        self._check_open()
        door.check_may_watch(self._room, connection.browser)
        await self.audience.add(connection)
        if len(self.addresses) < limits.KNOWN_ADDRESSES:
            self.addresses.add(connection.address)

    def remove_connection(self, connection: Connection) -> None:
        if not self.closed:
            self._connections.remove(connection)

    def store_whole_next(self) -> None:
        self._writer.start_afresh()

    def check_has(self, connection: Connection) -> None:
        if connection not in self.audience.watchers and connection not in self._connections:
            raise no_hello()

    def mark_leaving(self, player: PlayerId | None) -> None:
        """The guest's connections will be told that they have left, and not that they were removed."""
        for connection in self._connections:
            if connection.player == player:
                connection.mark_leaving()

    async def relay_pose(self, player: PlayerId, frame: PoseFrame, source: Connection | None = None) -> None:
        was_catching_up = bool(self.poses.behind)
        await self.poses.relay(self._room, player, frame, self._connections, source)
        if self.poses.is_newest(frame):
            await self.audience.catch_up()
        if self._bots and frame.pose.shows_somebody:
            self._bots.see(frame)
        if self.poses.behind and not was_catching_up:
            self.services.time.after(CATCH_UP_SECONDS, self._catch_up)

    async def tell(self, message: ServerMessage, table: int | None = None) -> None:
        """Sends it to all who see that table, or to everybody."""
        encoded = encode(message)
        for connection in self._connections:
            if table is None or (connection.vantage and connection.vantage.table == table):
                await connection.send_frame(encoded)
        await self.audience.tell(message, table)

    def disconnect_watchers(self) -> None:
        """And the table screens."""
        self.audience.send_away(_no_place())
        for connection in self._connections:
            if connection.key is None:
                self.services.time.soon(partial(connection.close, _why_closed(connection, self._room)))

    def close(self) -> None:
        """Unloads the room. Its clients reconnect, to whichever server then runs it."""
        if self.closed:
            return
        self.closed = True
        if self._bots:
            self._bots.stop()
        if self._timer:
            self._timer.cancel()
        self._bots = self._timer = None  # They refer to this room: see `garbage`.
        for connection in self._connections:
            self.services.time.soon(partial(connection.close, code=WSCloseCode.SERVICE_RESTART))
        self._connections.clear()
        self.audience.close()
        self._on_close(self)

    def _check_open(self) -> None:
        if self.closed:
            raise _room_moved()

    async def _commit(self, room: Room, words: Sequence[ListEntry] | None, must_store: bool) -> None:
        """Stores the room and makes it the current one."""
        self._check_open()  # It may have closed while the transition was waiting.
        timestamp = self.services.wall_clock.timestamp()
        room = groups.dated(self._room, room, timestamp)
        album = changed_album(self._room, room, timestamp, self._album)
        kept = groups.albums_to_keep(self._room, room)
        try:
            await self._writer.save(room, timestamp, words=words, album=album, kept_albums=kept)
            self._store_is_down = False
        except RoomGone:
            self.close()
            raise _room_moved() from None
        except StoreFailed as error:
            if not self._store_is_down:
                log.error("room not stored", extra={"why": str(error)})
            self._store_is_down = True
            self.services.counters.store_failures += 1
            if isinstance(error, OutcomeUnknown):
                # An ack and a refusal might both be false. So the client reconnects and resends the action.
                self.close()
                raise _room_moved() from None
            if must_store:
                await self._publish()  # The clock has stopped.
                raise store_failed() from None
        if room.matches != self._room.matches:
            # Whoever watched another table in the last game must see their own in this one.
            for connection in self._connections:
                connection.forget_chosen_table()
        self._room = room
        self._album = (album or self._album) if room.match and len(room.match.tables) > 1 else None
        self.poses.forget_hidden(room)
        self.audience_guesses.follow(room)

    async def _publish(self) -> None:
        """Brings the clock, the timer, the connections and the bots up to date with the room."""
        if self.closed:
            return
        if self._room.guests is not self._matched_guests:
            self._match_connections_to_guests()
        connections = self._connections
        self._is_attended = bool(connections) and (self._is_attended or any(each.key for each in connections))
        ticking = self._is_attended and not self._store_is_down
        self._stopwatch = self._stopwatch.switched(ticking, self.services.time.now())
        self._set_timer()
        for connection in await self._broadcast.publish(self.moment(), connections):
            await self._send_current_pose(connection)
        await self.audience.catch_up()
        if self._bots:
            self._bots.update(ticking)

    @property
    def _is_empty(self) -> bool:
        return not self._connections and not self.audience.watchers

    async def _send_current_pose(self, connection: Connection) -> None:
        if connection.vantage and (frame := self.poses.current(self._room, connection.vantage.table)):
            await connection.send(frame)

    def _match_connections_to_guests(self) -> None:
        """A change can make a token invalid, or give it to another guest."""
        self._matched_guests = self._room.guests
        guests_by_key = {guest.key: guest for guest in self._room.guests}
        for connection in tuple(self._connections):
            if connection.key is None and not door.is_kept_out(self._room, connection.browser):
                continue
            guest = guests_by_key.get(connection.key) if connection.key else None
            if guest is None or guest.left:
                self._connections.remove(connection)
                self.services.time.soon(partial(connection.close, _why_closed(connection, self._room)))
            elif guest.id != connection.player:
                connection.assign_player(guest.id)

    def _set_timer(self) -> None:
        deadline = rules.deadline(self._room) if self._stopwatch.running else None
        setting = deadline, self._is_empty, self._store_is_down
        if setting == self._timer_setting:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_setting, after = setting, self.services.time.after
        if self._is_empty:
            self._timer = after(limits.IDLE_SECONDS, self._close_if_idle)
        elif self._store_is_down:
            self._timer = after(RETRY_SECONDS, self._on_timer)
        elif deadline is not None:
            self._timer = after(max(0.0, deadline - self.now()) + TIMER_SLACK, self._on_timer)

    async def _on_timer(self) -> None:
        def expire(room: Room, now: Seconds) -> Room:
            self._timer_setting = None  # So that it is set again, even for the same deadline.
            return rules.expire(room, now)

        with suppress(Refused):
            await self.change(expire)

    async def _close_if_idle(self) -> None:
        async with self._lock:
            if self._is_empty and not self.closed:
                with suppress(StoreFailed, RoomGone):
                    await self._writer.tidy()
            if self._is_empty:
                self.close()
            else:
                self._timer_setting = None  # A watcher has just come, and may be gone before the next round.
                self._set_timer()

    async def _catch_up(self) -> None:
        await self.poses.catch_up(self._room, self._connections)
        if self.poses.behind:
            self.services.time.after(CATCH_UP_SECONDS, self._catch_up)


def store_failed() -> Refused:
    return Refused(
        "store_failed", "The server cannot save right now, so that was not done. Please try again."
    )


def no_hello() -> Refused:
    return Refused("no_hello", "Say hello first.")


def _room_moved() -> Refused:
    return Refused("room_moved", "The room is restarting. Please try again.")


def _why_closed(connection: Connection, room: Room) -> Refused:
    if connection.is_leaving and room.settings.locked and connection.player != room.owner:
        return Refused(
            "left", "Thanks for playing! The room is locked, so ask the host before you come back."
        )
    if connection.is_leaving:
        return Refused("left", "Thanks for playing! You can come back at any time.")
    if door.is_kept_out(room, connection.browser):
        return door.kept_out()
    if connection.is_waiting and not room.settings.locked:
        return Refused("name_declined", "The host asks you to choose another name.")
    return _no_place()


def _no_place() -> Refused:
    return Refused("removed", "This device no longer has a place in the room.")
