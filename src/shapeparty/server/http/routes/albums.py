"""Albums: whoever has the link may look, and whoever hosted the game or owns its room may delete."""

import logging

import msgspec
from aiohttp import hdrs, web

from shapeparty.refusal import Refused
from shapeparty.rooms.albums import Album, AlbumTable, translated_words
from shapeparty.server.http.context import REGISTRY, bearer_key, client_address, language_of
from shapeparty.server.http.responses import json_response
from shapeparty.store.store import Timestamp, Unreadable

log = logging.getLogger(__name__)

routes = web.RouteTableDef()


class AlbumView(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    tables: tuple[AlbumTable, ...]
    words: dict[str, str]
    """The deck's words in the reader's language, keyed by their English. A host's own are left out."""
    played: Timestamp
    expires: Timestamp
    may_delete: bool
    """Whoever may delete it may also rename its players and hide its shapes and poses."""
    for_class: bool
    room: str | None
    """The code of its room, for those who may delete it."""


@routes.get("/api/albums/{album_id}")
async def show_album(request: web.Request) -> web.Response:
    album = await _album_of(request)
    response = json_response(
        AlbumView(
            id=album.id,
            tables=album.tables,
            words=translated_words(album, language_of(request)),
            played=album.changed,
            expires=album.changed + request.app[REGISTRY].retention.album_seconds,
            may_delete=bearer_key(request) in album.keepers,
            for_class=album.for_class,
            room=album.room if bearer_key(request) in album.keepers else None,
        )
    )
    response.enable_compression()
    return response


@routes.get("/api/albums/{album_id}/scoresheets/{table_number}")
async def download_scoresheet(request: web.Request) -> web.Response:
    album = await _album_of(request)
    for table in album.tables:
        if str(table.number) == request.match_info["table_number"]:
            response = json_response(table.scoresheet)
            name = f"scoresheet-table-{table.number}" if len(album.tables) > 1 else "scoresheet"
            response.headers[hdrs.CONTENT_DISPOSITION] = f'attachment; filename="shapeparty-{name}.json"'
            return response
    raise Refused("no_such_album", "This album has no such table.")


@routes.delete("/api/albums/{album_id}")
async def delete_album(request: web.Request) -> web.Response:
    album = await _album_of(request)
    if bearer_key(request) not in album.keepers:
        raise Refused("not_host", "Only the host of that game can delete its album.")
    await request.app[REGISTRY].delete_album(album.id)
    return json_response({})


async def _album_of(request: web.Request) -> Album:
    registry, address, album_id = (
        request.app[REGISTRY],
        client_address(request),
        request.match_info["album_id"],
    )
    guesses, now = registry.limits.wrong_codes, registry.services.time.now()
    if guesses.is_exhausted(address, now):
        raise Refused("too_many_wrong_codes", "Too many wrong codes were tried. Please wait a minute.")
    try:
        is_plausible = album_id.isascii() and album_id.isprintable()
        album = await registry.services.store.album(album_id) if is_plausible else None
    except Unreadable as why:
        log.error("An album cannot be opened: %s", why)
        raise Refused("album_unreadable", "This album is damaged, or from a newer version.") from None
    if album is None:
        guesses.take(address, now)
        raise Refused("no_such_album", "It was deleted, or its time ran out, or the link was cut short.")
    return album
