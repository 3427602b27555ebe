"""The real command, with two more routes: a test can mark a room's state, and put it back later."""

import sys
from contextlib import closing
from http.client import HTTPConnection

from aiohttp import web

from shapeparty.cli import launch, main
from shapeparty.rooms.stopwatch import Stopwatch
from shapeparty.server.app import make_app
from shapeparty.server.http.context import REGISTRY

COMMAND = (sys.executable, __file__)

_marks = {}


def ask(server, verb, code):
    """`verb` is "mark" or "rewind". True if a rewind has brought back somebody whose sockets were closed."""
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as http:
        http.request("POST", f"/test/{verb}/{code}")
        response = http.getresponse()
        assert response.status == 200
        return response.read() == b"true"


async def _mark(request):
    if live := request.app[REGISTRY].rooms.get(request.match_info["code"]):
        _marks[live.room.code] = live.room, live.now(), dict(live.poses._newest)
    return web.json_response(False)


async def _rewind(request):
    code = request.match_info["code"]
    if code not in _marks:
        return web.json_response(False)
    live, (room, now, poses) = request.app[REGISTRY].rooms[code], _marks[code]
    lost = {guest.key for guest in room.guests if guest.connected} - {None}
    lost -= {connection.key for connection in live.connections}

    def rewind(*_):
        live._stopwatch, live.poses._newest = Stopwatch(now), dict(poses)
        return room

    await live.change(rewind)
    return web.json_response(bool(lost))


def _make_app(*arguments, **options):
    app = make_app(*arguments, **options)
    app.add_routes([web.post("/test/mark/{code}", _mark), web.post("/test/rewind/{code}", _rewind)])
    return app


if __name__ == "__main__":
    launch.make_app = _make_app
    main()
