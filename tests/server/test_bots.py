"""Bots in a live room, on a clock that the test holds."""

import asyncio

import msgspec
import pytest

from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.deck import strokes
from shapeparty.store.store import StoreFailed


async def against_bots(house, game, bots=2, pace="normal", how_to=False, **options):
    """Ana, in seat 0, and some bots."""
    room = await house.room(guests=1)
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
        await room.house.time.advance(0.25)
    pytest.fail(f"Still in {room.state.phase} after {within} seconds.")


async def only_bots(house, game, bots, pace="untimed", **options):
    room = await house.room()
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
        pytest.param("shapely", 3, {}, marks=pytest.mark.slow),
        pytest.param("shapely", 3, {"light": True}, marks=pytest.mark.slow),
    ],
)
async def test_bots_finish_a_game_that_has_no_timers(house, caplog, game, bots, options):
    _, host = await only_bots(house, game, bots, **options)
    await house.time.advance(600)
    view = await host.look()
    assert view["match"]["over"]
    assert sum(view["game"]["scores"]) > 0
    assert not caplog.records


async def test_bots_find_a_persons_pose_once_it_is_held(house):
    room, ana = await against_bots(house, "figurata", figures=1)
    await ana.act("present_by", way="puppet")
    await ana.play("ready")
    game = ana.view["game"]
    secret = game["you"]["secret"]
    pose = fit(strokes(game["grid"][secret - 1])).pose()

    async def show(shift):
        joints = [[min(1000, x + shift), y] for x, y in pose.joints]
        await ana.send(type="pose", step=game["step"], pose={**msgspec.to_builtins(pose), "joints": joints})
        await ana.look()

    for shift in (80, 0) * 5:
        await show(shift)
        await house.time.advance(2)
    assert room.state.guesses == ()
    await until(room, lambda state: state.phase == "reveal", within=15)
    assert [guess.number for guess in room.state.presented[0].guesses] == [secret, secret]


async def test_a_frame_that_nobody_is_shown_is_not_shown_to_bots(house):
    room = await house.room(guests=2)
    ana, ben = room.guests
    await ana.act("add_bot")
    await ana.act("present_by", way="puppet")
    await ana.act("start", game="figurata")
    await ana.play("ready")
    await ben.send(type="pose", step=room.state.step, pose={"joints": [[500, 500]] * 13})
    await ben.look()
    await house.time.advance(3)
    assert [question.situation.pose for question in house.bot_pool.requests] == [None]


async def test_bots_guess_blind_at_somebody_in_person_and_leave_the_reveal_to_her(house):
    room, ana = await against_bots(house, "figurata", pace="untimed", figures=1)
    await ana.play("ready")
    await house.time.advance(7)
    assert room.state.guesses == ()
    await until(room, lambda state: state.phase == "reveal", within=7)
    await house.time.advance(1)
    assert (await ana.look())["game"]["waiting_for"] == [0]
    await house.time.advance(100)
    assert room.state.phase == "reveal"


async def test_a_reveal_among_bots_stays_up_for_those_who_watch(house):
    room, _ = await only_bots(house, "figurata", 3, pace="normal", figures=1)
    await until(room, lambda state: state.phase == "reveal")
    await house.time.advance(6.5)
    assert room.state.phase == "reveal"


async def test_a_bot_presents_frame_by_frame_and_holds_its_pose_through_a_pause(house):
    room, host = await against_bots(house, "figurata")
    await host.play("skip", seat=0)
    await until(room, lambda state: state.phase == "present")
    await house.time.advance(3)
    await host.act("pause")
    frames = [message["pose"] for message in host.received("pose")]
    assert len(frames) > 30
    assert frames[0] != frames[-1]

    await house.time.advance(100)
    await host.act("resume")
    assert len(host.received("pose")) == len(frames)
    assert room.state.guesses == ()
    await house.time.advance(0.5)
    await host.look()
    assert len(host.received("pose")) > len(frames)


async def test_bots_stand_still_during_the_how_to_and_in_an_empty_room(house):
    room, ana = await against_bots(house, "figurata", pace="untimed", how_to=True)
    await house.time.advance(60)
    assert house.bot_pool.requests == []

    await ana.act("briefed")
    await ana.play("ready")
    await house.time.advance(2)
    await room.hang_up(ana)
    await house.time.advance(60)
    assert room.state.guesses == ()
    await room.enter(token=ana.token)
    await until(room, lambda state: state.presented, within=15)


async def test_a_bots_move_is_stored_and_bots_go_on_after_a_restart(house):
    room, ana = await against_bots(house, "figurata", pace="untimed")
    await ana.play("ready")
    await until(room, lambda state: state.guesses)
    first = room.state.guesses[0]
    await house.restart()
    await room.enter(token=ana.token)
    await until(room, lambda state: state.presented, within=15)
    assert room.state.presented[0].guesses[0] == first
    assert len(room.state.presented[0].guesses) == 2


async def test_a_move_that_cannot_be_stored_is_made_once_it_can(house, monkeypatch):
    room, ana = await against_bots(house, "figurata", pace="untimed")
    await ana.play("ready")

    async def fail(*_, **__):
        raise StoreFailed("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(house.store, "save_room", fail)
        await house.time.advance(30)
    assert room.state.guesses == ()
    await until(room, lambda state: state.presented, within=15)


async def test_a_bot_plays_for_somebody_who_is_gone_and_gives_the_seat_back(house):
    room = await house.game("figurata", guests=3)
    ana, ben, cleo = room.guests
    await room.hang_up(cleo)
    await ana.act("seat_bot", player=cleo.id)
    await ana.play("ready")
    await ben.play("guess", number=1)
    await until(room, lambda state: state.presented, within=5)
    assert [guess.seat for guess in room.state.presented[0].guesses] == [1, 2]

    await ana.play("ready")
    await ben.play("guess", number=1)
    await house.time.advance(1.5)  # The bot has made its plan.
    cleo = await room.enter(token=cleo.token)
    await house.time.advance(20)
    assert (await cleo.look())["game"]["you"]["can_guess"]


async def test_a_room_has_one_slow_thought_at_a_time_and_people_play_on_meanwhile(house, monkeypatch):
    begun, gate, think = asyncio.Queue(), asyncio.Event(), house.bot_pool.plan

    async def think_slowly(question):
        begun.put_nowait(question)
        await gate.wait()
        return await think(question)

    monkeypatch.setattr(house.bot_pool, "plan", think_slowly)
    room, ana = await against_bots(house, "shapely", bots=5)
    thinking = asyncio.create_task(house.time.advance(0.1))
    await begun.get()
    await ana.play("choose", word=0)
    await house.time.advance(5)
    assert begun.empty()

    # The plan comes after its game has ended, and is dropped.
    await ana.act("end")
    version = room.live.room.version
    gate.set()
    await thinking
    await house.time.advance(60)
    assert room.live.room.version == version


async def test_a_bot_whose_thought_fails_thinks_again(house, monkeypatch, caplog):
    room, ana = await against_bots(house, "figurata", pace="untimed")
    await ana.play("ready")
    with monkeypatch.context() as patch:
        patch.setattr(house.bot_pool, "plan", None)
        await house.time.advance(3)
    assert "could not think" in caplog.text
    await until(room, lambda state: state.presented, within=15)


async def test_bots_own_up_to_strange_words_only_once_those_are_on_show(house):
    room = await house.room()
    host = await room.enter(token=room.owner_token)
    words = [f"xq{number}z" for number in range(40)]
    await room.live.change(lambda old, _: msgspec.structs.replace(old, own_words=len(words)), words=words)
    for _ in range(3):
        await host.act("add_bot")
    await host.act("configure", words="alone")
    await host.act("start", game="shapely")
    await until(room, lambda state: state.phase == "guess")
    await host.look()
    assert host.received("stumped") == []

    await until(room, lambda state: state.phase == "reveal")
    await house.time.advance(1)
    game = (await host.look())["game"]
    guesser, maker = host.received("stumped")
    assert (guesser["words"], guesser["making"]) == ([slot["word"] for slot in game["slots"]], False)
    assert (maker["words"], maker["making"]) == ([game["reveal"]["word"]], True)
    assert [message["emote"] for message in host.received("reaction")] == ["puzzled"] * 2
