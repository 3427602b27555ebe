"""An album's report: by word for whoever has the link, and by player for the room's owner."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

import msgspec
from aiohttp import hdrs, web

from shapeparty.languages import Language
from shapeparty.refusal import Refused
from shapeparty.rooms import missed_words, reports
from shapeparty.server.http import report_sheets
from shapeparty.server.http.context import REGISTRY, bearer_key, client_address, language_of
from shapeparty.server.http.responses import json_response
from shapeparty.server.http.routes.albums import album_of
from shapeparty.value import Value

routes = web.RouteTableDef()

_SEPARATORS = {"comma": ",", "semicolon": ";"}


class Report(Value, frozen=True):
    words: tuple[reports.WordResult, ...]
    players: tuple[reports.PlayerResult, ...] | None
    """For the room's owner alone."""
    to_replay: int
    """How many of the missed words a room would play again."""


class _CsvQuery(Value, frozen=True):
    separator: Literal["comma", "semicolon"] = "comma"
    headings: Literal["names", "translated"] = "names"


@routes.get("/api/albums/{album_id}/report")
async def show_report(request: web.Request) -> web.Response:
    album, language = await album_of(request), language_of(request)
    is_owner = reports.may_see_players(album, bearer_key(request))
    response = json_response(
        Report(
            words=reports.by_word(album, language),
            players=reports.by_player(album, language) if is_owner else None,
            to_replay=len(missed_words.to_replay(album)),
        )
    )
    response.enable_compression()
    return response


@routes.get("/api/albums/{album_id}/words.csv")
async def download_words(request: web.Request) -> web.Response:
    words = reports.by_word(await album_of(request), language_of(request))
    return _csv_response(request, "words", report_sheets.word_columns, report_sheets.word_rows(words))


@routes.get("/api/albums/{album_id}/players.csv")
async def download_players(request: web.Request) -> web.Response:
    album = await album_of(request)
    if not reports.may_see_players(album, bearer_key(request)):
        raise Refused("not_owner", "Only the room’s owner can do that.")
    players = reports.by_player(album, language_of(request))
    return _csv_response(request, "players", report_sheets.player_columns, report_sheets.player_rows(players))


@routes.post("/api/albums/{album_id}/replay/{code}")
async def replay_missed_words(request: web.Request) -> web.Response:
    registry, address, key = request.app[REGISTRY], client_address(request), bearer_key(request)
    album, code = await album_of(request), request.match_info["code"]
    # Opening a room takes it from any other server, which a stranger's request must not do.
    missed_words.check_may_choose(await registry.find(code, address), key)
    live = await registry.open(code, address)
    await live.change(lambda room, _: missed_words.play_again(room, key, album))
    return json_response({})


def _csv_response(
    request: web.Request,
    name: str,
    columns_in: Callable[[Language], Mapping[str, str]],
    rows: Iterable[report_sheets.Row],
) -> web.Response:
    try:
        query = msgspec.convert(dict(request.query), _CsvQuery)
    except msgspec.ValidationError:
        raise Refused(
            "bad_message", "`separator` is `comma` or `semicolon`, and `headings` is `names` or `translated`."
        ) from None
    columns = columns_in(language_of(request))
    headings = list(columns.values() if query.headings == "translated" else columns)
    return web.Response(
        body=report_sheets.as_csv([headings, *rows], _SEPARATORS[query.separator]),
        content_type="text/csv",
        charset="utf-8",
        headers={hdrs.CONTENT_DISPOSITION: f'attachment; filename="shapeparty-{name}.csv"'},
    )
