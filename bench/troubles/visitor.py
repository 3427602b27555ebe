"""The troublemaker's side of the protocol."""

import asyncio
import json
from uuid import uuid4

import aiohttp
from websockets.client import ClientProtocol
from websockets.uri import parse_uri


class Line:
    """A socket that writes many messages in one go, and reads as cheaply as it can: it shares the cores."""

    @classmethod
    async def open(cls, port: int, code: str, address: str) -> "Line":
        line = cls()
        line._reader, line._writer = await asyncio.open_connection("127.0.0.1", port, local_addr=(address, 0))
        line._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/rooms/{code}/ws"))
        line._protocol.send_request(line._protocol.connect())
        line._writer.writelines(line._protocol.data_to_send())
        line._protocol.receive_data(await line._reader.readuntil(b"\r\n\r\n"))
        line._answered = asyncio.Event()
        line._listening = asyncio.create_task(line._listen())
        return line

    async def say(self, *messages: dict, times: int = 1) -> None:
        """Returns when the server has dealt with them all, or has hung up."""
        await self.write(b"".join(map(self._framed, messages)) * times)

    async def act(self, type: str, **fields: object) -> None:
        await self.say({"type": "act", "id": uuid4().hex, "action": {"type": type, **fields}})

    async def ping(self, times: int) -> None:
        self._protocol.send_ping(b"")
        await self.write(b"".join(self._protocol.data_to_send()) * times)

    async def write(self, frames: bytes) -> None:
        if not self._listening.done():
            self._answered.clear()
            self._writer.write(frames + self._framed({"type": "ping"}))
            await self._answered.wait()

    def close(self) -> None:
        self._writer.transport.abort()

    def _framed(self, message: dict) -> bytes:
        self._protocol.send_text(json.dumps(message, ensure_ascii=False).encode())
        return b"".join(self._protocol.data_to_send())

    async def _listen(self) -> None:
        tail = b""
        try:
            while chunk := await self._reader.read(2**16):
                if b'{"type":"pong"}' in tail + chunk:
                    self._answered.set()
                elif chunk.endswith(b"\x89\x00"):
                    self._protocol.send_pong(b"")
                    self._writer.writelines(self._protocol.data_to_send())
                tail = chunk[-14:]
        except ConnectionError:
            pass
        self._answered.set()


class Room:
    def __init__(self, http: aiohttp.ClientSession, port: int, code: str, token: str) -> None:
        self._http, self._port, self.code, self.token = http, port, code, token
        self.lines: list[Line] = []

    async def dial(self, address: str = "127.0.0.1") -> Line:
        self.lines.append(line := await Line.open(self._port, self.code, address))
        return line

    async def enter(self, **hello: object) -> Line:
        line = await self.dial()
        await line.say({"type": "hello", **hello})
        return line

    async def fill(self) -> Line:
        """Lets 60 guests in, and returns the owner."""
        owner = await self.enter(token=self.token)
        for number in range(60):
            await self.enter(name=f"Guest {number}")
        return owner

    async def give_words(self, data: bytes) -> dict:
        headers = {"Authorization": f"Bearer {self.token}"}
        return await (await self._http.put(f"/rooms/{self.code}/words", data=data, headers=headers)).json()


class Visitor:
    def __init__(self, http: aiohttp.ClientSession, port: int) -> None:
        self.http, self.port = http, port
        self.rooms: list[Room] = []

    async def new_room(self) -> Room:
        made = await (await self.http.post("/api/rooms")).json()
        self.rooms.append(Room(self.http, self.port, **made))
        return self.rooms[-1]

    async def post(self, path: str, headers: str, body: bytes) -> None:
        """From another address. Returns when the server has taken all of it, and has hung up."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, local_addr=("127.0.0.2", 0))
        head = f"POST {path} HTTP/1.1\r\nHost: party\r\nConnection: close\r\n{headers}\r\n\r\n"
        writer.write(head.encode() + body)
        assert (await reader.read()).startswith(b"HTTP/1.1 4")
        writer.close()

    def leave(self) -> None:
        for room in self.rooms:
            for line in room.lines:
                line.close()
