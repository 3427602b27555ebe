"""Readies a room to play again the words that were missed in an album."""

from msgspec.structs import replace

from shapeparty.games.registry import GAMES, game_of
from shapeparty.refusal import Refused
from shapeparty.rooms import hosting, matches, reports
from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Key, Room
from shapeparty.sdk.words import Word

MOST = 60
"""They are stored with every change of the room, until its next game starts."""


def to_replay(album: Album) -> tuple[Word, ...]:
    return reports.missed_words(album)[:MOST]


def check_may_choose(room: Room, key: Key) -> None:
    hosting.host_with(room, key)
    matches.check_not_in_game(room)


def play_again(room: Room, key: Key, album: Album) -> Room:
    """The room is then in its lobby, and has chosen a game with words."""
    check_may_choose(room, key)
    words = to_replay(album)
    if not words:
        raise Refused("no_missed_words", "No word was missed in that game.")
    room = matches.end(room)
    game = room.settings.game if GAMES[room.settings.game].words else game_of(album.tables[0].scoresheet).name
    return replace(room, missed_words=words, settings=replace(room.settings, game=game))
