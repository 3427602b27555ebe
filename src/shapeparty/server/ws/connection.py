"""One open WebSocket: how to send to it, who is behind it, and which view it has."""

import asyncio
import socket
import sys
from contextlib import suppress
from itertools import count
from typing import Literal

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from shapeparty.languages import ENGLISH, closest_language
from shapeparty.refusal import Refused
from shapeparty.rooms.build_view import Personal, Vantage, table_shown_to
from shapeparty.rooms.room import Key, PlayerId, Room
from shapeparty.server import limits
from shapeparty.server.ws.messages import Hello, Prefer, Refusal, ServerMessage

WebSocket = web.WebSocketResponse[Literal[False]]
"""It gives text frames as bytes, which is what the JSON decoder takes."""

encode = msgspec.json.Encoder().encode

_KERNEL_BACKLOG_BYTES = 16 * 1024
_numbers = count()


def new_websocket() -> WebSocket:
    return web.WebSocketResponse(
        autoping=False,  # The session answers pings, so that they count against its rate limit.
        compress=False,  # Messages are too small to gain from it, and it costs each connection 300 kB.
        decode_text=False,
        max_msg_size=limits.FRAME_BYTES,
        timeout=2,
        writer_limit=sys.maxsize,  # aiohttp then never waits for a slow reader. `Connection` drops it.
    )


class Connection:
    """Other classes read its attributes, and change them only through its methods.

    Sending never suspends the caller and never raises, so no connection can hold up another.
    """

    def __init__(self, websocket: WebSocket, transport: asyncio.Transport, address: str) -> None:
        self._websocket = websocket
        self._transport = transport
        self.address = address
        self.number = next(_numbers)
        """Stands for a watcher who has named no browser."""
        # What the client has said, through its session.
        self.language = ENGLISH
        self.chosen_table_index: int | None = None
        self.has_new_preferences = False
        """Since it was last sent a view."""
        self.wants_beats = False
        self._wants_compact = False
        self.browser: Key | None = None
        self.token: str | None = None
        self.key: Key | None = None
        """None for a watcher."""
        # Which guest that key belongs to, according to the live room.
        self.player: PlayerId | None = None
        self.is_leaving = False
        self._most_unsent_bytes = limits.BACKLOG_BYTES
        # What the broadcast last sent.
        self.vantage: Vantage | None = None
        """None until the welcome has been sent."""
        self.personal = Personal()
        self.owed_ack: str | None = None
        """The id of an action that is done and stored, until the client is told."""
        # For the heartbeat and the read throttle.
        self.ready_to_read = asyncio.Event()
        """Clear while one of its messages is being handled. Nothing is read from it meanwhile."""
        self.ready_to_read.set()
        self.seconds_since_received = 0
        self.seconds_since_sent = 0
        _keep_kernel_backlog_short(transport)

    def apply_hello(self, hello: Hello, browser: Key | None) -> None:
        self.browser, self._wants_compact = browser, hello.compact
        self.language, self.wants_beats = closest_language(hello.language), hello.beats

    def apply_preferences(self, prefer: Prefer) -> None:
        self.language = closest_language(prefer.language or self.language)
        self.chosen_table_index, self.has_new_preferences = prefer.table, True

    def forget_chosen_table(self) -> None:
        self.chosen_table_index = None

    def sign_in(self, token: str, key: Key) -> None:
        self.token, self.key = token, key

    def join_audience(self) -> None:
        self._most_unsent_bytes = limits.WATCHER_BACKLOG_BYTES

    def assign_player(self, player: PlayerId) -> None:
        """The next broadcast then starts again, with a welcome and the whole view."""
        self.player, self.vantage = player, None

    def mark_leaving(self) -> None:
        self.is_leaving = True

    def vantage_in(self, room: Room) -> Vantage:
        table = table_shown_to(room, self.player, self.chosen_table_index)
        return Vantage(table, self.language, self._wants_compact)

    def record_view(self, vantage: Vantage, personal: Personal) -> None:
        self.vantage, self.personal, self.has_new_preferences = vantage, personal, False

    def owe_ack(self, action_id: str) -> None:
        self.owed_ack = action_id

    def take_owed_ack(self) -> str | None:
        owed, self.owed_ack = self.owed_ack, None
        return owed

    def begin_message(self) -> None:
        self.seconds_since_received = 0
        self.ready_to_read.clear()

    def end_message(self) -> None:
        self.ready_to_read.set()

    def count_second(self) -> None:
        """Time in which the server does not read from the client does not count as the client's silence."""
        self.seconds_since_received += self.ready_to_read.is_set()
        self.seconds_since_sent += 1

    @property
    def is_waiting(self) -> bool:
        """For the host to approve its guest's name, as far as it has been told."""
        return self.personal.you is not None and self.personal.you.role == "waiting"

    @property
    def is_behind(self) -> bool:
        """Whether the client has yet to take what was sent before."""
        return self._transport.is_closing() or self._transport.get_write_buffer_size() > 0

    async def send(self, message: ServerMessage) -> None:
        await self.send_frame(encode(message))

    async def send_frame(self, payload: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """For a message that is encoded once for many connections, and for WebSocket's pings and pongs."""
        if self._websocket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._most_unsent_bytes:
            self.drop()
            return
        self.seconds_since_sent = 0
        await self._websocket.send_frame(payload, kind)

    async def refuse(self, refusal: Refused, action_id: str | None = None) -> None:
        await self.send(Refusal(action_id, refusal.code, refusal.worded(self.language)))

    async def close(self, why: Refused | None = None, code: WSCloseCode = WSCloseCode.OK) -> None:
        if why:
            await self.refuse(why)
        await self._websocket.close(code=code, drain=False)

    def drop(self) -> None:
        """Closes without the closing handshake, which a client that has vanished would never finish."""
        self._transport.abort()


def _keep_kernel_backlog_short(transport: asyncio.Transport) -> None:
    """Otherwise the kernel would queue minutes of stale poses for a slow client before we could tell."""
    if option := getattr(socket, "TCP_NOTSENT_LOWAT", None):
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, _KERNEL_BACKLOG_BYTES)
