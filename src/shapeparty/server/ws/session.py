"""One connection's time in a room: reads its messages, and does what each of them asks."""

from contextlib import suppress
from typing import Literal

from aiohttp import WSCloseCode, WSMsgType

from shapeparty.refusal import Refused
from shapeparty.rooms import door, guests, screens
from shapeparty.rooms.room import Key, Room, key_of
from shapeparty.sdk.models import Seconds
from shapeparty.server import limits, tokens
from shapeparty.server.fair_scheduling import SchedulerSlot
from shapeparty.server.limits import AddressLimits, TokenBucket
from shapeparty.server.live.room import LiveRoom, no_hello
from shapeparty.server.ws import acting
from shapeparty.server.ws.connection import Connection, WebSocket
from shapeparty.server.ws.heartbeat import Heartbeat
from shapeparty.server.ws.messages import Ack, Act, Hello, Ping, Pong, PoseFrame, Prefer, React
from shapeparty.server.ws.parsing import read_message

_DATA_FRAMES = (WSMsgType.TEXT, WSMsgType.BINARY)


class Session:
    def __init__(
        self, live: LiveRoom, connection: Connection, slot: SchedulerSlot, address_limits: AddressLimits
    ) -> None:
        self._live = live
        self._address_limits = address_limits
        self._slot = slot
        self._connection = connection
        self._time = live.services.time
        now = self._time.now()
        self._message_limit = TokenBucket(limits.MESSAGES, now)
        self._pose_limit = TokenBucket(limits.POSES, now)
        self._reaction_limit = TokenBucket(limits.REACTIONS, now)
        self._frames_over_limit = 0
        self._role: Literal["guest", "screen", "watcher"] | None = None
        """None until its hello has been accepted."""

    async def run(self, websocket: WebSocket, heartbeat: Heartbeat) -> None:
        """Returns when the connection has closed and has left the room."""
        connection, slot = self._connection, self._slot
        hello_timer = self._time.after(limits.HELLO_SECONDS, self._close_unless_admitted)
        heartbeat.add(connection)
        try:
            async for frame in websocket:
                connection.begin_message()
                if self._role is None and frame.type in _DATA_FRAMES:
                    slot.move_to("audience" if _looks_like_a_watcher(frame.data) else "door")
                await slot.wait_for_turn()
                within_limit = self._count_frame()
                if frame.type in _DATA_FRAMES:
                    await self._receive(frame.data, within_limit)
                elif frame.type is WSMsgType.PING:
                    await connection.send_frame(frame.data, WSMsgType.PONG)
                elif frame.type is WSMsgType.ERROR:
                    break
                connection.end_message()
                if self._live.closed:
                    await connection.close(code=WSCloseCode.SERVICE_RESTART)
                elif self._frames_over_limit > limits.MESSAGES.burst:
                    await connection.close(limits.slow_down(), WSCloseCode.POLICY_VIOLATION)
        finally:
            heartbeat.remove(connection)
            hello_timer.cancel()
            if self._role == "watcher":  # At once, since they may need the place to come back.
                await self._live.audience.remove(connection)
            await slot.wait_for_turn()
            await self._disconnect()

    async def _close_unless_admitted(self) -> None:
        if self._role is None:
            await self._connection.close(no_hello(), WSCloseCode.POLICY_VIOLATION)

    def _count_frame(self) -> bool:
        """Whether it is within the connection's rate limit. WebSocket's own pings and pongs count too."""
        within_limit = self._message_limit.take(self._time.now())
        self._frames_over_limit = max(0, self._frames_over_limit + (-1 if within_limit else 1))
        return within_limit

    async def _receive(self, text: bytes, within_limit: bool) -> None:
        message = None
        try:
            message = read_message(text)
            if isinstance(message, PoseFrame):
                if self._connection.player and self._pose_limit.take(self._time.now()):
                    await self._live.relay_pose(self._connection.player, message, self._connection)
            elif not within_limit:
                raise limits.slow_down()
            else:
                await self._handle(message)
        except Refused as refusal:
            self._live.services.counters.refusals[refusal.code] += 1
            # If the room has closed, the action stays unanswered, so the client resends it on reconnecting.
            if not self._live.closed:
                await self._connection.refuse(refusal, message.id if isinstance(message, Act) else None)

    async def _handle(self, message: Hello | Act | Prefer | React | Ping) -> None:
        if isinstance(message, Ping):
            await self._connection.send(Pong())
        elif isinstance(message, Hello):
            await self._hello(message)
        elif isinstance(message, Act):
            await self._act(message)
        elif isinstance(message, React):
            await self._react(message)
        else:
            await self._prefer(message)

    async def _hello(self, hello: Hello) -> None:
        if self._role:
            raise Refused("already_here", "This socket has already said hello.")
        self._connection.apply_hello(hello, door.browser_key(self._live.room, hello.browser))
        if not hello.watch:
            await self._join(hello)
        elif hello.screen:
            await self._switch_screen_on(hello)
        else:
            self._address_limits.check_space_for_a_watcher(self._connection.address)
            await self._live.add_watcher(self._connection)
            self._role = "watcher"
        self._slot.move_to("audience" if self._role == "watcher" else "guests")

    async def _switch_screen_on(self, hello: Hello) -> None:
        def transition(room: Room, _: Seconds) -> Room:
            door.check_not_kept_out(room, self._connection.browser)
            if self._connections_with(None) >= limits.SCREENS:
                raise limits.too_many_watchers(limits.SCREENS)
            nonce, key = (secret and key_of(secret) for secret in (hello.nonce, hello.token))
            return screens.switch_on(room, nonce, key)

        def admit() -> None:
            self._role = "screen"
            self._live.add_connection(self._connection)

        await self._live.change(transition, must_store=False, update_connections=admit)

    async def _join(self, hello: Hello) -> None:
        token = tokens.new_token() if hello.token is None else hello.token
        key, is_new_guest = key_of(token), hello.token is None

        def transition(room: Room, now: Seconds) -> Room:
            browser = self._connection.browser
            if (holder := room.holder_of(key)) is None or holder.id != room.owner:
                door.check_not_kept_out(room, browser)
            return door.with_browser(enter(room, now), key, browser)

        def enter(room: Room, now: Seconds) -> Room:
            if is_new_guest:
                nonce = hello.nonce and key_of(hello.nonce)
                return guests.join(room, hello.name or "", key, nonce, now, self._connection.browser)
            if self._connections_with(key) >= limits.TABS:
                raise Refused(
                    "too_many_tabs", "This room is open in too many of your tabs. Please close some."
                )
            return guests.come_back(room, key, hello.name, now)

        def admit() -> None:
            self._role = "guest"
            self._connection.sign_in(token, key)
            self._live.add_connection(self._connection)

        await self._live.change(transition, must_store=is_new_guest, update_connections=admit)

    async def _act(self, act: Act) -> None:
        if self._role == "guest":
            await acting.as_guest(self._live, self._connection, act)
        else:
            await acting.as_watcher(self._live, self._connection, act, self._reaction_limit)
        if action_id := self._connection.take_owed_ack():  # Unless it went with a patch.
            await self._connection.send(Ack(action_id))

    async def _react(self, react: React) -> None:
        self._live.check_has(self._connection)
        settings, connection = self._live.room.settings, self._connection
        # Whoever is kept out of a locked room could otherwise watch and heckle.
        is_inside = connection.player or not settings.locked
        if (
            settings.reactions
            and is_inside
            and not connection.is_waiting
            and self._reaction_limit.take(self._time.now())
        ):
            await self._live.reactions.add(self._connection.player, react.emote)

    async def _prefer(self, prefer: Prefer) -> None:
        if self._role == "watcher":
            self._connection.apply_preferences(prefer)
            await self._live.audience.catch_up()
            return
        await self._live.change(
            lambda *_: self._live.check_has(self._connection),
            update_connections=lambda: self._connection.apply_preferences(prefer),
        )

    async def _disconnect(self) -> None:
        live, connection = self._live, self._connection
        if self._role in (None, "watcher"):
            return

        def transition(room: Room, now: Seconds) -> Room | None:
            self._live.check_has(self._connection)
            if self._role == "screen":
                return screens.switch_off(room)
            if connection.player and self._connections_with(connection.key) == 1:
                return guests.go_offline(room, connection.player, now)
            return None

        with suppress(Refused):  # It is not in the room, or the room has closed.
            await live.change(
                transition, must_store=False, update_connections=lambda: live.remove_connection(connection)
            )

    def _connections_with(self, key: Key | None) -> int:
        return sum(connection.key == key for connection in self._live.connections)


def _looks_like_a_watcher(hello: bytes) -> bool:
    """Before it is parsed, to pick a queue: a player who is coming back then passes the watchers."""
    return b'"watch"' in hello and b'"screen"' not in hello
