"""The host's own words. They go by HTTP, since a list is large and no player may see it."""

from functools import partial
from http import HTTPStatus

from aiohttp import web

from shapeparty.rooms import own_words
from shapeparty.sdk.words import own_word
from shapeparty.server.http.context import (
    JOB_QUEUE,
    REGISTRY,
    bearer_key,
    client_address,
    language_of,
    limit_heavy_request,
)
from shapeparty.server.http.request_body import BrokenBody, read_body
from shapeparty.server.http.responses import json_response
from shapeparty.server.live.stored_words import stored_words
from shapeparty.server.ws.messages import Refusal
from shapeparty.value import Value
from shapeparty.word_lists import (
    MAX_BYTES,
    WordFileError,
    check_size,
    is_short_text,
    read_exact_words,
    read_words,
)

routes = web.RouteTableDef()


class WordList(Value, frozen=True):
    words: tuple[str, ...]


@routes.get("/rooms/{code}/words")
async def show_words(request: web.Request) -> web.Response:
    registry = request.app[REGISTRY]
    room = await registry.find(request.match_info["code"], client_address(request))
    own_words.check_may_see(room, bearer_key(request))
    limit_heavy_request(request)
    entries = await stored_words(registry.services.store, room)
    return json_response(WordList(tuple(own_word(entry).text for entry in entries)))


@routes.put("/rooms/{code}/words")
async def upload_words(request: web.Request) -> web.Response:
    registry, address, key = request.app[REGISTRY], client_address(request), bearer_key(request)
    own_words.check_may_give(await registry.find(request.match_info["code"], address), key)
    limit_heavy_request(request)
    try:
        words = await _words_in(request)
    except WordFileError as error:
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if error.code == "too_large" else HTTPStatus.BAD_REQUEST
        return json_response(Refusal(None, error.code, error.worded(language_of(request))), status)

    # During a slow upload the room may have left memory, or changed its host.
    live = await registry.open(request.match_info["code"], address)
    await live.change(lambda room, _: own_words.give(room, key, len(words)), words=words)
    return json_response(WordList(words))


async def _words_in(request: web.Request) -> tuple[str, ...]:
    try:
        data = await read_body(request, MAX_BYTES)
    except BrokenBody:
        raise WordFileError("cut_short", "The list did not arrive whole. Please try again.") from None
    check_size(data)
    if request.content_type == "application/json":
        read = partial(read_exact_words, data)
    else:
        read = partial(read_words, data, request.query.get("name", ""))
    if is_short_text(data):
        return read()
    from shapeparty.word_lists.bounded import BoundedReading  # Few servers need it.

    return await request.app[JOB_QUEUE].run(BoundedReading(read), "words", client_address(request))
