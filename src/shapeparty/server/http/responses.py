"""What every HTTP route shares: its context, JSON answers, refusals and security headers."""

import logging
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from shapeparty.languages import Language, closest_language
from shapeparty.refusal import Refused
from shapeparty.rooms.room import Key
from shapeparty.server import limits, tokens
from shapeparty.server.fair_scheduling import Turns
from shapeparty.server.http.job_queue import SlowWork
from shapeparty.server.http.network import Site
from shapeparty.server.http.proxy_check import ProxyCheck
from shapeparty.server.live.registry import Venue
from shapeparty.server.ws.connection import encode
from shapeparty.server.ws.heartbeat import Pulse
from shapeparty.server.ws.messages import Refusal
from shapeparty.store.store import StoreFailed, Unreadable

log = logging.getLogger(__name__)

SITE = web.AppKey("site", Site)
VENUE = web.AppKey("venue", Venue)
PROXY_CHECK = web.AppKey("proxy_check", ProxyCheck)
PULSE = web.AppKey("pulse", Pulse)
SLOW_WORK = web.AppKey("slow_work", SlowWork)
TURNS = web.AppKey("turns", Turns)

_STATUS = {
    "bad_token": HTTPStatus.FORBIDDEN,
    "not_host": HTTPStatus.FORBIDDEN,
    "not_owner": HTTPStatus.FORBIDDEN,
    "not_this_computer": HTTPStatus.FORBIDDEN,
    "wrong_password": HTTPStatus.FORBIDDEN,
    "wrong_origin": HTTPStatus.FORBIDDEN,
    "no_such_album": HTTPStatus.NOT_FOUND,
    "no_such_room": HTTPStatus.NOT_FOUND,
    "no_such_set": HTTPStatus.NOT_FOUND,
    "too_big": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "slow_down": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_rooms": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_sockets": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_wrong_codes": HTTPStatus.TOO_MANY_REQUESTS,
    "too_many_wrong_passwords": HTTPStatus.TOO_MANY_REQUESTS,
    "album_unreadable": HTTPStatus.GONE,
    "room_unreadable": HTTPStatus.GONE,
    "words_unreadable": HTTPStatus.GONE,
    "room_moved": HTTPStatus.SERVICE_UNAVAILABLE,
    "server_busy": HTTPStatus.SERVICE_UNAVAILABLE,
    "server_full": HTTPStatus.SERVICE_UNAVAILABLE,
    "store_failed": HTTPStatus.SERVICE_UNAVAILABLE,
}

# The body tracker is WebAssembly, the album draws its pictures from blobs, and on plain http
# a tiny video keeps the screen awake.
_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; "
    "media-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'"
)
_HEADERS = {
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def json_answer(value: object, status: int = HTTPStatus.OK) -> web.Response:
    return web.Response(body=encode(value), status=status, content_type="application/json")


def status_of(refusal: Refused) -> HTTPStatus:
    return _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST)


def client_of(request: web.Request) -> str:
    return request.app[SITE].client_of(request)


def count_as_heavy(request: web.Request) -> None:
    venue = request.app[VENUE]
    if not venue.limits.heavy_requests.take(client_of(request), venue.services.time.now()):
        raise limits.slow_down()


def language_of(request: web.Request) -> Language:
    return closest_language(request.headers.get(hdrs.ACCEPT_LANGUAGE, "").partition(",")[0])


def bearer_of(request: web.Request) -> Key:
    """The key of the token in the Authorization header."""
    return tokens.key_of(request.headers.get(hdrs.AUTHORIZATION, "").removeprefix("Bearer "))


@web.middleware
async def taking_turns(request: web.Request, handler: Handler) -> web.StreamResponse:
    await request.app[TURNS].taker(client_of(request)).wait_for_turn()
    return await handler(request)


@web.middleware
async def refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD):
            request.app[SITE].check_origin(request)
        return await handler(request)
    except Refused as error:
        refusal = error
    except (StoreFailed, Unreadable) as error:
        log.error("store failed", extra={"why": str(error)})
        # It may have been a write whose outcome is unknown, so this does not say that nothing was done.
        refusal = Refused("store_failed", "The server cannot use its storage right now. Please try again.")
    return json_answer(Refusal(None, refusal.code, refusal.worded(language_of(request))), status_of(refusal))


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        may_frame = () if request.path.endswith("/computer") else request.app[SITE].frame_ancestors
        ancestors = " ".join(may_frame) or "'none'"
        response.headers["Content-Security-Policy"] = f"{_POLICY}; frame-ancestors {ancestors}"
        response.headers.update(_HEADERS)
        response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
