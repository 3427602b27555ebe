"""A move stores only what it touched, and the room that is read back is the room that was played."""

import sqlite3
from contextlib import closing
from itertools import pairwise

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from shapeparty.games.registry import GAMES
from shapeparty.server import limits
from shapeparty.store import records, room_writer
from shapeparty.store.edits import edits_between
from shapeparty.store.rescue import rescue_from
from shapeparty.store.sqlite_file import DATABASE_FILE
from shapeparty.store.store import StoreFailed, Unreadable
from shapeparty.value import Value
from tests.server.live.test_poses import strike
from tests.support.in_process_server import InProcessServer


class Pair(Value, frozen=True, array_like=True):
    left: int
    right: bytes


class Leaf(Value, frozen=True, omit_defaults=True, tag="leaf"):
    pair: Pair = Pair(0, b"")
    number: int = msgspec.field(default=0, name="renamed")


class Branch(Value, frozen=True, omit_defaults=True, tag="branch"):
    items: "tuple[Branch | Leaf, ...]" = ()
    raw: bytes = b""
    by_number: "dict[int, Branch | Leaf]" = {}  # noqa: RUF012


small = st.integers(0, 2)
windows = st.builds(lambda start, end: b"abcdefgabcdefhijk"[start:end], st.integers(0, 9), st.integers(5, 17))
leaves = st.just(Leaf()) | st.builds(Leaf, st.builds(Pair, small, st.binary(max_size=2)), small)


def branches(parts):
    return st.builds(
        Branch, st.lists(parts, max_size=3).map(tuple), windows, st.dictionaries(small, parts, max_size=3)
    )


trees = branches(st.recursive(leaves, branches, max_leaves=6))


@given(st.lists(trees, min_size=2, max_size=4))
def test_edits_take_any_value_to_any_other(values):
    edits = [records.encode(edits_between(*pair)) for pair in pairwise(values)]
    read = records.decode(Branch, records.FORMAT, records.encode(values[0]), edits)
    assert (read, list(read.by_number)) == (values[-1], list(values[-1].by_number))


def query(server, statement, *values):
    with closing(sqlite3.connect(server.folder / DATABASE_FILE)) as database, database:
        return database.execute(statement, values).fetchall()


def edits_in(server):
    return [body for (body,) in query(server, "SELECT body FROM room_edits ORDER BY version")]


async def play_and_compare(server, game):
    room = await server.room(max(4, GAMES[game].seats[0]))
    await room.guests[0].act("present_by", way="puppet")
    await room.guests[0].act("start", game=game)
    for move in range(60):
        await strike(room.guests[0], move)
        await room.play_on(1, seed=move)
        await server.time.advance(move % 3)
        assert await server.store.read_room(room.code) == room.live.room


@pytest.mark.parametrize("game", GAMES)
async def test_after_every_move_the_stored_room_is_the_live_one(server, game):
    await play_and_compare(server, game)
    assert edits_in(server)


async def test_the_same_in_postgres(tmp_path, database):
    async with InProcessServer(tmp_path, database) as server:
        await play_and_compare(server, "shapely")


async def test_a_move_stores_no_more_for_other_tables_or_the_past(server):
    room = await server.room(60)
    await room.guests[0].act("start", game="figurata-teams", split=True)
    presenter = room.guests[0]
    await presenter.play("ready")
    for _ in range(240):
        await presenter.play("abandon")
        await server.time.advance(0.05)
    assert max(map(len, edits_in(server))) < 500 < len(records.encode(room.live.room)) / 20


async def test_edits_do_not_pile_up(server, monkeypatch):
    monkeypatch.setattr(room_writer, "EDIT_BYTES", 0)
    room = await server.game("shapely")
    for _ in range(40):
        await room.play_on(1)
        assert sum(map(len, edits_in(server)[:-1])) < len(records.encode(room.live.room))


async def test_a_room_is_dated_anew_after_some_minutes_and_is_left_whole(server):
    room = await server.room(1)
    [ana] = room.guests
    await server.time.advance(room_writer.WHOLE_SECONDS)
    await ana.act("configure", locked=True)
    assert await server.store.room_changed(room.code) == server.time.timestamp()
    await server.time.advance(10)
    await room.disconnect(ana)
    left = server.time.timestamp()
    await server.time.advance(limits.IDLE_SECONDS)
    assert (await server.store.room_changed(room.code), edits_in(server)) == (left, [])


async def test_a_name_or_shape_that_is_taken_out_leaves_the_record_at_once(server):
    def stored():
        return b"".join([*query(server, "SELECT body FROM rooms")[0], *edits_in(server)])

    room = await server.game("shapely", light=True)
    ana, ben, _ = room.guests
    piece = (await ben.catch_up())["game"]["you"]["hand"][0]
    await ben.act("rename", player=ben.id, name="A rude name")
    await ben.play("arrange", pieces=[{"piece": piece, "x": 0.512345, "y": 0.5, "angle": 0}])
    await ben.play("finish")
    assert b"0.512345" in stored()
    await ana.act("hide", round=1, maker=1)
    assert (b"0.512345" in stored(), b"rude" in stored()) == (False, True)
    await ana.act("rename", player=ben.id, name="Ben")
    assert b"rude" not in stored()


async def test_a_change_that_could_not_be_stored_is_stored_with_the_next(server, monkeypatch):
    async def fail(*_):
        raise StoreFailed("The disk is full.")

    room = await server.room(2)
    with monkeypatch.context() as patch:
        patch.setattr(server.store, "add_edits", fail)
        await room.disconnect(room.guests[1])
    await room.guests[0].act("configure", locked=True)
    assert await server.store.read_room(room.code) == room.live.room


async def test_an_upgrade_after_a_crash_migrates_the_edited_room_and_runs_no_rule(server, monkeypatch):
    room = await server.game("shapely")
    await room.play_on(10)
    played = room.live.room

    def migrate(_, record):
        assert record["version"] == played.version
        return {**record, "own_words": 7}

    monkeypatch.setattr(type(GAMES["shapely"].rules), "play", None)
    monkeypatch.setattr(records, "MIGRATIONS", {records.FORMAT: migrate})
    monkeypatch.setattr(records, "FORMAT", records.FORMAT + 1)
    assert edits_in(server)
    assert await server.store.read_room(room.code) == msgspec.structs.replace(played, own_words=7)


@pytest.mark.parametrize(
    "damage", ["DELETE FROM room_edits WHERE version = 3", "UPDATE room_edits SET body = '[[[\"no\",1],2]]'"]
)
async def test_damaged_edits_are_named_and_the_room_before_them_can_be_rescued(tmp_path, damage):
    async with InProcessServer(tmp_path) as server:
        room = await server.room(4)
        query(server, damage)
        with pytest.raises(Unreadable, match="damaged"):
            await server.store.read_room(room.code)
    with rescue_from(tmp_path) as rescue:
        assert ([row[:2] for row in rescue.rooms()], +rescue.lost) == ([(room.code, 1)], {"room_edits": 1})


async def test_a_rescued_room_has_its_edits(tmp_path):
    async with InProcessServer(tmp_path) as server:
        played = (await server.room(4)).live.room
    with rescue_from(tmp_path) as rescue:
        assert [row[-1] for row in rescue.rooms()] == [records.encode(played)]
