import pytest

from shapeparty.server import limits
from shapeparty.server.live import registry
from shapeparty.server.wall_clock import CONFIRM_SECONDS
from tests.support.house import House

DAY = 24 * 3600
HOUR = limits.PURGE_SECONDS


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database_or_none(request):
    return request.getfixturevalue("database") if request.param == "postgres" else None


@pytest.fixture
async def house(tmp_path, database_or_none, monkeypatch):
    monkeypatch.setattr(registry, "HANDOVER_SECONDS", DAY)
    async with House(tmp_path, database_or_none) as house:
        await house.time.advance(0)
        yield house


async def finished(house):
    room = await house.game(figures=1)
    await room.play_on()
    return room, room.live.room.last_album


async def is_kept(house, room, album):
    return bool(await house.store.read_room(room.code)), bool(await house.store.album(album))


@pytest.mark.parametrize("restarts", [0, 2])
async def test_a_clock_that_is_wrong_for_some_hours_deletes_nothing(house, restarts):
    room, album = await finished(house)
    await house.restart()
    house.time.error = 100 * DAY
    await house.room(1)
    for _ in range(restarts):
        await house.time.advance(HOUR)
        await house.restart()
    await house.time.advance(CONFIRM_SECONDS / 2)
    house.time.error = 0
    await house.time.advance(2 * DAY)
    assert await is_kept(house, room, album) == (True, True)


async def test_one_wrong_reading_does_not_vouch_for_another(house):
    room, album = await finished(house)
    await house.restart()
    for days in (100, 200, 300):
        house.time.error = days * DAY
        await house.time.advance(HOUR)
    assert await is_kept(house, room, album) == (True, True)


async def test_a_room_in_play_outlasts_even_a_leap_that_is_believed(house):
    room, album = await finished(house)
    house.time.error = 100 * DAY
    await house.time.advance(CONFIRM_SECONDS + 2 * HOUR)
    assert await is_kept(house, room, album) == (True, False)
    await room.guests[0].act("end")


async def test_what_is_played_under_a_clock_that_fell_back_is_kept_for_its_full_time(house):
    house.time.error = -house.time.timestamp()
    await house.restart()
    await house.time.advance(0)
    room, album = await finished(house)
    await house.restart()
    await house.time.advance(HOUR)
    house.time.error = 0
    await house.time.advance(3 * DAY)
    assert await is_kept(house, room, album) == (True, True)


async def test_a_laptop_that_serves_one_evening_a_month_still_clears_out(house):
    room, album = await finished(house)
    kept = []
    for _ in range(5):
        await house.restart()
        house.time.error += 31 * DAY
        await house.time.advance(3 * HOUR)
        kept.append(await is_kept(house, room, album))
    assert kept == [(True, True), (False, True), (False, True), (False, False), (False, False)]
