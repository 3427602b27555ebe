"""This computer's page, and the flags for a server that stays up."""

import sqlite3
from contextlib import closing

import pytest

from shapeparty.server.http.routes import computer
from shapeparty.server.limits import Retention
from shapeparty.store.restore import restore_backup
from shapeparty.store.sqlite_file import DATABASE_FILE
from tests.support.in_process_server import COMPUTER_SECRET, InProcessServer

DAY = 24 * 3600
AS_COMPUTER = {"Authorization": f"Bearer {COMPUTER_SECRET}"}


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def any_database(request):
    return request.getfixturevalue("database") if request.param == "postgres" else None


@pytest.fixture
async def any_server(tmp_path, any_database):
    async with InProcessServer(tmp_path / "data", any_database) as server:
        yield server


async def finished(server):
    room = await server.game("shapely")
    await room.play_on()
    return room, room.live.room.last_album


@pytest.mark.parametrize("route", computer.routes, ids=lambda route: f"{route.method} {route.path}")
async def test_every_route_wants_the_secret_whatever_the_address(server, route):
    room = await server.room(1)
    path = route.path.replace("{code}", room.code).replace("{code:[A-Z]+}", room.code)
    path = path.replace("{album_id:[A-Za-z0-9_-]+}", "album")
    for token in "", room.owner_token, COMPUTER_SECRET[:-1], server.computer.key:
        answer = await server.http.request(route.method, path, headers={"Authorization": f"Bearer {token}"})
        assert (answer.status, (await answer.json())["code"]) == (403, "not_this_computer")
    assert not server.computer.quit.is_set()


async def test_it_lists_rooms_and_albums_with_the_newest_first(any_server):
    server = any_server
    played, album_id = await finished(server)
    await server.time.advance(1)
    playing = await server.game("figurata", guests=4)
    await playing.disconnect(playing.guests[3])

    held = await server.as_computer("GET")

    assert [(room["code"], room["game"], room["in_game"], room["online"]) for room in held["rooms"]] == [
        (playing.code, "figurata", True, 3),
        (played.code, "shapely", False, 3),
    ]
    assert [(each["id"], each["game"], each["players"]) for each in held["albums"]] == [
        (album_id, "shapely", ["Ana", "Ben", "Cleo"])
    ]
    assert held["folder"] == (None if server.database else str(server.folder))
    fewer = await server.as_computer("GET", "?rooms=1&albums=1")
    assert (len(fewer["rooms"]), fewer["more_rooms"], fewer["more_albums"]) == (1, True, False)


async def test_a_damaged_room_is_listed_and_can_be_deleted(server):
    code = (await server.room()).code
    await server.__aexit__()
    with closing(sqlite3.connect(server.folder / DATABASE_FILE)) as database, database:
        database.execute("UPDATE rooms SET body = 'torn'")
    await server.__aenter__()
    assert [(room["code"], room["game"]) for room in (await server.as_computer("GET"))["rooms"]] == [
        (code, None)
    ]
    await server.as_computer("DELETE", f"/rooms/{code}")
    assert (await server.as_computer("GET"))["rooms"] == []


async def test_a_deleted_room_is_gone_for_those_in_it_and_leaves_its_album(any_server):
    server = any_server
    room, album_id = await finished(server)
    await server.http.put(
        f"/rooms/{room.code}/words", data="yak", headers={"Authorization": room.owner_token}
    )
    assert await server.store.words(room.code) == ("yak",)

    await server.as_computer("DELETE", f"/rooms/{room.code}")

    while await room.guests[0].receive():
        pass
    assert (await server.http.get(f"/api/rooms/{room.code}")).status == 404
    assert await server.store.words(room.code) == ()
    assert (await server.http.get(f"/api/albums/{album_id}")).status == 200
    await server.as_computer("DELETE", f"/albums/{album_id}")
    assert (await server.http.get(f"/api/albums/{album_id}")).status == 404
    assert (await server.as_computer("GET"))["albums"] == []


async def test_a_closed_room_sends_all_but_its_owner_away_until_it_is_unlocked(server):
    room, owner = await server.owned_room(name="Olga")
    screen = await room.enter(watch=True, screen=True, nonce="a" * 16)
    await owner.act("start", game="shapely")

    await server.as_computer("POST", f"/rooms/{room.code}/close")

    for sent_away in *room.guests, screen:
        assert (await sent_away.next("refused"))["code"] == "removed"
    view = await owner.catch_up()
    assert (view["match"], [player["name"] for player in view["players"]]) == (None, ["Olga"])
    assert await room.refusal_of(token=room.guests[0].token) == "bad_token"
    assert await room.refusal_of(name="Ana") == "room_locked"
    assert await room.refusal_of(watch=True, screen=True, nonce="a" * 16) == "room_locked"
    await server.as_computer("POST", f"/rooms/{room.code}/unlock")
    assert await room.refusal_of(name="Ana") is None


async def test_a_room_is_taken_back_from_a_lost_phone_with_its_seat(server):
    room, lost = await server.owned_room(name="Olga")
    await lost.act("start", "first", game="shapely")
    seat = (await lost.catch_up())["you"]

    token = (await server.as_computer("POST", f"/rooms/{room.code}/take-back"))["token"]

    assert (await lost.next("refused"))["code"] == "removed"
    await server.restart()
    assert await room.refusal_of(token=room.owner_token) == "bad_token"
    found = await room.enter(token=token)
    assert (found.view["you"], found.view["host"]) == (seat, seat["id"])
    await found.act("pause", "first")
    assert found.view["match"]["paused"]


async def test_the_downloaded_backup_restores(server, tmp_path):
    room, album_id = await finished(server)
    answer = await server.http.get("/api/computer/backup", headers=AS_COMPUTER)
    assert answer.headers["Content-Disposition"].startswith('attachment; filename="shapeparty-2027-01-')
    (tmp_path / "backup").write_bytes(await answer.read())

    restore_backup(tmp_path / "backup", tmp_path / "new")

    async with InProcessServer(tmp_path / "new") as restored:
        for path in f"rooms/{room.code}", f"albums/{album_id}":
            assert (await restored.http.get(f"/api/{path}")).status == 200


async def test_only_those_who_know_the_password_make_rooms_and_anybody_joins(tmp_path):
    async with InProcessServer(tmp_path / "data", settings={"host_password": "Zoë 7"}) as server:
        for body in {}, {"password": "zoe"}, {"password": ""}, {"password": None}, {"password": ["Zoë 7"]}:
            answer = await server.http.post("/api/rooms", json=body)
            assert (answer.status, (await answer.json())["code"]) == (403, "wrong_password")
        assert (await server.as_computer("GET"))["rooms"] == []
        assert (await server.http.post("/api/rooms", json={}, headers=AS_COMPUTER)).status == 201
        made = await (await server.http.post("/api/rooms", json={"password": "Zoe\u0308 7 "})).json()
        async with server.http.ws_connect(f"/rooms/{made['code']}/ws") as guest:
            await guest.send_json({"type": "hello", "name": "Ana"})
            assert (await guest.receive_json())["type"] == "welcome"


async def test_guessing_the_password_is_slow(tmp_path):
    async with InProcessServer(tmp_path / "data", settings={"host_password": "sesame"}) as server:

        async def status_for(password):
            return (await server.http.post("/api/rooms", json={"password": password})).status

        assert [await status_for(f"guess {number}") for number in range(21)] == [403] * 20 + [429]
        assert await status_for("sesame") == 429
        await server.time.advance(13)
        assert await status_for("sesame") == 201


async def test_a_server_without_a_password_ignores_one(server):
    assert (await server.http.post("/api/rooms", json={"password": 7})).status == 201


async def test_rooms_and_albums_are_kept_for_as_long_as_the_host_says(tmp_path):
    async with InProcessServer(tmp_path / "data", settings={"retention": Retention(2, 4)}) as server:
        room, album_id = await finished(server)
        shown = await (await server.http.get(f"/api/albums/{album_id}")).json()
        assert shown["expires"] - shown["played"] == 4 * DAY
        await server.restart()
        kept = []
        for days in 1.9, 0.2, 1.8, 0.2:
            await server.time.advance(days * DAY)
            kept.append(
                (bool(await server.store.read_room(room.code)), bool(await server.store.album(album_id)))
            )
    assert kept == [(True, True), (False, True), (False, True), (False, False)]
