"""PostgreSQL as it is rented: behind a pooler, shared with other applications, and sometimes stuck."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import asyncpg
import pytest

from shapeparty.rooms.room import new_room
from shapeparty.store import postgres as postgres_store
from shapeparty.store import postgres_pool, records
from shapeparty.store.postgres_url import connection_options
from shapeparty.store.store import StoreFailed
from tests.support.in_process_server import InProcessServer, until

pytestmark = pytest.mark.slow


@pytest.fixture
async def other(database):
    """Somebody else's connection to the same database."""
    connection = await asyncpg.connect(database)
    yield connection
    connection.terminate()


@pytest.fixture
async def server(tmp_path, database):
    async with InProcessServer(tmp_path, database) as server:
        yield server


async def test_rooms_are_made_and_played_behind_pgbouncer_in_transaction_mode(tmp_path, postgres, database):
    with postgres.pgbouncer(database) as pooled:
        async with InProcessServer(tmp_path, pooled) as server:
            made = await asyncio.gather(*(server.http.post("/api/rooms") for _ in range(30)))
            assert [answer.status for answer in made] == [201] * 30
            room = await server.game("shapely")
            await room.play_on()
            await server.restart()
            assert (await room.enter(token=room.guests[0].token)).view["lobby"]["album"]


async def test_a_url_may_have_libpqs_parameters(tmp_path, database, caplog):
    parameters = (
        "connect_timeout=10&channel_binding=require&keepalives=1&keepalives_idle=30&application_name=a%26b"
    )
    async with InProcessServer(tmp_path, f"{database}&{parameters}") as server:
        assert tuple((await server.store._pool.run("SHOW application_name"))[0]) == ("a&b",)
    assert "cannot honour channel_binding=require" in caplog.text


def test_what_can_be_honoured_in_a_url_is():
    options = connection_options("postgresql://db/party?connect_timeout=10&sslrootcert=system")
    assert (options["timeout"], options["ssl"].check_hostname) == (10, True)
    with pytest.raises(StoreFailed, match="whole number"):
        connection_options("postgresql://db/party?connect_timeout=soon")


@pytest.mark.parametrize("rows", [0, 1, 5])
async def test_another_applications_migrations_are_left_alone(tmp_path, database, other, rows):
    await other.execute(f"CREATE TABLE migrations AS SELECT generate_series(1, {rows}) AS id")
    async with InProcessServer(tmp_path, database) as server:
        await server.room(1)
    assert await other.fetchval("SELECT count(*) FROM migrations") == rows


async def test_another_applications_rooms_are_named_as_the_cause(database, other):
    await other.execute("CREATE TABLE rooms (floor INTEGER)")
    with pytest.raises(StoreFailed, match=r'Another application .* "rooms"'):
        await postgres_store.PostgresStore.connect(database, "server")


async def test_a_database_of_the_first_release_opens(tmp_path, database, other):
    room = new_room("BFGHJ", "key")
    await other.execute(f"{postgres_store.SCHEMA[0]} CREATE TABLE migrations AS SELECT 1 AS version")
    await other.execute("INSERT INTO rooms VALUES ($1, 0, 5, 1, $2)", room.code, records.encode(room))
    for _ in range(2):
        async with InProcessServer(tmp_path, database) as server:
            assert await server.store.read_room(room.code) == room
            assert await server.store.clock_readings() == (5, None)


@asynccontextmanager
async def impatience(server):
    """Only while the database is stuck, so that a slow machine fails no other statement."""
    server.store._pool.patience = 0.3
    yield
    server.store._pool.patience = postgres_pool.PATIENCE_SECONDS


async def test_a_commit_that_stalls_is_not_called_undone_and_has_one_effect(server, other):
    room = await server.room(1)
    [ana] = room.guests
    # As with a standby that does not answer, cancelling does not stop this commit.
    await other.execute(
        """
        CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            LOOP BEGIN
                PERFORM pg_advisory_xact_lock(1);
                RETURN NULL;
            EXCEPTION WHEN query_canceled THEN END; END LOOP;
        END $$;
        CREATE CONSTRAINT TRIGGER stall AFTER UPDATE ON rooms INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION stall();
        SELECT pg_advisory_lock(1)
        """
    )
    async with impatience(server):
        await ana.send(type="act", id="bot", action={"type": "add_bot"})
        while await ana.receive():
            pass
    assert ana.socket.close_code == aiohttp.WSCloseCode.SERVICE_RESTART
    assert ana.received("ack") == ana.received("refused") == []
    await other.execute("SELECT pg_advisory_unlock(1)")
    await until(lambda: not server.store._pool._is_hanging)
    back = await room.enter(token=ana.token)
    await back.act("add_bot", "bot")
    assert len(back.view["players"]) == 2


async def test_when_it_hangs_only_the_first_player_waits(server, other, monkeypatch):
    room = await server.room(6)
    pool, tried = server.store._pool, []
    run = pool._run
    monkeypatch.setattr(
        pool, "_run", lambda statement, *values: tried.append(statement) or run(statement, *values)
    )
    async with impatience(server), other.transaction():
        await other.execute("LOCK TABLE rooms")
        refusals = await asyncio.gather(
            *(guest.refusal_of("present_by", way="puppet") for guest in room.guests)
        )
    assert refusals == ["store_failed"] * 6
    assert [each for each in tried if each in (postgres_store._SAVE, postgres_store._ADD_EDITS)] == tried[:1]
    await until(lambda: not pool._is_hanging)
    assert {guest.way for guest in (await server.store.read_room(room.code)).guests} == {"in_person"}
    await room.guests[0].act("present_by", way="puppet")
