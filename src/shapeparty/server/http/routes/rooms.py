"""Making a room, asking about one, and its socket."""

import asyncio
from http import HTTPStatus
from typing import cast

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from shapeparty.refusal import Refused
from shapeparty.server import limits
from shapeparty.server.fair_scheduling import TurnTaker
from shapeparty.server.http.host_password import HostPassword
from shapeparty.server.http.proxy_check import why_no_upgrade
from shapeparty.server.http.read_throttle import BurstGate
from shapeparty.server.http.request_body import BrokenBody, read_body
from shapeparty.server.http.responses import PROXY_CHECK, PULSE, SITE, TURNS, VENUE, client_of, json_answer
from shapeparty.server.http.routes.computer import is_the_computers_owner
from shapeparty.server.live.room import LiveRoom
from shapeparty.server.ws.connection import Viewer, pong
from shapeparty.server.ws.heartbeat import Pulse
from shapeparty.server.ws.messages import RoomInfo
from shapeparty.server.ws.session import Visit

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)

HOST_PASSWORD = web.AppKey("host_password", HostPassword)

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    try:
        body = await read_body(request, limits.MESSAGE_BYTES)
        if len(body) > limits.MESSAGE_BYTES:
            raise limits.too_big()
        fields = msgspec.json.decode(body or b"{}", type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, UnicodeError, RecursionError, BrokenBody):
        raise Refused("bad_message", "The body must be a JSON object.") from None
    venue, address = request.app[VENUE], client_of(request)
    if not is_the_computers_owner(request):
        request.app[HOST_PASSWORD].check(_password_in(fields), address, venue.services.time.now())
    return json_answer(await venue.create(address), HTTPStatus.CREATED)


def _password_in(fields: dict[str, msgspec.Raw]) -> str:
    try:
        return msgspec.json.decode(fields["password"], type=str)
    except (KeyError, msgspec.DecodeError, UnicodeError):
        return ""


@routes.get("/api/rooms/{code}")
async def room_info(request: web.Request) -> web.Response:
    site = request.app[SITE]
    code = (await request.app[VENUE].find(request.match_info["code"], client_of(request))).code
    return json_answer(
        RoomInfo(code, site.invitation_url, site.network_urls() if site.is_nearby(request) else [])
    )


@routes.post("/rooms/{code}/ws/why-not")
async def why_no_socket(request: web.Request) -> web.Response:
    """A browser never says why a socket failed. This meets the same checks: a POST carries its Origin."""
    venue, address = request.app[VENUE], client_of(request)
    venue.limits.check_sockets(address)
    await venue.find(request.match_info["code"], address)
    raise why_no_upgrade(request.app[SITE], request.match_info["code"].upper())


@routes.get("/rooms/{code}/ws")
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    venue, address = request.app[VENUE], client_of(request)
    # Messages are too small to gain from compression, which costs each socket 300 kB.
    line = web.WebSocketResponse(
        autoping=False, max_msg_size=limits.FRAME_BYTES, compress=False, decode_text=False, timeout=2
    )
    request.app[PROXY_CHECK].check_handshake(request, line)
    venue.limits.open_socket(address)
    try:
        live = await venue.open(request.match_info["code"], address)
        await line.prepare(request)
        if request.transport:
            # In a task of its own, a message does not wake every handler and middleware above this one.
            viewer = Viewer(line, request.transport, address)
            turns = request.app[TURNS].taker(address, live.room.code)
            cast(BurstGate, request.transport.get_protocol()).become_socket(turns, viewer.listening)
            await asyncio.create_task(_converse(live, line, viewer, request.app[PULSE], turns))
        return line
    finally:
        venue.limits.close_socket(address)


async def _converse(
    live: LiveRoom, line: web.WebSocketResponse, viewer: Viewer, pulse: Pulse, turns: TurnTaker
) -> None:
    async def dismiss_if_silent() -> None:
        if viewer.vantage is None:
            await viewer.dismiss(Refused("no_hello", "Say hello first."), WSCloseCode.POLICY_VIOLATION)

    visit = Visit(live, viewer)
    patience = live.services.time.after(limits.HELLO_SECONDS, dismiss_if_silent)
    pulse.add(viewer)
    try:
        async for message in line:
            viewer.seconds_unheard = 0
            viewer.listening.clear()
            await turns.wait_for_turn()
            within_rate = visit.count_frame()
            if message.type in _DATA:
                await visit.receive(message.data, within_rate)
            elif message.type is WSMsgType.PING:
                viewer.write(pong(message.data))
            elif message.type is WSMsgType.ERROR:
                break
            viewer.listening.set()
            if live.closed:
                await viewer.dismiss(code=WSCloseCode.SERVICE_RESTART)
            elif visit.is_flooding:
                await viewer.dismiss(limits.slow_down(), WSCloseCode.POLICY_VIOLATION)
    finally:
        pulse.remove(viewer)
        patience.cancel()
        await turns.wait_for_turn()
        await visit.end()
