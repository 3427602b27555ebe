"""Reads the body of a request, and never more of it than its route allows."""

import zlib
from asyncio import IncompleteReadError

from aiohttp import hdrs, web

from shapeparty.server import limits

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS


class BrokenBody(Exception):
    pass


async def read_body(request: web.Request, limit: int) -> bytes:
    """A longer body is cut one byte past the limit, which is enough to refuse it."""
    try:
        body = await request.content.readexactly(limit + 1)
    except IncompleteReadError as whole:
        body = whole.partial
    except (ConnectionError, web.RequestPayloadError):
        raise BrokenBody from None
    is_packed = request.headers.get(hdrs.CONTENT_ENCODING, "").lower() in ("gzip", "deflate")
    return _inflated(body, limit) if is_packed and 0 < len(body) <= limit else body


async def read_message(request: web.Request) -> bytes:
    """A body that may be no longer than a message on a socket."""
    body = await read_body(request, limits.MESSAGE_BYTES)
    if len(body) > limits.MESSAGE_BYTES:
        raise limits.too_big()
    return body


def _inflated(packed: bytes, limit: int) -> bytes:
    inflater = zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        body = inflater.decompress(packed, limit + 1)
    except zlib.error:
        raise BrokenBody from None
    if len(body) <= limit and (not inflater.eof or inflater.unused_data):
        raise BrokenBody
    return body
