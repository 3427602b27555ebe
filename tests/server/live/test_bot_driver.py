"""Bots in a live room, on a clock that the test holds."""

import asyncio

import msgspec
import pytest

from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.deck import strokes
from shapeparty.store.store import StoreFailed


async def against_bots(server, game, bots=2, pace="normal", how_to=False, **options):
    """Ana, in seat 0, and some bots."""
    room = await server.room(guests=1)
    (ana,) = room.guests
    for _ in range(bots):
        await ana.act("add_bot", strength="hard")
    await ana.act("configure", pace=pace)
    await ana.act("start", game=game, options=options, how_to=how_to)
    return room, ana


async def until(room, holds, within=60):
    for _ in range(within * 4):
        if holds(room.state):
            return
        await room.server.time.advance(0.25)
    pytest.fail(f"Still in {room.state.phase} after {within} seconds.")


async def only_bots(server, game, bots, pace="untimed", **options):
    room = await server.room()
    host = await room.enter(token=room.owner_token)
    for _ in range(bots):
        await host.act("add_bot")
    await host.act("configure", pace=pace)
    await host.act("start", game=game, options=options)
    return room, host


@pytest.mark.parametrize(
    ("game", "bots", "options"),
    [
        ("figurata", 3, {"figures": 1}),
        pytest.param("figurata-teams", 6, {"turn_seconds": 10}, marks=pytest.mark.slow),
        pytest.param("shapely", 3, {"rounds": 2}, marks=pytest.mark.slow),
        pytest.param("shapely", 3, {"light": True, "rounds": 1}, marks=pytest.mark.slow),
    ],
)
async def test_bots_finish_a_game_that_has_no_timers(server, caplog, game, bots, options):
    _, host = await only_bots(server, game, bots, **options)
    await server.time.advance(600)
    view = await host.catch_up()
    assert view["match"]["over"]
    assert sum(view["game"]["scores"]) > 0
    assert not caplog.records


async def test_bots_find_a_persons_pose_once_it_is_held(server):
    room, ana = await against_bots(server, "figurata", figures=1)
    await ana.act("present_by", way="puppet")
    await ana.play("ready")
    game = ana.view["game"]
    secret = game["you"]["secret"]
    pose = fit(strokes(game["grid"][secret - 1])).pose()

    async def show(shift):
        joints = [[min(1000, x + shift), y] for x, y in pose.joints]
        await ana.send(type="pose", step=game["step"], pose={**msgspec.to_builtins(pose), "joints": joints})
        await ana.catch_up()

    for shift in (80, 0) * 5:
        await show(shift)
        await server.time.advance(2)
    assert room.state.guesses == ()
    await until(room, lambda state: state.phase == "reveal", within=15)
    assert [guess.number for guess in room.state.presented[0].guesses] == [secret, secret]


async def test_a_frame_that_nobody_is_shown_is_not_shown_to_bots(server):
    room = await server.room(guests=2)
    ana, ben = room.guests
    await ana.act("add_bot")
    await ana.act("present_by", way="puppet")
    await ana.act("start", game="figurata")
    await ana.play("ready")
    await ben.send(type="pose", step=room.state.step, pose={"joints": [[500, 500]] * 13})
    await ben.catch_up()
    await server.time.advance(3)
    assert [request.situation.pose for request in server.bot_pool.requests] == [None]


async def test_bots_guess_blind_at_somebody_in_person_and_leave_the_reveal_to_her(server):
    room, ana = await against_bots(server, "figurata", pace="untimed", figures=1)
    await ana.play("ready")
    await server.time.advance(7)
    assert room.state.guesses == ()
    await until(room, lambda state: state.phase == "reveal", within=7)
    await server.time.advance(1)
    assert (await ana.catch_up())["game"]["waiting_for"] == [0]
    await server.time.advance(100)
    assert room.state.phase == "reveal"


async def test_a_reveal_among_bots_stays_up_for_those_who_watch(server):
    room, _ = await only_bots(server, "figurata", 3, pace="normal", figures=1)
    await until(room, lambda state: state.phase == "reveal")
    await server.time.advance(6.5)
    assert room.state.phase == "reveal"


async def test_a_bot_presents_frame_by_frame_and_holds_its_pose_through_a_pause(server):
    room, host = await against_bots(server, "figurata")
    await host.play("skip", seat=0)
    await until(room, lambda state: state.phase == "present")
    await server.time.advance(3)
    await host.act("pause")
    frames = [message["pose"] for message in host.received("pose")]
    assert len(frames) > 30
    assert frames[0] != frames[-1]

    await server.time.advance(100)
    await host.act("resume")
    assert len(host.received("pose")) == len(frames)
    assert room.state.guesses == ()
    await server.time.advance(0.5)
    await host.catch_up()
    assert len(host.received("pose")) > len(frames)


async def test_bots_stand_still_during_the_how_to_and_in_an_empty_room(server):
    room, ana = await against_bots(server, "figurata", pace="untimed", how_to=True)
    await server.time.advance(60)
    assert server.bot_pool.requests == []

    await ana.act("briefed")
    await ana.play("ready")
    await server.time.advance(2)
    await room.disconnect(ana)
    await server.time.advance(60)
    assert room.state.guesses == ()
    await room.enter(token=ana.token)
    await until(room, lambda state: state.presented, within=15)


async def test_a_bots_move_is_stored_and_bots_go_on_after_a_restart(server):
    room, ana = await against_bots(server, "figurata", pace="untimed")
    await ana.play("ready")
    await until(room, lambda state: state.guesses)
    first = room.state.guesses[0]
    await server.restart()
    await room.enter(token=ana.token)
    await until(room, lambda state: state.presented, within=15)
    assert room.state.presented[0].guesses[0] == first
    assert len(room.state.presented[0].guesses) == 2


async def test_a_move_that_cannot_be_stored_is_made_once_it_can(server, monkeypatch):
    room, ana = await against_bots(server, "figurata", pace="untimed")
    await ana.play("ready")

    async def fail(*_, **__):
        raise StoreFailed("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(server.store, "save_room", fail)
        patch.setattr(server.store, "add_edits", fail)
        await server.time.advance(30)
    assert room.state.guesses == ()
    await until(room, lambda state: state.presented, within=15)


async def test_a_bot_plays_for_somebody_who_is_gone_and_gives_the_seat_back(server):
    room = await server.game("figurata", guests=3)
    ana, ben, cleo = room.guests
    await room.disconnect(cleo)
    await ana.act("seat_bot", player=cleo.id)
    await ana.play("ready")
    await ben.play("guess", number=1)
    await until(room, lambda state: state.presented, within=5)
    assert [guess.seat for guess in room.state.presented[0].guesses] == [1, 2]

    await ana.play("ready")
    await ben.play("guess", number=1)
    await server.time.advance(1.5)  # The bot has made its plan.
    cleo = await room.enter(token=cleo.token)
    await server.time.advance(20)
    assert (await cleo.catch_up())["game"]["you"]["can_guess"]


async def test_a_room_has_one_slow_thought_at_a_time_and_people_play_on_meanwhile(server, monkeypatch):
    begun, gate, think = asyncio.Queue(), asyncio.Event(), server.bot_pool.plan

    async def think_slowly(request):
        begun.put_nowait(request)
        await gate.wait()
        return await think(request)

    monkeypatch.setattr(server.bot_pool, "plan", think_slowly)
    room, ana = await against_bots(server, "shapely", bots=5)
    thinking = asyncio.create_task(server.time.advance(0.1))
    await begun.get()
    await ana.play("choose", word=0)
    await server.time.advance(5)
    assert begun.empty()

    # The plan comes after its game has ended, and is dropped.
    await ana.act("end")
    version = room.live.room.version
    gate.set()
    await thinking
    await server.time.advance(60)
    assert room.live.room.version == version


def stall(server, monkeypatch, efforts):
    """Plans of these efforts never come, and the clock moves on without them. Returns the live queue."""
    queue, stalled = [], asyncio.Event()
    plan, after = server.bot_pool.plan, server.time.after

    async def plan_or_stall(request):
        if request.effort not in efforts:
            return await plan(request)
        queue.append(request)
        stalled.set()
        try:
            return await asyncio.Future()
        finally:
            queue.remove(request)

    async def until_done_or_stalled(job):
        stalled.clear()
        running, stalling = asyncio.create_task(job()), asyncio.create_task(stalled.wait())
        await asyncio.wait([running, stalling], return_when=asyncio.FIRST_COMPLETED)
        stalling.cancel()

    monkeypatch.setattr(server.bot_pool, "plan", plan_or_stall)
    monkeypatch.setattr(
        server.time, "after", lambda wait, job: after(wait, lambda: until_done_or_stalled(job))
    )
    return queue


@pytest.mark.parametrize(("pace", "patience"), [("normal", 15), ("relaxed", 30), ("untimed", 45)])
async def test_bots_build_quickly_once_they_have_waited_too_long(server, monkeypatch, pace, patience):
    queue = stall(server, monkeypatch, {"study"})
    room, _ = await against_bots(server, "shapely", bots=3, pace=pace, make_seconds=30)
    await server.time.advance(patience - 1)
    assert len(queue) == 1
    assert not any(maker.canvas for maker in room.state.makers)
    await server.time.advance(2)
    assert all(maker.canvas for maker in room.state.makers[1:])
    assert queue == []


async def test_S15_every_bot_has_a_shape_in_time_though_no_worker_answers(server, monkeypatch):
    queue = stall(server, monkeypatch, {"study", "glance"})
    room, _ = await only_bots(server, "shapely", 6, pace="normal", make_seconds=30)
    await server.time.advance(28)
    assert [len(maker.canvas) for maker in room.state.makers] == [1] * 6
    assert queue == []


async def test_a_request_leaves_the_queue_when_its_game_ends(server, monkeypatch):
    queue = stall(server, monkeypatch, {"study"})
    _, ana = await against_bots(server, "shapely")
    await server.time.advance(1)
    assert len(queue) == 1
    await ana.act("end")
    await ana.catch_up()
    assert queue == []


async def test_a_bot_whose_thought_fails_thinks_again(server, monkeypatch, caplog):
    room, ana = await against_bots(server, "figurata", pace="untimed")
    await ana.play("ready")
    with monkeypatch.context() as patch:
        patch.setattr(server.bot_pool, "plan", None)
        await server.time.advance(3)
    assert "could not think" in caplog.text
    await until(room, lambda state: state.presented, within=15)


async def test_bots_own_up_to_strange_words_only_once_those_are_on_show(server):
    room = await server.room()
    host = await room.enter(token=room.owner_token)
    words = [f"xq{number}z" for number in range(40)]
    await room.live.change(lambda old, _: msgspec.structs.replace(old, own_words=len(words)), words=words)
    for _ in range(3):
        await host.act("add_bot")
    await host.act("configure", words="alone")
    await host.act("start", game="shapely")
    await until(room, lambda state: state.phase == "guess")
    await host.catch_up()
    assert host.received("stumped") == []

    await until(room, lambda state: state.phase == "reveal")
    await server.time.advance(1)
    game = (await host.catch_up())["game"]
    guesser, maker = host.received("stumped")
    assert (guesser["words"], guesser["making"]) == ([slot["word"] for slot in game["slots"]], False)
    assert (maker["words"], maker["making"]) == ([game["reveal"]["word"]], True)
    assert [message["emote"] for message in host.received("reaction")] == ["puzzled"] * 2
