import sqlite3
from contextlib import closing

import pytest

from shapeparty.games.shapely.deck import deck_words
from shapeparty.sdk import words
from shapeparty.server import limits
from shapeparty.server.wall_clock import CONFIRM_SECONDS
from shapeparty.store.sqlite_file import DATABASE_FILE


async def finish(room):
    """Plays to the end, and gives the album's address."""
    await room.play_on()
    return f"/api/albums/{(await room.guests[0].catch_up())['lobby']['album']}"


async def ask(server, method, path, token=""):
    response = await server.http.request(method, path, headers={"Authorization": f"Bearer {token}"})
    return response.status, await response.json()


@pytest.mark.parametrize(("game", "guests"), [("figurata", 3), ("figurata-teams", 6), ("shapely", 3)])
async def test_an_album_holds_the_scoresheet_and_no_keys(server, game, guests):
    room = await server.game(game, guests)
    path = await finish(room)
    status, album = await ask(server, "GET", path)
    assert status == 200
    assert set(album) == {"id", "tables", "words", "played", "expires", "may_delete", "for_class", "room"}

    download = await server.http.get(f"{path}/scoresheets/1")
    assert download.headers["Content-Disposition"] == 'attachment; filename="shapeparty-scoresheet.json"'
    sheet = await download.json()
    assert sheet == album["tables"][0]["scoresheet"]
    assert (sheet["game"], sheet["players"][:2]) == (game, ["Ana", "Ben"])
    assert (await ask(server, "GET", f"{path}/scoresheets/2"))[0] == 404


async def test_an_album_outlives_its_room_until_the_time_that_it_states(server):
    room = await server.game("shapely")
    path = await finish(room)
    # A late change moves the stated time and the real one together.
    await server.time.advance(60)
    await room.guests[0].act("hide", round=1, maker=0)
    _, album = await ask(server, "GET", path)
    await server.restart(downtime=album["expires"] - server.time.timestamp() - 2 * CONFIRM_SECONDS - 1)
    await server.time.advance(2 * CONFIRM_SECONDS)
    assert await ask(server, "GET", path) == (200, album)
    await server.time.advance(limits.PURGE_SECONDS)
    assert (await ask(server, "GET", path))[0] == 404


async def test_only_a_keeper_deletes_an_album_even_when_the_room_is_gone(server):
    room = await server.game()
    path = await finish(room)
    host, guest = room.guests[0].token, room.guests[1].token
    await server.restart(downtime=limits.Retention().room_seconds + 1)
    await server.time.advance(CONFIRM_SECONDS)
    assert not await server.store.read_room(room.code)

    tokens = (host, room.owner_token, guest, "")
    assert [(await ask(server, "GET", path, token))[1]["may_delete"] for token in tokens] == [1, 1, 0, 0]
    assert (await ask(server, "DELETE", path, guest))[0] == 403
    assert (await ask(server, "DELETE", path, host))[0] == 200
    for gone in (path, f"{path}/scoresheets/1"):
        status, refusal = await ask(server, "GET", gone)
        assert (status, refusal["code"]) == (404, "no_such_album")


@pytest.mark.parametrize("is_loaded", [True, False])
async def test_a_room_stops_offering_a_deleted_album(server, is_loaded):
    room = await server.game()
    path = await finish(room)
    guest = room.guests[1]
    assert path.endswith((await guest.catch_up())["lobby"]["album"])
    if not is_loaded:
        await server.restart()
    await ask(server, "DELETE", path, room.owner_token)
    if not is_loaded:
        guest = await room.enter(token=guest.token)
    assert (await guest.catch_up())["lobby"]["album"] is None


async def test_deck_words_are_translated_and_own_words_are_not(server, monkeypatch):
    room = await server.room(3)
    own = [word.text for word in deck_words()[:12]]
    headers = {"Authorization": f"Bearer {room.owner_token}"}
    await server.http.put(f"/rooms/{room.code}/words", json=own, headers=headers)
    await room.guests[0].act("start", game="shapely", options={})
    path = await finish(room)

    monkeypatch.setattr(words, "translate_card", lambda _, card: card.upper())
    _, album = await ask(server, "GET", path)
    played = {word for each in album["tables"][0]["scoresheet"]["rounds"] for word in each["words"]}
    assert played & set(own)
    assert album["words"] == {word: word.upper() for word in played - set(own)} != {}


async def test_a_hidden_shape_leaves_the_album(server):
    room = await server.game("shapely")
    path = await finish(room)
    await room.guests[0].act("hide", round=1, maker=2)
    _, album = await ask(server, "GET", path)
    shapes = album["tables"][0]["scoresheet"]["rounds"][0]["shapes"]
    assert [(shape["maker"], shape["pieces"]) for shape in shapes if shape["hidden"]] == [(2, [])]


async def test_a_damaged_album_is_refused_with_the_cause(server):
    path = await finish(await server.game())
    with closing(sqlite3.connect(server.folder / DATABASE_FILE)) as database, database:
        database.execute("UPDATE albums SET body = '{'")
    status, refusal = await ask(server, "GET", path)
    assert (status, refusal["code"]) == (410, "album_unreadable")


async def test_wrong_ids_count_as_wrong_codes(server):
    odd = ["%00", "%ff", "%ed%a0%80", "x" * 2000]
    statuses = [(await ask(server, "GET", f"/api/albums/{id}"))[0] for id in [*odd, *range(97)]]
    assert statuses == [404] * 100 + [429]
