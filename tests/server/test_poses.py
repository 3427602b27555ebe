import pytest

from shapeparty.server import limits
from shapeparty.server.live_room import CATCH_UP_SECONDS
from shapeparty.server.viewer import Viewer


def pose(x):
    return {"joints": [[x, 500]] * 12 + [None], "faded": []}


async def strike(client, x):
    await client.send(type="pose", step=(await client.look())["game"]["step"], pose=pose(x))
    await client.look()


async def seen_by(client):
    await client.look()
    return [frame["pose"]["joints"][0][0] for frame in client.received("pose")]


@pytest.fixture
async def room(house):
    room = await house.game(figures=1)
    await room.guests[0].play("ready")
    return room


async def test_only_the_presenters_frames_are_relayed(room):
    ana, ben, cleo = room.guests
    watcher = await room.enter(watch=True)
    for x, client in enumerate((ana, ben, watcher)):
        await strike(client, x)
    await ana.send(type="pose", step=99, pose=pose(9))
    assert [await seen_by(client) for client in (ana, cleo, watcher)] == [[], [0], [0]]


async def test_a_newcomer_sees_the_pose_at_once(room):
    await strike(room.guests[0], 7)
    assert await seen_by(await room.enter(watch=True)) == [7]


async def test_whoever_turns_to_another_table_sees_its_pose_at_once(house):
    room = await house.room(17)
    ana, last = room.guests[0], room.guests[-1]
    await ana.act("start", game="figurata", split=True)
    await ana.play("ready")
    await strike(ana, 7)
    assert await seen_by(last) == []
    await last.send(type="prefer", table=0)
    assert await seen_by(last) == [7]


@pytest.mark.parametrize("joints", [[], [[1, 1001]] * 13, [[0.5, 1]] * 13, [[1, 2, 3]] * 13, "picture"])
async def test_a_malformed_frame_is_dropped(room, joints):
    ana, ben, _ = room.guests
    await ana.send(type="pose", step=0, pose={"joints": joints})
    assert (await ana.next("refused"))["code"] == "bad_message"
    assert await seen_by(ben) == []


async def test_excess_frames_are_dropped(room):
    for x in range(50):
        await strike(room.guests[0], x)
    assert await seen_by(room.guests[1]) == list(range(limits.POSES.burst))


async def test_a_slow_viewer_gets_only_the_newest_frame(house, room, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Viewer, "is_behind", True)
        for x in range(5):
            await strike(room.guests[0], x)
    await house.time.advance(CATCH_UP_SECONDS)
    assert await seen_by(room.guests[1]) == [4]


async def test_F9_the_server_hides_the_pose_and_the_reveal_shows_the_last_one(house, room):
    ana, ben, _ = room.guests
    await strike(ana, 1)
    await house.time.advance(61)
    await strike(ana, 2)
    assert await seen_by(ben) == [1]
    assert await seen_by(await room.enter(watch=True)) == []
    await house.time.advance(5)
    assert (await ben.look())["game"]["reveal"]["pose"] == pose(1)


async def test_T7_the_server_freezes_the_pose(house):
    ana, ben, *_ = (await house.game("figurata-teams", 6)).guests
    await ana.play("ready")
    await strike(ana, 1)
    await house.time.advance(121)
    await strike(ana, 2)
    assert await seen_by(ben) == [1]
    assert ben.view["game"]["frozen_pose"] == pose(1)
