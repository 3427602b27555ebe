"""Watchers: they guess along and react, and never hold up or change a game."""

import asyncio

import pytest

from shapeparty.server import limits
from shapeparty.server.fair_scheduling import SENDS_IN_A_TURN
from shapeparty.server.live import audience
from shapeparty.server.live.audience import LONGEST_WAIT, seconds_between_rounds
from shapeparty.server.live.poses import CATCH_UP_SECONDS
from shapeparty.server.ws.connection import Connection
from tests.server.http.test_hearts import HEART, after_a_round
from tests.server.live.test_poses import seen_by, strike
from tests.support.in_process_server import until


@pytest.fixture
async def room(server):
    """The first figure of a turn of two is being presented."""
    room = await server.game(figures=2)
    await room.guests[0].play("ready")
    return room


@pytest.fixture
def crowded(monkeypatch):
    """Any audience counts as a large one."""
    monkeypatch.setattr(audience, "SERVED_AT_ONCE", 0)
    monkeypatch.setattr(audience, "SENDS_A_SECOND", 1)


def secret(room):
    return room.state.numbers[0]


def wrong(number):
    return number % 25 + 1


async def watch(room, browser=None):
    return await room.enter(watch=True, browser=None if browser is None else f"the browser of {browser}")


async def end_figure(room):
    for guest in room.guests[1:3]:
        await guest.play("guess", number=1)


async def reveal(room):
    await end_figure(room)
    await room.guests[0].play("ready")
    await end_figure(room)


async def results(client):
    return (await client.catch_up())["match"]["audience_results"]


async def test_the_reveal_shows_everybody_how_the_audience_guessed(room):
    step, answer = room.state.step, secret(room)
    watchers, latecomer = [await watch(room) for _ in range(3)], await room.enter(name="Dev")
    for guesser, choice in zip([*watchers, latecomer], [wrong(answer), answer, answer, answer], strict=True):
        await guesser.play("guess_along", choice=choice)
    await reveal(room)
    counts = [[answer, 3], [wrong(answer), 1]]
    expected = [{"step": step, "revealed_in": room.state.step, "answer": answer, "counts": counts}]
    for viewer in room.guests[1], watchers[0], await room.enter(watch=True, screen=True):
        assert await results(viewer) == expected


async def test_nobody_is_told_anything_of_a_guess_before_its_answer(room):
    watcher, other = await watch(room), await watch(room)
    viewers, stored = [other, *room.guests], room.live.room
    for viewer in viewers:
        await viewer.catch_up()
        viewer.messages.clear()
    await watcher.play("guess_along", choice=secret(room))
    for viewer in viewers:
        await viewer.catch_up()
        assert viewer.messages == [{"type": "pong"}]
    assert room.live.room is stored
    await end_figure(room)
    assert await results(watcher) == []


async def test_each_figure_of_a_turn_has_its_result_in_its_own_reveal(room):
    watcher, answers = await watch(room), room.state.numbers
    await watcher.play("guess_along", choice=answers[0])
    await end_figure(room)
    await room.guests[0].play("ready")
    await watcher.play("guess_along", choice=answers[0])
    await end_figure(room)
    assert [result["answer"] for result in await results(watcher)] == [answers[0]]
    await room.server.time.advance(8)
    last = (await results(watcher))[-1]
    assert (last["answer"], last["revealed_in"]) == (answers[1], watcher.view["game"]["step"])


async def test_a_browser_counts_once_with_its_last_guess(room):
    answer = secret(room)
    for choice in wrong(answer), answer:
        tab = await watch(room, "Dev")
        await tab.play("guess_along", choice=wrong(choice))
        await tab.play("guess_along", choice=choice)
    await reveal(room)
    assert (await results(tab))[0]["counts"] == [[answer, 1]]


async def test_a_step_takes_only_so_many_guesses(room, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES_IN_A_STEP", 1)
    first, second, guess = await watch(room), await watch(room), {"step": room.state.step, "choice": 1}
    refusals = [await each.refusal_of("guess_along", **guess) for each in (first, second, first)]
    assert refusals == [None, "slow_down", None]


async def test_a_guess_that_cannot_count_is_refused(room):
    watcher, step = await watch(room), room.state.step
    screen = await room.enter(watch=True, screen=True)
    assert await screen.refusal_of("guess_along", step=step, choice=1) == "watcher"
    assert await watcher.refusal_of("guess", step=step, number=1) == "watcher"
    assert await watcher.refusal_of("guess_along", step=step, choice=26) == "too_late"
    assert await watcher.refusal_of("guess_along", step=step + 1, choice=1) == "too_late"
    assert await watcher.refusal_of("guess_along", step=step, choice=1, table=-1) == "no_such_table"
    await room.guests[0].act("pause")
    assert await watcher.refusal_of("guess_along", step=step, choice=1) == "paused"
    await room.guests[0].act("end")
    assert await watcher.refusal_of("guess_along", step=step, choice=1) == "no_game"


async def test_a_watcher_guesses_at_the_table_that_they_watch(server):
    room = await server.room(7)
    await room.guests[0].act("start", game="shapely", split=True)
    watcher = await watch(room)
    await watcher.send(type="prefer", table=1)
    while not (choices := (await watcher.catch_up())["match"]["choices"]):
        await room.play_on(1)
    await watcher.play("guess_along", choice=choices[0])
    await room.play_on()
    assert [result["counts"] for result in await results(watcher)] == [[[choices[0], 1]]]
    assert await results(room.guests[0]) == []
    await room.guests[0].act("start", game="shapely", split=True)
    assert (await results(watcher), watcher.view["match"]["table"]) == ([], 0)


async def test_everybody_sees_how_many_watch(room):
    screen = await room.enter(watch=True, screen=True)
    watchers = [await watch(room) for _ in range(3)]
    await room.disconnect(watchers.pop())
    for viewer in watchers[0], screen, room.guests[0]:
        assert (await viewer.catch_up())["watchers"] == 2


async def test_the_host_can_turn_the_audience_off(room):
    watcher, screen = await watch(room), await room.enter(watch=True, screen=True)
    await room.guests[0].act("configure", audience=False)
    assert (await watcher.next("refused"))["code"] == "no_audience"
    assert await watcher.receive() is None
    assert await room.refusal_of(watch=True) == "no_audience"
    assert (await screen.catch_up())["watchers"] == 0
    assert (await (await room.server.http.get(f"/api/rooms/{room.code}")).json())["audience"] is False
    await room.guests[0].act("configure", audience=True)
    await watch(room)


async def test_a_large_audience_gets_its_changes_poses_and_reactions_gathered(server, room, crowded):
    ana, ben, _ = room.guests
    watcher = await watch(room)
    watcher.messages.clear()
    for x in range(5):
        await strike(ana, x)
    for emote in "wow", "clap":
        await ben.send(type="react", emote=emote)
    await ben.play("guess", number=1)
    await ben.act("rename", player=ben.id, name="Benno")
    assert await seen_by(ben) == [0, 1, 2, 3, 4]
    await watcher.catch_up()
    await server.time.advance(LONGEST_WAIT)
    assert await seen_by(watcher) == [4]
    assert [each["type"] for each in watcher.messages] == ["pong", "patch", "pose", "reaction", "pong"]
    assert watcher.view["players"] == ben.view["players"]
    assert watcher.view["game"]["guessed"] == [1]
    assert watcher.received("reaction")[0]["also"] == [{"player": ben.id, "emote": "clap"}]


async def test_who_joins_a_large_audience_between_rounds_sees_what_the_others_see(server, room, crowded):
    first, second = await watch(room), await room.connect()
    await second.send(type="hello", watch=True)
    await second.catch_up()
    await room.guests[1].play("guess", number=1)
    await server.time.advance(LONGEST_WAIT)
    await room.guests[2].play("guess", number=1)
    await server.time.advance(LONGEST_WAIT)
    assert await first.catch_up() == await second.catch_up()
    assert first.view["game"]["figure"] == 2


def test_rounds_thin_out_to_two_a_second():
    assert [seconds_between_rounds(size) for size in (200, 400, 2000, 10_000)] == [0, 0.1, 0.5, 0.5]


async def test_a_slow_watcher_gets_only_the_newest_pose(server, room, monkeypatch):
    watcher = await watch(room)
    with monkeypatch.context() as patch:
        patch.setattr(Connection, "is_behind", True)
        for x in range(5):
            await strike(room.guests[0], x)
    await server.time.advance(CATCH_UP_SECONDS)
    assert await seen_by(watcher) == [4]


async def test_a_move_is_acknowledged_before_most_watchers_are_served(room, monkeypatch):
    watchers = [await watch(room) for _ in range(10 * SENDS_IN_A_TURN)]
    await until(lambda: not room.live.audience._is_busy)
    served, send = [], Connection.send_frame

    async def noting(connection, payload):
        served.append("ack" if b'"ack"' in payload else connection.player)
        await send(connection, payload)

    monkeypatch.setattr(Connection, "send_frame", noting)
    await room.guests[1].act("guess", step=room.state.step, number=1)
    await until(lambda: served.count(None) == len(watchers))
    assert served.index("ack") < served.index(None)


async def test_a_player_does_not_wait_behind_the_guesses_of_watchers(room, monkeypatch):
    watchers, step, counted = [await watch(room) for _ in range(100)], room.state.step, []
    monkeypatch.setattr(room.live.audience_guesses, "add", lambda *guess: counted.append(guess))
    for watcher in watchers:
        await watcher.send(type="act", id="a", action={"type": "guess_along", "step": step, "choice": 1})
    await room.guests[1].act("guess", step=step, number=1)
    assert len(counted) < 30
    await asyncio.gather(*(watcher.next("ack") for watcher in watchers))
    assert len(counted) == 100


async def test_watchers_alone_keep_a_room_loaded_and_are_told_of_a_restart(server):
    room = await server.room()
    watcher = await watch(room)
    await watcher.catch_up()
    await server.time.advance(2 * limits.IDLE_SECONDS)
    room.live.close()
    assert (await watcher.receive(), watcher.socket.close_code) == (None, 1012)


async def test_a_game_that_its_players_have_lost_does_not_run_on_for_the_watchers(server, room):
    watcher, step = await watch(room), room.state.step
    for guest in room.guests:
        await room.disconnect(guest)
    await server.time.advance(3600)
    assert ((await watcher.catch_up())["game"]["step"], watcher.view["clock"]["running"]) == (step, False)


async def test_a_returning_player_does_not_wait_behind_arriving_watchers(room):
    arrivals, player = [await room.connect() for _ in range(100)], await room.connect()
    for arrival in arrivals:
        await arrival.send(type="hello", watch=True)
    await player.hello(token=room.guests[1].token)
    assert len(room.live.audience.watchers) < 30
    await until(lambda: len(room.live.audience.watchers) == 100)


async def test_a_player_waits_behind_one_watchers_heart_at_most(server, monkeypatch):
    room = await after_a_round(server)
    watchers = [await watch(room, number) for number in range(20)]
    may_write, add_edits = asyncio.Event(), server.store.add_edits

    async def slowly(*edits):
        await may_write.wait()
        await add_edits(*edits)

    monkeypatch.setattr(server.store, "add_edits", slowly)
    for watcher in watchers:
        await watcher.send(type="act", id="a", action={"type": "give_heart", **HEART})
    await until(lambda: not any(each.ready_to_read.is_set() for each in room.live.audience.watchers))
    for _ in range(100):
        await asyncio.sleep(0)
    change = asyncio.create_task(room.live.change(lambda room, _: seen.append(room.match.tables[0].hearts)))
    seen = []
    await asyncio.sleep(0)
    may_write.set()
    await change
    assert list(map(len, seen)) == [1]
    await asyncio.gather(*(watcher.next("ack") for watcher in watchers))
    version = room.live.room.version
    await watchers[0].act("give_heart", **HEART)
    assert room.live.room.version == version


async def test_a_guess_that_a_guest_gives_up_for_another_table_is_not_counted(server):
    room = await server.room(17)
    await room.guests[0].act("start", game="figurata", options={"figures": 1}, split=True)
    latecomer = await room.enter(name="Latecomer")
    for table, presenter in enumerate([room.guests[0], room.guests[9]]):
        await presenter.play("ready")
        await latecomer.play("guess_along", choice=1, table=table)
    await server.time.advance(66)
    assert [len(await results(guest)) for guest in (room.guests[0], room.guests[9])] == [0, 1]
