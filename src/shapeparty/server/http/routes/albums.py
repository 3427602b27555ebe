"""Albums: whoever has the link may look, and a keeper may delete."""

import logging

import msgspec
from aiohttp import hdrs, web

from shapeparty.refusal import Refused
from shapeparty.rooms.albums import Album, AlbumTable, translated_words
from shapeparty.server.http.responses import VENUE, bearer_of, client_of, json_answer, language_of
from shapeparty.store.store import Timestamp, Unreadable

log = logging.getLogger(__name__)

routes = web.RouteTableDef()


class AlbumView(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    tables: tuple[AlbumTable, ...]
    words: dict[str, str]
    """The deck's words in the viewer's language, by their English. A host's own are not among them."""
    played: Timestamp
    expires: Timestamp
    may_delete: bool


@routes.get("/api/albums/{album}")
async def show_album(request: web.Request) -> web.Response:
    album = await _album_of(request)
    response = json_answer(
        AlbumView(
            id=album.id,
            tables=album.tables,
            words=translated_words(album, language_of(request)),
            played=album.changed,
            expires=album.changed + request.app[VENUE].retention.album_seconds,
            may_delete=bearer_of(request) in album.keepers,
        )
    )
    response.enable_compression()
    return response


@routes.get("/api/albums/{album}/scoresheets/{table}")
async def download_scoresheet(request: web.Request) -> web.Response:
    album = await _album_of(request)
    for table in album.tables:
        if str(table.number) == request.match_info["table"]:
            response = json_answer(table.scoresheet)
            name = f"scoresheet-table-{table.number}" if len(album.tables) > 1 else "scoresheet"
            response.headers[hdrs.CONTENT_DISPOSITION] = f'attachment; filename="shapeparty-{name}.json"'
            return response
    raise Refused("no_such_album", "This album has no such table.")


@routes.delete("/api/albums/{album}")
async def delete_album(request: web.Request) -> web.Response:
    album = await _album_of(request)
    if bearer_of(request) not in album.keepers:
        raise Refused("not_host", "Only the host of that game can delete its album.")
    await request.app[VENUE].delete_album(album.id)
    return json_answer({})


async def _album_of(request: web.Request) -> Album:
    venue, address, album_id = request.app[VENUE], client_of(request), request.match_info["album"]
    guesses, now = venue.limits.wrong_codes, venue.services.time.now()
    if guesses.is_spent(address, now):
        raise Refused("too_many_wrong_codes", "Too many wrong codes were tried. Please wait a minute.")
    try:
        is_plausible = album_id.isascii() and album_id.isprintable()
        album = await venue.services.store.album(album_id) if is_plausible else None
    except Unreadable as why:
        log.error("An album cannot be opened: %s", why)
        raise Refused("album_unreadable", "This album is damaged, or from a newer version.") from None
    if album is None:
        guesses.take(address, now)
        raise Refused("no_such_album", "It was deleted, or its time ran out, or the link was cut short.")
    return album
