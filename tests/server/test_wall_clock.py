import pytest

from shapeparty.server import limits
from shapeparty.server.live import registry
from shapeparty.server.wall_clock import CONFIRM_SECONDS
from tests.support.in_process_server import InProcessServer

DAY = 24 * 3600
HOUR = limits.PURGE_SECONDS


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database_or_none(request):
    return request.getfixturevalue("database") if request.param == "postgres" else None


@pytest.fixture
async def server(tmp_path, database_or_none, monkeypatch):
    monkeypatch.setattr(registry, "HANDOVER_SECONDS", DAY)
    async with InProcessServer(tmp_path, database_or_none) as server:
        await server.time.advance(0)
        yield server


async def finished(server):
    room = await server.game(figures=1)
    await room.play_on()
    return room, room.live.room.last_album


async def is_kept(server, room, album_id):
    return bool(await server.store.read_room(room.code)), bool(await server.store.album(album_id))


@pytest.mark.parametrize("restarts", [0, 2])
async def test_a_clock_that_is_wrong_for_some_hours_deletes_nothing(server, restarts):
    room, album_id = await finished(server)
    await server.restart()
    server.time.error = 100 * DAY
    await server.room(1)
    for _ in range(restarts):
        await server.time.advance(HOUR)
        await server.restart()
    await server.time.advance(CONFIRM_SECONDS / 2)
    server.time.error = 0
    await server.time.advance(2 * DAY)
    assert await is_kept(server, room, album_id) == (True, True)


async def test_one_wrong_reading_does_not_vouch_for_another(server):
    room, album_id = await finished(server)
    await server.restart()
    for days in (100, 200, 300):
        server.time.error = days * DAY
        await server.time.advance(HOUR)
    assert await is_kept(server, room, album_id) == (True, True)


async def test_a_room_in_play_outlasts_even_a_leap_that_is_believed(server):
    room, album_id = await finished(server)
    server.time.error = 100 * DAY
    await server.time.advance(CONFIRM_SECONDS + 2 * HOUR)
    assert await is_kept(server, room, album_id) == (True, False)
    await room.guests[0].act("end")


async def test_what_is_played_under_a_clock_that_fell_back_is_kept_for_its_full_time(server):
    server.time.error = -server.time.timestamp()
    await server.restart()
    await server.time.advance(0)
    room, album_id = await finished(server)
    await server.restart()
    await server.time.advance(HOUR)
    server.time.error = 0
    await server.time.advance(3 * DAY)
    assert await is_kept(server, room, album_id) == (True, True)


async def test_a_laptop_that_serves_one_evening_a_month_still_clears_out(server):
    room, album_id = await finished(server)
    kept = []
    for _ in range(5):
        await server.restart()
        server.time.error += 31 * DAY
        await server.time.advance(3 * HOUR)
        kept.append(await is_kept(server, room, album_id))
    assert kept == [(True, True), (False, True), (False, True), (False, False), (False, False)]
