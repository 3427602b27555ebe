"""This computer's page: for whoever started the server. The tunnel has none of these routes."""

import asyncio
import hmac
import os
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from shapeparty.refusal import Refused
from shapeparty.rooms import administration
from shapeparty.rooms.room import key_of
from shapeparty.server import tokens
from shapeparty.server.computer import Computer
from shapeparty.server.http.context import (
    JOB_QUEUE,
    NETWORK,
    REGISTRY,
    bearer_key,
    client_address,
    language_of,
)
from shapeparty.server.http.responses import json_response
from shapeparty.server.http.room_list import ListedAlbum, ListedRoom, listed_albums, listed_rooms
from shapeparty.server.live.room import LiveRoom
from shapeparty.server.live.transition import Transition
from shapeparty.server.tunnel.sharing import Sharing, Stage
from shapeparty.server.ws.messages import NewRoom
from shapeparty.store.store import StoreFailed
from shapeparty.value import Value

COMPUTER = web.AppKey("computer", Computer)
SHARING = web.AppKey("sharing", Sharing)

_DEFAULT_PAGE_SIZE = 20
_CHUNK_BYTES = 256 * 1024

routes = web.RouteTableDef()


class Overview(Value, frozen=True, kw_only=True):
    version: str
    addresses: list[str]
    """Where other devices reach the server, the likeliest first. The tunnel's is not among them."""
    folder: str | None
    """None if the data is in PostgreSQL."""
    rooms: list[ListedRoom]
    more_rooms: bool
    albums: list[ListedAlbum]
    more_albums: bool


class SharingView(Value, frozen=True, kw_only=True):
    stage: Stage
    url: str | None
    changed: bool
    progress: float
    failure: str | None
    installed: bool


def has_computer_secret(request: web.Request) -> bool:
    return COMPUTER in request.app and hmac.compare_digest(bearer_key(request), request.app[COMPUTER].key)


def _guarded(method: str, path: str) -> Callable[[Handler], Handler]:
    def add_route(handler: Handler) -> Handler:
        @routes.route(method, f"/api/computer{path}")
        @wraps(handler)
        async def guarded(request: web.Request) -> web.StreamResponse:
            if not has_computer_secret(request):
                raise Refused("not_this_computer", "This page is for whoever started Shapeparty.")
            return await handler(request)

        return handler

    return add_route


@_guarded("GET", "")
async def overview(request: web.Request) -> web.Response:
    from importlib.metadata import version  # Slow to import.

    registry, network = request.app[REGISTRY], request.app[NETWORK]
    most_rooms, most_albums = _page_size(request, "rooms"), _page_size(request, "albums")
    rooms, albums = (
        await listed_rooms(registry, most_rooms + 1),
        await listed_albums(registry, most_albums + 1),
    )
    return json_response(
        Overview(
            version=version("shapeparty"),
            addresses=[*filter(None, [network.public_url]), *network.network_urls()],
            folder=None if registry.services.store.is_shared else str(request.app[COMPUTER].folder),
            rooms=rooms[:most_rooms],
            more_rooms=len(rooms) > most_rooms,
            albums=albums[:most_albums],
            more_albums=len(albums) > most_albums,
        )
    )


@_guarded("POST", "/rooms/{code}/close")
async def close_room(request: web.Request) -> web.Response:
    (await _change_room(request, administration.close)).disconnect_watchers()
    return json_response({})


@_guarded("POST", "/rooms/{code}/unlock")
async def unlock_room(request: web.Request) -> web.Response:
    await _change_room(request, lambda room, _: administration.unlock(room))
    return json_response({})


@_guarded("POST", "/rooms/{code}/take-back")
async def take_room_back(request: web.Request) -> web.Response:
    token = tokens.new_token()
    live = await _change_room(request, lambda room, _: administration.take_back(room, key_of(token)))
    return json_response(NewRoom(live.room.code, token))


@_guarded("DELETE", "/rooms/{code:[A-Z]+}")
async def delete_room(request: web.Request) -> web.Response:
    await request.app[REGISTRY].delete_room(request.match_info["code"])
    return json_response({})


@_guarded("DELETE", r"/albums/{album_id:[A-Za-z0-9_-]+}")
async def delete_album(request: web.Request) -> web.Response:
    await request.app[REGISTRY].delete_album(request.match_info["album_id"])
    return json_response({})


@_guarded("GET", "/sharing")
async def show_sharing(request: web.Request) -> web.Response:
    sharing = request.app[SHARING]
    status = sharing.status
    return json_response(
        SharingView(
            stage=status.stage,
            url=status.url,
            changed=status.changed,
            progress=status.progress,
            failure=status.failure.worded(language_of(request)) if status.failure else None,
            installed=sharing.program() is not None,
        )
    )


@_guarded("POST", "/sharing")
async def start_sharing(request: web.Request) -> web.StreamResponse:
    await request.app[SHARING].start(may_fetch="fetch" in request.query)
    return await show_sharing(request)


@_guarded("DELETE", "/sharing")
async def stop_sharing(request: web.Request) -> web.StreamResponse:
    await request.app[SHARING].stop()
    return await show_sharing(request)


@_guarded("GET", "/backup")
async def download_backup(request: web.Request) -> web.StreamResponse:
    from shapeparty.child_process import ChildJob  # Imported late, to keep start-up fast.
    from shapeparty.store.backup import write_backup

    services = request.app[REGISTRY].services
    if services.store.is_shared:
        raise Refused("no_backup", "The data is in PostgreSQL, which has its own tools for backups.")
    day = datetime.fromtimestamp(services.time.timestamp()).date()
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        backup = Path(scratch, f"shapeparty-{day}.backup")
        job = ChildJob(write_backup, request.app[COMPUTER].folder, backup)
        try:
            await request.app[JOB_QUEUE].run(job, "backup", client_address(request))
        except StoreFailed as failure:
            raise Refused("store_failed", "The backup cannot be made: {why}", why=str(failure)) from None
        return await _stream_file(request, backup)


@_guarded("POST", "/quit")
async def quit_server(request: web.Request) -> web.Response:
    request.app[COMPUTER].quit.set()  # Requests under way, such as this one, may still finish.
    return json_response({})


def _page_size(request: web.Request, name: str) -> int:
    typed = request.query.get(name, "")
    return int(typed) if re.fullmatch("[0-9]{1,6}", typed) else _DEFAULT_PAGE_SIZE


async def _change_room(request: web.Request, transition: Transition) -> LiveRoom:
    live = await request.app[REGISTRY].open(request.match_info["code"], client_address(request))
    await live.change(transition)
    return live


async def _stream_file(request: web.Request, file: Path) -> web.StreamResponse:
    """A FileResponse would read it only after the handler has returned, and deleted it."""
    response = web.StreamResponse(headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="{file.name}"'})
    with file.open("rb") as content, suppress(ConnectionError):
        response.content_length = os.fstat(content.fileno()).st_size
        await response.prepare(request)
        while chunk := await asyncio.to_thread(content.read, _CHUNK_BYTES):
            await response.write(chunk)
    return response
