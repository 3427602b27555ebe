"""Views are kept from change to change. Whatever happens, each client has the view that it would get anew."""

import json
from random import Random

import pytest

from shapeparty.games.registry import GAMES
from shapeparty.rooms import build_view
from shapeparty.rooms.build_view import Vantage
from shapeparty.server.live.shared_views import SharedViews
from tests.server.test_fair_scheduling import calls_of


def built_anew(live, client, table, language):
    views, room = SharedViews(), live.room
    views.move_to(live.moment())
    vantage = Vantage(build_view.table_shown_to(room, client.id, table), language)
    personal = build_view.personal_view(room, views.roster.places, client.id, vantage)
    return json.loads(views.whole_state(vantage, personal))["view"]


def without_time_left(view):
    return {**view, "clock": {**view["clock"], "left": view["clock"]["left"] is None}}


def some_action(room, client, game, random):
    match, other = client.view["match"], random.choice(room.guests).id
    step = client.view["game"]["step"] if match else 0
    choice = random.choice(match["choices"] or [1]) if match else 1
    return random.choice(
        [
            *[{"type": "start", "game": each, "split": True} for each in (game, game, "figurata-teams")],
            {"type": "rename", "player": other, "name": f"Name {random.random():.6}"},
            {"type": "present_by", "way": random.choice(["puppet", "in_person"])},
            {"type": "configure", "approve_shapes": random.random() < 0.3, "children": random.random() < 0.5},
            {"type": "pass_host", "player": other},
            *[{"type": "guess_along", "step": step, "choice": choice}] * 3,
            *[{"type": "pause"}, {"type": "resume"}, {"type": "resume"}, {"type": "resume"}],
            {"type": random.choice(["finish_early", "end", "resume", "resume"])},
        ]
    )


@pytest.mark.parametrize("game", ["shapely", "figurata", "shapely-crowd"])
async def test_patches_in_both_notations_lead_to_the_view_that_would_be_built_anew(server, game):
    random, room = Random(1), await server.room()
    for number in range(8):
        room.guests.append(await room.enter(name=f"Guest {number}", compact=number % 2 == 0))
    await room.guests[0].act("start", game=game, split=True)
    others = [{"name": "Latecomer"}, {"watch": True}, {"watch": True, "screen": True}]
    clients = [*room.guests, *[await room.enter(**hello, compact=True) for hello in others]]
    room.guests.append(clients[8])
    preferences = dict.fromkeys(clients, (None, "en"))
    for turn in range(150):
        match, client = room.live.room.match, random.choice(clients)
        if turn % 3 and match and not match.paused:
            await room.play_on(random.randint(1, 3), seed=turn)
        elif turn % 4 == 0:
            table, language = preferences[client] = random.choice([None, 0, 1]), random.choice(["en", "de"])
            await client.send(type="prefer", table=table, language=language)
            await client.catch_up()
        else:
            host = next(each for each in clients if each.id == room.live.room.host)
            actor, games = random.choice([host, host, *clients[8:10]]), room.live.room.matches
            await actor.answer_to(**some_action(room, actor, game, random))
            if room.live.room.matches != games:
                preferences = {each: (None, language) for each, (_, language) in preferences.items()}
        for each in clients:
            expected = built_anew(room.live, each, *preferences[each])
            assert without_time_left(await each.catch_up()) == without_time_left(expected)


async def test_a_compact_patch_carries_the_acknowledgement(server):
    room = await server.room()
    ana = await room.enter(name="Ana", compact=True)
    await ana.send(type="act", id="a1", action={"type": "rename", "player": ana.id, "name": "Anna"})
    assert await ana.socket.receive_json() == [2, {"CAB": "Anna"}, "a1"]
    await ana.send(type="act", id="a1", action={"type": "rename", "player": ana.id, "name": "Anna"})
    assert await ana.socket.receive_json() == {"type": "ack", "id": "a1"}


async def test_a_move_builds_the_views_of_its_own_table_alone(server, monkeypatch):
    room = await server.room(18)
    await room.guests[0].act("start", game="shapely", split=True)
    games, seats = (calls_of(monkeypatch, build_view, name) for name in ("game_view", "personal_view"))
    await room.guests[17].play("choose", word=0)
    assert [vantage.table for _, vantage in games] == [2]
    assert [player for _, _, player, _ in seats] == [
        guest.id for guest in [room.guests[0], *room.guests[12:]]
    ]


async def test_an_action_at_the_results_deals_no_game_and_builds_no_view_of_one(server, monkeypatch):
    room = await server.room(18)
    await room.guests[0].act("start", game="shapely", split=True)
    await room.guests[0].act("finish_early")
    games, deals = calls_of(monkeypatch, build_view, "game_view"), []
    monkeypatch.setattr(type(GAMES["shapely"].rules), "deal", lambda *arguments: deals.append(arguments))
    await room.guests[1].act("present_by", way="puppet")
    assert (games, deals) == ([], [])
