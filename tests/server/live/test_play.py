import asyncio
import json

import pytest

from shapeparty.rooms.matches import BRIEFING_SECONDS
from shapeparty.server import tokens

GAMES = [("figurata", 4), ("figurata-teams", 7), ("shapely", 6)]


def without_clock(view):
    return {**view, "clock": None}


async def presenting(server, guests=4, **options):
    room = await server.game(guests=guests, **options)
    await room.guests[0].play("ready")
    return room


@pytest.mark.parametrize(("game", "guests"), GAMES)
async def test_patches_always_add_up_to_the_whole_view(server, game, guests):
    room = await server.game(game, guests, **({"turn_seconds": 10} if game == "figurata-teams" else {}))
    watcher = await room.enter(watch=True)
    for lap in range(1000):
        await room.play_on(moves=7, seed=lap)
        for client in (watcher, room.guests[lap % guests]):
            fresh = await room.enter(token=client.token, watch=client is watcher)
            assert without_clock(await client.catch_up()) == without_clock(fresh.view)
            await room.disconnect(fresh)
        await server.time.advance(1)
        if not room.live.room.in_game:
            break
    assert (await watcher.catch_up())["game"]["winners"]


async def test_a_room_plays_game_after_game_and_tallies_the_wins(server):
    room = await server.room(3)
    ana, wins = room.guests[0], [0, 0, 0]
    for game in ("shapely", "figurata", "shapely"):
        await ana.act("start", game=game)
        assert await ana.refusal_of("start", game=game) == "in_game"
        await room.play_on()
        for seat in (await ana.catch_up())["game"]["winners"]:
            wins[seat] += 1
    assert [player["wins"] for player in ana.view["players"]] == wins


async def test_the_next_game_avoids_the_words_of_the_last(server):
    room, seen = await server.room(6), []
    for _ in range(3):
        await room.guests[0].act("start", game="shapely")
        await room.play_on()
        album = await server.store.album(room.live.room.last_album)
        seen.append({word for played in album.tables[0].scoresheet.rounds for word in played.words})
    assert not seen[0] & seen[1]
    assert not seen[1] & seen[2]


async def test_the_lobby_says_why_a_game_cannot_start(server):
    room = await server.room(2)
    ana = room.guests[0]
    refusal = await ana.answer_to("start", game="figurata")
    assert refusal["message"] == ana.view["lobby"]["blocker"]
    assert "at least 3" in refusal["message"]
    await room.invite(1)
    assert (await ana.catch_up())["lobby"]["blocker"] is None


@pytest.mark.parametrize("action", ["start", "configure"])
@pytest.mark.parametrize("options", [{"figures": 7}, {"figures": "two"}, {"colour": 1}, {"look_seconds": -1}])
async def test_a_wrong_or_unknown_option_is_refused_by_name(server, action, options):
    ana, *_ = (await server.room(3)).guests
    refusal = await ana.answer_to(action, game="figurata", options=options)
    assert next(iter(options)) in refusal["message"]


async def test_players_pick_their_teams(server):
    room = await server.room(6)
    ana = room.guests[0]
    await ana.act("configure", game="figurata-teams")
    for guest in room.guests[:4]:
        await guest.act("pick_team", player=guest.id, team=1)
    assert (await ana.catch_up())["lobby"]["blocker"]
    await ana.act("pick_team", player=ana.id, team=None)
    assert ana.view["lobby"]["teams"] == [["p1", "p5", "p6"], ["p2", "p3", "p4"]]
    await ana.act("start", game="figurata-teams")
    assert ana.view["game"]["teams"] == [[0, 4, 5], [1, 2, 3]]


async def test_only_connected_players_are_seated(server):
    room = await server.room(4)
    await room.disconnect(room.guests[1])
    await room.guests[0].act("start", game="figurata")
    assert [occupant.name for occupant in room.live.room.match.tables[0].occupants] == [
        "Ana",
        "Cleo",
        "Guest 4",
    ]


async def test_two_guesses_in_the_same_instant_both_count(server):
    room = await presenting(server)
    await asyncio.gather(*(guest.act("guess", step=0, number=5) for guest in room.guests[1:3]))
    assert sorted((await room.guests[0].catch_up())["game"]["guessed"]) == [1, 2]


async def test_a_resent_action_is_acknowledged_again_with_no_second_effect(server):
    room = await server.room(1)
    [ana] = room.guests
    await ana.act("rename", "first", player=ana.id, name="First")
    for number in range(63):
        await ana.act("rename", player=ana.id, name=f"Ana {number}")
    await server.restart()
    ana = await room.enter(token=ana.token)
    await ana.act("rename", "first", player=ana.id, name="First")
    assert ana.view["players"][0]["name"] == "Ana 62"


async def test_a_refused_action_can_be_tried_again_under_its_id(server):
    room = await server.room(2)
    assert await room.guests[0].refusal_of("start", action_id="go", game="shapely") == "too_few_players"
    await room.invite(1)
    await room.guests[0].act("start", "go", game="shapely")
    assert room.guests[0].view["game"]["phase"] == "make"


async def test_a_late_action_lands_neither_on_the_next_figure_nor_in_the_next_game(server):
    room = await presenting(server)
    ana, ben, *_ = room.guests
    await server.time.advance(60 + 5 + 5 + 1)
    assert (await ben.catch_up())["game"]["you"]["can_guess"]
    assert await ben.refusal_of("guess", step=0, number=1)
    await ana.act("end")
    await ana.act("start", game="figurata")
    await ana.play("ready")
    assert await ben.refusal_of("guess", step=0, number=1)
    assert ben.view["game"]["guessed"] == []


async def test_a_timer_from_an_earlier_phase_does_nothing(server):
    room = await server.game()
    stale = list(server.time.timers)
    await room.guests[0].play("ready")
    before = room.state
    await min(stale[1:], key=lambda timer: timer.due).job()
    assert room.state == before


async def test_time_left_travels_as_a_duration(server):
    room = await server.game("shapely")
    await server.time.advance(40)
    assert (await room.enter(watch=True)).view["clock"] == {"left": 110, "total": 150, "running": True}


@pytest.mark.parametrize(("game", "guests"), GAMES)
async def test_timers_alone_finish_a_game_that_everybody_has_wandered_off_from(server, game, guests):
    room = await server.game(game, guests)
    await server.time.advance(3600)
    assert (await room.guests[0].catch_up())["game"]["winners"]


async def test_a_relaxed_pace_doubles_every_timer(server):
    ana, *_ = (await server.room(3)).guests
    await ana.act("configure", pace="relaxed")
    await ana.act("start", game="figurata")
    await server.time.advance(9.9)
    assert ((await ana.catch_up())["game"]["phase"], ana.view["clock"]["total"]) == ("look", 10)
    await server.time.advance(0.2)
    assert ((await ana.catch_up())["game"]["phase"], ana.view["clock"]["total"]) == ("present", 120)


async def test_without_timers_a_game_waits_and_can_still_be_finished(server):
    room = await server.room(3)
    ana = room.guests[0]
    await ana.act("configure", pace="untimed")
    await ana.act("start", game="figurata")
    await server.time.advance(3000)
    assert ((await ana.catch_up())["game"]["phase"], ana.view["clock"]["left"]) == ("look", None)
    await room.play_on()
    assert (await ana.catch_up())["game"]["winners"]


@pytest.mark.parametrize("ending", ["everybody", "host", "time"])
async def test_the_how_to_costs_the_game_no_time(server, ending):
    room = await server.room(3)
    ana = room.guests[0]
    await ana.act("start", game="shapely", how_to=True)
    await server.time.advance(10)
    assert await ana.refusal_of("arrange", step=0, pieces=[]) == "briefing"
    if ending == "everybody":
        for guest in room.guests:
            await guest.act("briefed")
    elif ending == "host":
        await ana.act("skip_how_to")
    else:
        await server.time.advance(BRIEFING_SECONDS - 9.9)
    assert (await ana.catch_up())["match"]["briefing"] is None
    assert ana.view["clock"]["left"] == 150


async def test_nobody_is_sent_a_word_or_token_that_is_not_theirs(server, monkeypatch):
    monkeypatch.setattr(tokens, "new_seed", lambda: 918_273_645)  # Too long to turn up by chance.
    room = await server.game("shapely")
    ana, ben, _ = room.guests
    watcher = await room.enter(watch=True)
    [word] = (await ben.catch_up())["game"]["you"]["words"]
    await ana.catch_up()
    for other in (ana, watcher):
        text = json.dumps(other.messages)
        assert f'"words": ["{word}"]' not in text
        assert ben.token not in text
        assert room.live.room.guest(ben.id).key not in text
        assert str(room.state.seed) not in text


async def test_an_unfinished_canvas_is_saved_and_others_hear_nothing(server):
    room = await server.game("shapely")
    ana, ben, _ = room.guests
    placed = {"piece": (await ana.catch_up())["game"]["you"]["hand"][0], "x": 0.5, "y": 0.5, "angle": 30}
    await ben.catch_up()
    heard = len(ben.received("patch"))
    await ana.play("arrange", pieces=[placed])
    await ben.catch_up()
    assert len(ben.received("patch")) == heard
    await server.restart()
    assert (await room.enter(token=ana.token)).view["game"]["you"]["canvas"] == [placed]


async def test_the_audience_scores_at_the_reveal_and_holds_nobody_up(server):
    room = await presenting(server, guests=3, figures=1)
    ana, ben, cleo = room.guests
    right, wrong, _idle = [await room.enter(name=name) for name in ("Right", "Wrong", "Idle")]
    secret = ana.view["game"]["you"]["secret"]
    await right.play("guess_along", choice=secret)
    await wrong.play("guess_along", choice=secret % 25 + 1)
    assert await ben.refusal_of("guess_along", step=0, choice=1) == "not_audience"
    assert [guest["score"] for guest in (await right.catch_up())["match"]["audience"]] == [0, 0]
    for player in (ben, cleo):
        await player.play("guess", number=secret % 25 + 1)
    assert [guest["score"] for guest in (await right.catch_up())["match"]["audience"]] == [1, 0]
    assert (right.view["game"]["phase"], right.view["game"]["scores"]) == ("reveal", [0, 0, 0])
    assert await wrong.refusal_of("guess_along", step=0, choice=secret) == "too_late"


async def test_a_class_splits_into_even_tables_and_ends_with_one_album(server):
    room = await server.room(28)
    ana, last = room.guests[0], room.guests[-1]
    await ana.act("start", game="shapely", split=True)
    assert [len(table["seats"]) for table in ana.view["match"]["tables"]] == [6, 6, 6, 5, 5]
    assert ((await last.catch_up())["match"]["table"], last.view["you"]["seat"]) == (4, 4)
    await ana.send(type="prefer", table=4)
    assert ((await ana.catch_up())["match"]["table"], ana.view["game"]["you"]) == (4, None)
    await server.time.advance(3600)
    assert (await last.catch_up())["match"]["over"]
    assert len((await server.store.album(last.view["lobby"]["album"])).tables) == 5


async def test_a_split_starts_though_the_best_artist_had_a_seat_that_no_table_has(server):
    ana, *_ = (await server.room(7)).guests
    await ana.act("start", game="shapely", options={"light": True, "first_artist": 5}, split=True)
    assert [len(table["seats"]) for table in ana.view["match"]["tables"]] == [4, 3]


async def test_whoever_watched_another_table_sees_their_own_in_the_next_game(server):
    ana, *_ = (await server.room(7)).guests
    await ana.act("start", game="shapely", split=True)
    await ana.send(type="prefer", table=1)
    await ana.act("end")
    await ana.act("start", game="shapely", split=True)
    assert (ana.view["match"]["table"], ana.view["you"]["seat"]) == (0, 0)
