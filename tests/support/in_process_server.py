"""The whole server in the test's own process, on loopback, with a clock that the test holds."""

import asyncio
import json
import uuid
from itertools import count
from random import Random

import aiohttp

from shapeparty.games.registry import GAMES
from shapeparty.rooms.room import key_of
from shapeparty.server.app import make_app
from shapeparty.server.computer import Computer
from shapeparty.server.http.context import REGISTRY
from shapeparty.server.http.network import NetworkConfig
from shapeparty.server.http.routes.computer import SHARING
from shapeparty.server.running import listen, serving
from shapeparty.server.ws.connection import encode
from shapeparty.server.ws.heartbeat import Heartbeat
from shapeparty.store.postgres import PostgresStore
from shapeparty.store.sqlite import SqliteStore
from tests.support.bot_pool import InlineBotPool
from tests.support.fake_time import FakeTime
from tests.support.views import apply, spelled_out

NAMES = ("Ana", "Ben", "Cleo", *(f"Guest {number}" for number in range(4, 100)))

COMPUTER_SECRET = "the secret of whoever started it"

_action_ids = count()


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0)


class Client:
    def __init__(self, socket):
        self.socket = socket
        self.messages = []
        self._unread = []
        self.view = self.id = self.token = None

    async def send(self, **message):
        await self.socket.send_json(message)

    async def receive(self):
        """The next message, or None once the server has closed the socket."""
        if not self._unread:
            frame = await self.socket.receive(timeout=30)
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return None
            self._unread = spelled_out(self.view, json.loads(frame.data))
        message = self._unread.pop(0)
        self.messages.append(message)
        self.view = apply(self.view, message)
        if message["type"] == "welcome":
            self.id, self.token = message["player"], message["token"]
        return message

    async def next(self, *types):
        while (message := await self.receive())["type"] not in types:
            pass
        return message

    async def hello(self, **hello):
        """The first state, or the refusal."""
        await self.send(type="hello", **hello)
        return await self.next("state", "refused")

    async def catch_up(self):
        """The view, after everything that the server has sent so far."""
        await self.send(type="ping")
        await self.next("pong")
        return self.view

    async def answer_to(self, type, action_id=None, by=None, **fields):
        """`by` is the id of a companion."""
        action_id = action_id or f"a{next(_action_ids)}"
        await self.send(type="act", id=action_id, action={"type": type, **fields}, player=by)
        while (answer := await self.next("ack", "refused"))["id"] != action_id:
            pass
        return answer

    async def act(self, type, action_id=None, **fields):
        answer = await self.answer_to(type, action_id, **fields)
        assert answer["type"] == "ack", answer

    async def refusal_of(self, type, **fields):
        return (await self.answer_to(type, **fields)).get("code")

    async def play(self, type, **fields):
        await self.act(type, step=(await self.catch_up())["game"]["step"], **fields)

    def received(self, type):
        return [message for message in self.messages if message["type"] == type]


class RoomHandle:
    """A test's hold on one room, and on the clients that have connected to it."""

    def __init__(self, server, code, token):
        self.server, self.code, self.owner_token = server, code, token
        self.guests = []
        self._clients = []  # A socket that nobody holds is closed.

    @property
    def live(self):
        return self.server.registry.rooms[self.code]

    @property
    def state(self):
        return self.live.room.match.tables[0].state

    async def connect(self, **options):
        self._clients.append(Client(await self.server.http.ws_connect(f"/rooms/{self.code}/ws", **options)))
        return self._clients[-1]

    async def enter(self, **hello):
        client = await self.connect()
        answer = await client.hello(**hello)
        assert answer["type"] == "state", answer
        return client

    async def refusal_of(self, **hello):
        return (await (await self.connect()).hello(**hello)).get("code")

    async def invite(self, number):
        """Adds guests. The first of them becomes the temporary host."""
        for name in NAMES[len(self.guests) :][:number]:
            self.guests.append(await self.enter(name=name))
        return self.guests

    async def disconnect(self, client):
        """Returns once the server has noticed."""
        live = self.live

        def sockets():
            return len(live.connections) + len(live.audience.watchers)

        before = sockets()
        await client.socket.close()
        await until(lambda: sockets() != before and not live._lock.locked())

    async def play_on(self, moves=10_000, seed=0):
        """Scripted moves through the guests' sockets, until every table has finished."""
        random = Random(seed)
        clients = {guest.id: guest for guest in self.guests}
        for _ in range(moves):
            match = self.live.room.match
            waited_for = [
                (table, seat) for table in match.tables for seat in match.rules.waiting_for(table.state)
            ]
            if not waited_for:
                return
            table, seat = random.choice(waited_for)
            move = GAMES[match.game].scripted_move(table.state, seat, random, 0.5)
            player = self.live.room.guest(table.occupants[seat].player)
            await clients[player.device].act(by=player.shares and player.id, **json.loads(encode(move)))
            await self.server.time.advance(0.05)


class InProcessServer:
    def __init__(self, folder, database=None, settings=None, **network):
        self.folder, self.database, self.settings = folder, database, settings or {}
        self.network = NetworkConfig(**{"host": "127.0.0.1", "port": 0, **network})
        self.time = FakeTime()
        self.heartbeat_time = FakeTime()
        """A clock of its own: a client in the test's process answers pings only while it is being read."""
        self.bot_pool = InlineBotPool()

    async def open_store(self):
        if self.database:
            return await PostgresStore.connect(self.database, uuid.uuid4().hex)
        return SqliteStore(self.folder)

    async def __aenter__(self):
        self.store = await self.open_store()
        self.computer = Computer(key=key_of(COMPUTER_SECRET), folder=self.folder)
        parts = {"bot_pool": self.bot_pool, "heartbeat": Heartbeat(self.heartbeat_time), **self.settings}
        app = make_app(self.network, self.store, self.time, self.computer, **parts)
        self.registry, self.sharing = app[REGISTRY], app[SHARING]
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self._serving = serving(app, listener, None)
        await self._serving.__aenter__()
        self.http = aiohttp.ClientSession(
            f"http://127.0.0.1:{self.port}", connector=aiohttp.TCPConnector(limit=0)
        )
        return self

    async def __aexit__(self, *_):
        # As in a crash, the rooms store nothing more.
        self.registry.close()
        await self.http.close()
        await self._serving.__aexit__(None, None, None)
        await self.store.close()

    async def restart(self, downtime=0):
        await self.__aexit__()
        await self.time.advance(downtime)
        await self.__aenter__()

    async def as_computer(self, method, path=""):
        """The answer to a request of this computer's page."""
        headers = {"Authorization": f"Bearer {COMPUTER_SECRET}"}
        return await (await self.http.request(method, f"/api/computer{path}", headers=headers)).json()

    async def room(self, guests=0):
        response = await self.http.post("/api/rooms", json={})
        assert response.status == 201
        room = RoomHandle(self, **await response.json())
        await room.invite(guests)
        return room

    async def owned_room(self, guests=3, **hello):
        """The room, and its owner, who came first."""
        room = await self.room()
        owner = await room.enter(token=room.owner_token, **hello)
        await room.invite(guests)
        return room, owner

    async def game(self, game="figurata", guests=3, **options):
        room = await self.room(guests)
        await room.guests[0].act("start", game=game, options=options)
        return room
