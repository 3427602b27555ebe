"""One open socket, and what it has been shown."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from struct import pack

import msgspec
from aiohttp import WSCloseCode, web

from shapeparty.languages import ENGLISH
from shapeparty.refusal import Refused
from shapeparty.rooms.build_view import Personal, Vantage
from shapeparty.rooms.room import Key, PlayerId
from shapeparty.server import limits
from shapeparty.server.ws.messages import Ack, Refusal, ServerMessage

encode = msgspec.json.Encoder().encode

_KERNEL_BACKLOG_BYTES = 16 * 1024
_WHOLE_TEXT = 0x81
_PONG = 0x8A
PING = b"\x89\x00"


def framed(message: ServerMessage) -> bytes:
    """A message as it goes on the wire (RFC 6455, 5.2). aiohttp would frame it anew for every viewer."""
    text = encode(message)
    if len(text) < 126:
        return pack("!BB", _WHOLE_TEXT, len(text)) + text
    if len(text) < 2**16:
        return pack("!BBH", _WHOLE_TEXT, 126, len(text)) + text
    return pack("!BBQ", _WHOLE_TEXT, 127, len(text)) + text


def pong(payload: bytes) -> bytes:
    return pack("!BB", _PONG, len(payload)) + payload


class Viewer:
    def __init__(self, line: web.WebSocketResponse, transport: asyncio.Transport, address: str) -> None:
        self._line = line
        self._transport = transport
        self.address = address
        self.language = ENGLISH
        self.chosen_table: int | None = None
        self.is_screen = False
        self.is_leaving = False
        self.token: str | None = None
        self.key: Key | None = None
        self.player: PlayerId | None = None
        self.vantage: Vantage | None = None
        """None until the welcome has been sent."""
        self.personal = Personal()
        self.wants_beats = False
        self.listening = asyncio.Event()
        """Clear while it is being answered. Nothing is read from it then, so its silence means nothing."""
        self.listening.set()
        self.seconds_unheard = 0
        self.seconds_untold = 0
        self._held: bytes | None = None
        # aiohttp only waits for a socket that is past this mark, and `write` drops the viewer well before.
        transport.set_write_buffer_limits(high=2 * limits.BACKLOG_BYTES)
        _keep_kernel_backlog_short(transport)

    @property
    def is_behind(self) -> bool:
        return self._transport.is_closing() or self._transport.get_write_buffer_size() > 0

    def send(self, message: ServerMessage) -> None:
        self.write(framed(message))

    def write(self, frames: bytes) -> None:
        """Never waits and never fails, so no viewer can hold up another."""
        if self._held is not None:
            self._held += frames
        elif self._line.closed or self._transport.is_closing():
            return
        elif self._transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
            self.drop()
        else:
            self._transport.write(frames)
            self.seconds_untold = 0

    def drop(self) -> None:
        """Without the goodbye that a dead line would never take."""
        self._transport.abort()

    def acknowledge(self, action_id: str, publish: Callable[[], None]) -> None:
        """Sends an action's effect and its ack in one packet."""
        self._held = b""
        try:
            publish()
        finally:
            held, self._held = self._held, None
        self.write(held + framed(Ack(action_id)))

    def refuse(self, refusal: Refused, action_id: str | None = None) -> None:
        self.send(Refusal(action_id, refusal.code, refusal.worded(self.language)))

    async def dismiss(self, why: Refused | None = None, code: WSCloseCode = WSCloseCode.OK) -> None:
        if why:
            self.refuse(why)
        await self._line.close(code=code, drain=False)


def _keep_kernel_backlog_short(transport: asyncio.Transport) -> None:
    """Otherwise the kernel would queue minutes of stale poses for a slow viewer before we could tell."""
    if option := getattr(socket, "TCP_NOTSENT_LOWAT", None):
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, _KERNEL_BACKLOG_BYTES)
