"""What was stored in any format opens whole. `formats/N.sql` is a database, and `N.json` what it holds."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from shapeparty.games.registry import GAMES
from shapeparty.store.records import FORMAT
from shapeparty.store.sqlite_file import DATABASE_FILE
from tests.support.in_process_server import InProcessServer, RoomHandle

FORMATS = Path(__file__).parent / "formats"


def as_far_as_known(value, known):
    """Leaves out the keys that later versions have added."""
    if isinstance(known, dict):
        return {key: as_far_as_known(value[key], known[key]) for key in known}
    if isinstance(known, list):
        return [as_far_as_known(*pair) for pair in zip(value, known, strict=True)]
    return value


@pytest.mark.parametrize("game", ["figurata", "figurata-teams", "shapely"])
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
async def test_a_stored_game_plays_on_and_its_album_opens(tmp_path, number, game):
    known = json.loads((FORMATS / f"{number}.json").read_text(encoding="utf-8"))[game]
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
    async with InProcessServer(tmp_path) as server:
        room = RoomHandle(server, known["code"], None)
        room.guests = [await room.enter(token=token) for token in known["tokens"]]
        assert as_far_as_known(room.guests[0].view["game"], known["view"]) == known["view"]
        assert list(await server.store.words(room.code)) == known["words"]
        album = await server.store.album(known["album"])
        assert list(album.tables[0].scoresheet.scores) == known["album_scores"]
        await room.play_on(moves=20)
        await server.time.advance(3600)
        assert GAMES[game].rules.winners(room.state)
