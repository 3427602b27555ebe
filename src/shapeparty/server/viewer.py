"""One open socket, and what it has been shown."""

import asyncio
import socket
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from shapeparty.games.refusal import Refused
from shapeparty.languages import ENGLISH
from shapeparty.rooms.room import Key, PlayerId
from shapeparty.rooms.viewing import Personal, Vantage
from shapeparty.server import limits
from shapeparty.server.messages import Refusal, ServerMessage

encode = msgspec.json.Encoder().encode

_KERNEL_BACKLOG_BYTES = 16 * 1024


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
        # aiohttp only waits for a socket that is past this mark, and `send` drops the viewer well before.
        transport.set_write_buffer_limits(high=2 * limits.BACKLOG_BYTES)
        _keep_kernel_backlog_short(transport)

    @property
    def is_behind(self) -> bool:
        return self._transport.is_closing() or self._transport.get_write_buffer_size() > 0

    async def send(self, message: ServerMessage) -> None:
        await self.send_encoded(encode(message))

    async def send_encoded(self, text: bytes) -> None:
        """Never waits and never fails, so no viewer can hold up another."""
        if self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.BACKLOG_BYTES:
            self._transport.abort()
            return
        try:
            await self._line.send_frame(text, WSMsgType.TEXT)
        except ConnectionError:
            self._transport.close()

    async def refuse(self, refusal: Refused, action_id: str | None = None) -> None:
        await self.send(Refusal(action_id, refusal.code, refusal.worded(self.language)))

    async def dismiss(self, why: Refused | None = None, code: WSCloseCode = WSCloseCode.OK) -> None:
        if why:
            await self.refuse(why)
        await self._line.close(code=code, drain=False)


def _keep_kernel_backlog_short(transport: asyncio.Transport) -> None:
    """Otherwise the kernel would queue minutes of stale poses for a slow viewer before we could tell."""
    if option := getattr(socket, "TCP_NOTSENT_LOWAT", None):
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, option, _KERNEL_BACKLOG_BYTES)
