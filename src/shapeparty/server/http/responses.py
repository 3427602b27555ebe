"""JSON responses, refusals and security headers, and the middleware that every request passes through."""

import logging
from http import HTTPStatus

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from shapeparty.refusal import Refused
from shapeparty.server.http.context import NETWORK, SCHEDULER, client_address, language_of
from shapeparty.server.ws.connection import encode
from shapeparty.server.ws.messages import Refusal
from shapeparty.store.store import StoreFailed, Unreadable

log = logging.getLogger(__name__)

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
    "no_words": HTTPStatus.NOT_FOUND,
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


def json_response(value: object, status: int = HTTPStatus.OK) -> web.Response:
    return web.Response(body=encode(value), status=status, content_type="application/json")


def status_of(refusal: Refused) -> HTTPStatus:
    return _STATUS.get(refusal.code, HTTPStatus.BAD_REQUEST)


@web.middleware
async def fair_scheduling(request: web.Request, handler: Handler) -> web.StreamResponse:
    await request.app[SCHEDULER].slot_for(client_address(request)).wait_for_turn()
    return await handler(request)


@web.middleware
async def refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        if request.method not in (hdrs.METH_GET, hdrs.METH_HEAD):
            request.app[NETWORK].check_origin(request)
        return await handler(request)
    except Refused as error:
        refusal = error
    except (StoreFailed, Unreadable) as error:
        log.error("store failed", extra={"why": str(error)})
        # It may have been a write whose outcome is unknown, so this does not say that nothing was done.
        refusal = Refused("store_failed", "The server cannot use its storage right now. Please try again.")
    return json_response(
        Refusal(None, refusal.code, refusal.worded(language_of(request))), status_of(refusal)
    )


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        may_frame = () if request.path.endswith("/computer") else request.app[NETWORK].frame_ancestors
        ancestors = " ".join(may_frame) or "'none'"
        response.headers["Content-Security-Policy"] = f"{_POLICY}; frame-ancestors {ancestors}"
        response.headers.update(_HEADERS)
        response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
