"""The host's own words. They travel beside the socket, since a list is large and no player may see it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from aiohttp import web

from shapeparty.decks.word_files import MAX_BYTES, WordFileError, read_exact_words, read_words
from shapeparty.rooms import own_words
from shapeparty.server.answers import VENUE, bearer_of, client_of, count_as_heavy, json_answer, language_of
from shapeparty.server.live_room import LiveRoom
from shapeparty.server.messages import Refusal
from shapeparty.value import Value

routes = web.RouteTableDef()

# One thread, so that however many workbooks come at once, only one is unpacked in memory.
_reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="words")


class WordList(Value, frozen=True):
    words: tuple[str, ...]


@routes.get("/rooms/{code}/words")
async def show_words(request: web.Request) -> web.Response:
    live = await _room_of(request)
    own_words.check_may_see(live.room, bearer_of(request))
    count_as_heavy(request)
    return json_answer(WordList(await live.services.store.words(live.room.code)))


@routes.put("/rooms/{code}/words")
async def give_words(request: web.Request) -> web.Response:
    key = bearer_of(request)
    own_words.giver((await _room_of(request)).room, key)
    count_as_heavy(request)
    try:
        words = await _words_in(request)
    except WordFileError as error:
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE if error.code == "too_large" else HTTPStatus.BAD_REQUEST
        return json_answer(Refusal(None, error.code, error.worded(language_of(request))), status)

    # During a slow upload the room may have left memory, or changed its host.
    live = await _room_of(request)
    async with live.queue:
        await live.change(lambda room, _: own_words.give(room, key, len(words)), words=words)
        live.publish()
    return json_answer(WordList(words))


async def _room_of(request: web.Request) -> LiveRoom:
    return await request.app[VENUE].open(request.match_info["code"], client_of(request))


async def _words_in(request: web.Request) -> tuple[str, ...]:
    try:
        # One byte past the limit is enough for the reader to refuse.
        data = await request.content.readexactly(MAX_BYTES + 1)
    except asyncio.IncompleteReadError as whole:
        data = whole.partial
    except (ConnectionError, web.RequestPayloadError):
        raise WordFileError("cut_short", "The list did not arrive whole. Please try again.") from None
    loop = asyncio.get_running_loop()
    if request.content_type == "application/json":
        return await loop.run_in_executor(_reader, read_exact_words, data)
    return await loop.run_in_executor(_reader, read_words, data, request.query.get("name", ""))
