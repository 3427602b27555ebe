import pytest

from shapeparty.server import limits
from shapeparty.server.live.room import CATCH_UP_SECONDS
from shapeparty.server.ws.connection import Connection


def pose(x):
    return {"joints": [[x, 500]] * 12 + [None], "faded": []}


async def strike(client, x):
    await client.send(type="pose", step=(await client.catch_up())["game"]["step"], pose=pose(x))
    await client.catch_up()


async def seen_by(client):
    await client.catch_up()
    return [frame["pose"]["joints"][0][0] for frame in client.received("pose")]


@pytest.fixture
async def room(server):
    room = await server.game(figures=1)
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


async def test_whoever_turns_to_another_table_sees_its_pose_at_once(server):
    room = await server.room(17)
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


async def test_a_slow_client_gets_only_the_newest_frame(server, room, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Connection, "is_behind", True)
        for x in range(5):
            await strike(room.guests[0], x)
    await server.time.advance(CATCH_UP_SECONDS)
    assert await seen_by(room.guests[1]) == [4]


async def test_F9_the_server_hides_the_pose_and_the_reveal_shows_the_last_one(server, room):
    ana, ben, _ = room.guests
    await strike(ana, 1)
    await server.time.advance(61)
    await strike(ana, 2)
    assert await seen_by(ben) == [1]
    assert await seen_by(await room.enter(watch=True)) == []
    await server.time.advance(5)
    assert (await ben.catch_up())["game"]["reveal"]["pose"] == pose(1)


async def test_T7_the_server_freezes_the_pose(server):
    ana, ben, *_ = (await server.game("figurata-teams", 6)).guests
    await ana.play("ready")
    await strike(ana, 1)
    await server.time.advance(121)
    await strike(ana, 2)
    assert await seen_by(ben) == [1]
    assert ben.view["game"]["frozen_pose"] == pose(1)


async def pose_at_the_reveal(room):
    for guesser in room.guests[1:]:
        await guesser.play("guess", number=1)
    return guesser.view["game"]["reveal"]["pose"]


async def test_a_presenter_out_of_the_picture_is_relayed_as_such_and_the_reveal_has_their_last_pose(room):
    ana, ben, _ = room.guests
    await strike(ana, 7)
    await ana.send(type="pose", step=0, pose={"joints": [None] * 13})
    await ana.catch_up()
    await ben.catch_up()
    assert ben.received("pose")[-1]["pose"]["joints"] == [None] * 13
    assert await pose_at_the_reveal(room) == pose(7)


async def test_a_puppet_that_was_put_away_is_neither_shown_nor_kept(room):
    ana = room.guests[0]
    await ana.act("present_by", way="puppet")
    await strike(ana, 7)
    await ana.act("present_by", way="in_person")
    assert await seen_by(await room.enter(watch=True)) == []
    assert await pose_at_the_reveal(room) is None


async def test_a_device_that_is_handed_the_presenters_seat_gets_their_pose(room):
    ana = room.guests[0]
    await strike(ana, 7)
    spare = await room.enter(name="Spare")
    await ana.act("hand_over", player=ana.id, to=spare.id)
    await spare.catch_up()
    assert [message["type"] for message in spare.messages[-4:]] == ["welcome", "state", "pose", "pong"]


@pytest.mark.parametrize("switches_late", [False, True])
async def test_without_timers_a_camera_presenters_look_still_ends_by_itself(server, switches_late):
    room = await server.room(3)
    ana, ben, cleo = room.guests
    await ana.act("configure", pace="untimed")
    await ana.act("start", game="figurata")
    await ana.play("ready")
    if not switches_late:
        await ana.act("present_by", way="camera")
    for guesser in ben, cleo:
        await guesser.play("guess", number=1)
    if switches_late:
        await server.time.advance(60)
        await ana.act("present_by", way="camera")
    await server.time.advance(4.9)
    assert room.state.phase == "look"
    await server.time.advance(0.2)
    assert (room.state.phase, (await ana.catch_up())["clock"]["left"]) == ("present", None)
