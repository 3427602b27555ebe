"""A room in memory: one queue, one timer, and nothing told to anybody before it is stored."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from aiohttp import WSCloseCode

from shapeparty.refusal import Refused
from shapeparty.rooms import rules
from shapeparty.rooms.albums import changed_album
from shapeparty.rooms.room import PlayerId, Room
from shapeparty.rooms.stopwatch import Stopwatch
from shapeparty.sdk.game import Seconds
from shapeparty.server import limits
from shapeparty.server.clock import TIMER_SLACK, Alarm, Timekeeper
from shapeparty.server.counters import Tally
from shapeparty.server.live.bot_driver import Bots
from shapeparty.server.live.bot_pool import Thinker
from shapeparty.server.live.broadcast import Broadcast
from shapeparty.server.live.poses import PoseRelay
from shapeparty.server.live.reactions import Reactions
from shapeparty.server.wall_clock import WallClock
from shapeparty.server.ws.connection import Viewer
from shapeparty.server.ws.messages import PoseFrame
from shapeparty.store.store import OutcomeUnknown, RoomGone, Store, StoreFailed

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
CATCH_UP_SECONDS = 0.1

Transition = Callable[[Room, Seconds], Room]


@dataclass(frozen=True)
class Services:
    store: Store
    time: Timekeeper
    wall_clock: WallClock
    thinker: Thinker
    build: str
    tally: Tally = field(default_factory=Tally, kw_only=True)


class LiveRoom:
    """Hold `queue` around `change` and `publish`, so that changes happen in order of arrival."""

    def __init__(self, room: Room, services: Services, on_close: Callable[["LiveRoom"], None]) -> None:
        self.room = rules.reopen(room)
        self.services = services
        self.queue = asyncio.Lock()
        self.viewers: list[Viewer] = []
        self.addresses: set[str] = set()
        """Of all who have been let in since the room was loaded."""
        self.poses = PoseRelay()
        self.reactions = Reactions(self.viewers, services.time)
        self.closed = False
        self._on_close = on_close
        self._broadcast = Broadcast(services.build)
        self._bots = Bots(self)
        self._stopwatch = Stopwatch(room.time)
        self._matched_guests = self.room.guests
        self._awake = False
        self._store_is_down = False
        self._alarm: Alarm | None = None
        self._alarm_setting: object = None
        self._set_alarm()

    def now(self) -> Seconds:
        return self._stopwatch.at(self.services.time.now())

    async def change(
        self, transition: Transition, *, words: Sequence[str] | None = None, must_store: bool = True
    ) -> None:
        """Applies and stores a transition, or refuses it. Comings and goings need not be stored."""
        if self.closed:
            raise _moved()
        now = self.now()
        room = rules.settle(transition(self.poses.kept_in(self.room), now), now)
        try:
            timestamp = self.services.wall_clock.stamp()
            album = changed_album(self.room, room, timestamp)
            await self.services.store.save_room(room, timestamp, words=words, album=album)
            self._store_is_down = False
        except RoomGone:
            self.close()
            raise _moved() from None
        except StoreFailed as error:
            if not self._store_is_down:
                log.error("room not stored", extra={"why": str(error)})
            self._store_is_down = True
            self.services.tally.store_failures += 1
            if isinstance(error, OutcomeUnknown):
                # Neither answer would be true. As after a crash, the action is sent again to what was stored.
                self.close()
                raise _moved() from None
            if must_store:
                self.publish()
                raise store_failed() from None
        if room.matches != self.room.matches:
            # Whoever looked in on another table of the last game must see their own in this one.
            for viewer in self.viewers:
                viewer.chosen_table = None
        self.room = room
        self.poses.forget_hidden(room)

    def publish(self) -> None:
        if self.closed:
            return
        if self.room.guests is not self._matched_guests:
            self._match_viewers_to_guests()
        # The clock waits for a player after a load, and stands while the room is empty or cannot be stored.
        self._awake = bool(self.viewers) and (self._awake or any(viewer.key for viewer in self.viewers))
        ticking = self._awake and not self._store_is_down
        self._stopwatch = self._stopwatch.switched(ticking, self.services.time.now())
        self._set_alarm()
        for viewer in self._broadcast.publish(self.room, self.viewers, self.now(), ticking):
            self._show_pose_to(viewer)
        self._bots.follow(ticking)

    def admit(self, viewer: Viewer) -> None:
        self.viewers.append(viewer)
        self.addresses.add(viewer.address)
        self._match_viewers_to_guests()
        self.publish()

    def relay(self, player: PlayerId, frame: PoseFrame, source: Viewer | None = None) -> None:
        all_were_level = not self.poses.behind
        self.poses.relay(self.room, player, frame, self.viewers, source)
        if frame.pose.shows_somebody:
            self._bots.see(frame)
        if all_were_level and self.poses.behind:
            self.services.time.after(CATCH_UP_SECONDS, self._catch_up)

    def dismiss_watchers(self) -> None:
        for viewer in self.viewers:
            if viewer.key is None:
                self.services.time.soon(partial(viewer.dismiss, _farewell(viewer, self.room)))

    def close(self) -> None:
        """Leaves memory. Whoever is still here dials again, and finds the room wherever it then runs."""
        if self.closed:
            return
        self.closed = True
        self._bots.stop()
        if self._alarm:
            self._alarm.cancel()
        for viewer in self.viewers:
            self.services.time.soon(partial(viewer.dismiss, code=WSCloseCode.SERVICE_RESTART))
        self.viewers.clear()
        self._on_close(self)

    def _show_pose_to(self, viewer: Viewer) -> None:
        if viewer.vantage and (frame := self.poses.on_show(self.room, viewer.vantage.table)):
            viewer.send(frame)

    def _match_viewers_to_guests(self) -> None:
        """A change can end a token's worth, or make it another player's."""
        self._matched_guests = self.room.guests
        holders = {guest.key: guest for guest in self.room.guests}
        for viewer in tuple(self.viewers):
            if viewer.key is None:
                continue
            guest = holders.get(viewer.key)
            if guest is None or guest.left:
                self.viewers.remove(viewer)
                self.services.time.soon(partial(viewer.dismiss, _farewell(viewer, self.room)))
            elif guest.id != viewer.player:
                viewer.player, viewer.vantage = guest.id, None

    def _set_alarm(self) -> None:
        deadline = rules.deadline(self.room) if self._stopwatch.running else None
        setting = deadline, bool(self.viewers), self._store_is_down
        if setting == self._alarm_setting:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm_setting, after = setting, self.services.time.after
        if not self.viewers:
            self._alarm = after(limits.IDLE_SECONDS, self._close_if_idle)
        elif self._store_is_down:
            self._alarm = after(RETRY_SECONDS, self._ring)
        elif deadline is not None:
            self._alarm = after(max(0.0, deadline - self.now()) + TIMER_SLACK, self._ring)

    async def _ring(self) -> None:
        async with self.queue:
            self._alarm_setting = None
            with suppress(Refused):
                await self.change(rules.expire)
                self.publish()

    async def _close_if_idle(self) -> None:
        async with self.queue:
            if not self.viewers:
                self.close()

    async def _catch_up(self) -> None:
        self.poses.catch_up(self.room, self.viewers)
        if self.poses.behind:
            self.services.time.after(CATCH_UP_SECONDS, self._catch_up)


def store_failed() -> Refused:
    return Refused(
        "store_failed", "The server cannot save right now, so that was not done. Please try again."
    )


def _moved() -> Refused:
    return Refused("room_moved", "The room is restarting. Please try again.")


def _farewell(viewer: Viewer, room: Room) -> Refused:
    if viewer.is_leaving and room.settings.locked and viewer.player != room.owner:
        return Refused(
            "left", "Thanks for playing! The room is locked, so ask the host before you come back."
        )
    if viewer.is_leaving:
        return Refused("left", "Thanks for playing! You can come back at any time.")
    return Refused("removed", "This device no longer has a place in the room.")
