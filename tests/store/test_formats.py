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


def known_in(number):
    return json.loads((FORMATS / f"{number}.json").read_text(encoding="utf-8"))


def stored_in_format(number, game, folder):
    """Fills the folder, and returns what is known of its room with that game."""
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database:
        database.executescript((FORMATS / f"{number}.sql").read_text(encoding="utf-8"))
    return known_in(number)[game]


def as_far_as_known(value, known):
    """Leaves out the keys that later versions have added."""
    if isinstance(known, dict):
        return {key: as_far_as_known(value[key], known[key]) for key in known}
    if isinstance(known, list):
        return [as_far_as_known(*pair) for pair in zip(value, known, strict=True)]
    return value


@pytest.mark.parametrize(
    ("number", "game"), [(number, game) for number in range(1, FORMAT + 1) for game in known_in(number)]
)
async def test_a_stored_game_plays_on_and_its_album_opens(tmp_path, number, game):
    known = stored_in_format(number, game, tmp_path)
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


@pytest.mark.parametrize("game", ["figurata", "figurata-teams", "shapely"])
async def test_a_room_of_the_first_release_can_be_kept_with_its_wins_its_words_and_its_album(tmp_path, game):
    known = stored_in_format(1, game, tmp_path)
    async with InProcessServer(tmp_path) as server:
        remembered = {"rooms": {known["code"]: known["tokens"][0]}, "albums": [known["album"]]}
        history = await (await server.http.post("/api/history", json=remembered)).json()
        assert history["rooms"][0]["played"] == history["albums"][0]["played"]

        wins = {guest.name: guest.wins for guest in (await server.store.read_room(known["code"])).guests[1:]}
        owner = await server.as_computer("POST", f"/rooms/{known['code']}/take-back")
        path, headers = f"/api/rooms/{known['code']}", {"Authorization": f"Bearer {owner['token']}"}
        await server.http.put(f"{path}/group", json={"name": "The Owls"}, headers=headers)
        await server.restart(downtime=200 * 24 * 3600)
        await server.time.advance(2 * 24 * 3600)

        wall = (await (await server.http.get(f"{path}/wall", headers=headers)).json())["wall"]
        assert {line["name"]: line["wins"] for line in wall["standings"]} == wins
        assert wall["albums"] == [known["album"]]
        assert list(await server.store.words(known["code"])) == known["words"]
        back = await RoomHandle(server, known["code"], None).enter(token=known["tokens"][0])
        assert as_far_as_known(back.view["game"], known["view"]) == known["view"]
        assert (await server.http.delete(f"/api/albums/{known['album']}", headers=headers)).status == 200
