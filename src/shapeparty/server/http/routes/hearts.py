"""The pictures that can be given a heart. A view has only those of the round that is being played."""

from aiohttp import web

from shapeparty.rooms import albums, companions, door, hearts
from shapeparty.rooms.albums import AlbumTable
from shapeparty.rooms.room import Room, Voter
from shapeparty.sdk.models import Picture
from shapeparty.sdk.rules import no_such_shape
from shapeparty.server.http.context import bearer_key, bearer_token, language_of, room_of
from shapeparty.server.http.responses import json_response
from shapeparty.value import Value

routes = web.RouteTableDef()


class PicturesSoFar(Value, frozen=True, kw_only=True):
    table: AlbumTable
    words: dict[str, str]
    given: tuple[Picture, ...]
    """The hearts of whoever asks."""


@routes.get(r"/api/rooms/{code}/tables/{table:[0-9]{1,3}}/pictures")
async def show_pictures(request: web.Request) -> web.Response:
    """For whoever may watch. A guest sends their token, and a watcher their browser's secret in its place."""
    room, index = await room_of(request), int(request.match_info["table"])
    match = room.current_match()
    table = match.table_at(index)
    if not match.rules.rounds_over(table.state):
        raise no_such_shape()
    badges = tuple(occupant.badge for occupant in table.occupants)
    so_far = AlbumTable(hearts.scoresheet_so_far(match, table), badges, index + 1)
    response = json_response(
        PicturesSoFar(
            table=so_far,
            words=albums.translated_words([so_far], language_of(request)),
            given=hearts.given_by(table, _voter(request, room)),
        )
    )
    response.enable_compression()
    return response


def _voter(request: web.Request, room: Room) -> Voter:
    if guest := room.holder_of(bearer_key(request)):
        return hearts.voter_of(room.guest(companions.actor(room, guest.id, request.query.get("player"))))
    browser = door.browser_key(room, bearer_token(request))
    door.check_not_kept_out(room, browser)
    return hearts.watching_voter(browser or "")
