"""The host's own words. They travel beside the socket, since a list is large and no player may see it."""

from functools import partial
from http import HTTPStatus

from aiohttp import web

from shapeparty.rooms import own_words
from shapeparty.server.http.request_body import BrokenBody, read_body
from shapeparty.server.http.responses import (
    SLOW_WORK,
    VENUE,
    bearer_of,
    client_of,
    count_as_heavy,
    json_answer,
    language_of,
)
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
    venue = request.app[VENUE]
    room = await venue.find(request.match_info["code"], client_of(request))
    own_words.check_may_see(room, bearer_of(request))
    count_as_heavy(request)
    return json_answer(WordList(await stored_words(venue.services.store, room)))


@routes.put("/rooms/{code}/words")
async def give_words(request: web.Request) -> web.Response:
    venue, address, key = request.app[VENUE], client_of(request), bearer_of(request)
    own_words.giver(await venue.find(request.match_info["code"], address), key)
    count_as_heavy(request)
    try:
        words = await _words_in(request)
    except WordFileError as error:
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if error.code == "too_large" else HTTPStatus.BAD_REQUEST
        return json_answer(Refusal(None, error.code, error.worded(language_of(request))), status)

    # During a slow upload the room may have left memory, or changed its host.
    live = await venue.open(request.match_info["code"], address)
    async with live.queue:
        await live.change(lambda room, _: own_words.give(room, key, len(words)), words=words)
        live.publish()
    return json_answer(WordList(words))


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

    return await request.app[SLOW_WORK].run(BoundedReading(read), "words", client_of(request))
