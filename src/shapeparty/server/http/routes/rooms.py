"""Creating a room, asking about one, and opening its WebSocket."""

import asyncio
from http import HTTPStatus
from typing import cast

import msgspec
from aiohttp import web

from shapeparty.refusal import Refused
from shapeparty.rooms import guests
from shapeparty.server.http.context import (
    HEARTBEAT,
    NETWORK,
    PROXY_CHECK,
    REGISTRY,
    SCHEDULER,
    client_address,
    room_of,
)
from shapeparty.server.http.host_password import HostPassword
from shapeparty.server.http.proxy_check import why_no_upgrade
from shapeparty.server.http.read_throttle import ReadThrottle
from shapeparty.server.http.request_body import BrokenBody, read_message
from shapeparty.server.http.responses import json_response
from shapeparty.server.http.routes.computer import has_computer_secret
from shapeparty.server.ws.connection import Connection, new_websocket
from shapeparty.server.ws.messages import RoomInfo
from shapeparty.server.ws.session import Session

HOST_PASSWORD = web.AppKey("host_password", HostPassword)

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    try:
        body = await read_message(request)
        fields = msgspec.json.decode(body or b"{}", type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, UnicodeError, RecursionError, BrokenBody):
        raise Refused("bad_message", "The body must be a JSON object.") from None
    registry, address = request.app[REGISTRY], client_address(request)
    if not has_computer_secret(request):
        request.app[HOST_PASSWORD].check(_password_in(fields), address, registry.services.time.now())
    return json_response(await registry.create(address), HTTPStatus.CREATED)


def _password_in(fields: dict[str, msgspec.Raw]) -> str:
    try:
        return msgspec.json.decode(fields["password"], type=str)
    except (KeyError, msgspec.DecodeError, UnicodeError):
        return ""


@routes.get("/api/rooms/{code}")
async def room_info(request: web.Request) -> web.Response:
    network = request.app[NETWORK]
    room = await room_of(request)
    addresses = network.network_urls() if network.is_nearby(request) else []
    names, audience = room.settings.names, room.settings.audience
    return json_response(
        RoomInfo(room.code, network.invitation_url, addresses, names, audience, guests.is_full(room))
    )


@routes.post("/rooms/{code}/ws/why-not")
async def why_no_socket(request: web.Request) -> web.Response:
    """A browser never says why a WebSocket failed, so a page asks here. A POST has an Origin to check too."""
    registry, address = request.app[REGISTRY], client_address(request)
    registry.limits.check_sockets(address)
    await room_of(request)
    raise why_no_upgrade(request.app[NETWORK], request.match_info["code"].upper())


@routes.get("/rooms/{code}/ws")
async def room_socket(request: web.Request) -> web.StreamResponse:
    registry, address = request.app[REGISTRY], client_address(request)
    websocket = new_websocket()
    request.app[PROXY_CHECK].check_handshake(request, websocket)
    registry.limits.open_socket(address)
    try:
        live = await registry.open(request.match_info["code"], address)
        try:
            await websocket.prepare(request)
        except ConnectionError:  # They have given up waiting, as many do in a rush.
            return web.Response(status=HTTPStatus.REQUEST_TIMEOUT)
        if request.transport:
            connection = Connection(websocket, request.transport, address)
            slot = request.app[SCHEDULER].slot_for(address, live.room.code)
            cast(ReadThrottle, request.transport.get_protocol()).upgrade_to_websocket(
                slot, connection.ready_to_read
            )
            # In a task of its own, a message does not wake every handler and middleware above this one.
            session = Session(live, connection, slot, registry.limits)
            await asyncio.create_task(session.run(websocket, request.app[HEARTBEAT]))
        return websocket
    finally:
        registry.limits.close_socket(address)
        if error := websocket.exception():  # Its tracebacks refer to the socket: see `garbage`.
            error.__traceback__ = error.__context__ = error.__cause__ = None
