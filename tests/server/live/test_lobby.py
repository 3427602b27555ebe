"""Settings that follow the people in the room."""

import pytest

LIGHT = {"game": "shapely", "options": {"light": True, "first_artist": 3}}


async def best_artist(client):
    view = await client.catch_up()
    lobby = view["lobby"]
    assert lobby["blocker"] is None
    player = lobby["lineup"][lobby["options"]["first_artist"]]
    return next(each["name"] for each in view["players"] if each["id"] == player)


@pytest.mark.parametrize("mishap", ["leaves", "drops", "is moved"])
async def test_the_best_artist_stays_the_same_person_when_an_earlier_player(server, mishap):
    room = await server.room(4)
    ana, ben, cleo, artist = room.guests
    await ana.act("configure", **LIGHT)
    if mishap == "leaves":
        await ben.act("leave")
    elif mishap == "drops":
        await room.disconnect(ben)
    else:
        await ana.act("reorder", players=[ana.id, cleo.id, artist.id])
    assert await best_artist(ana) == "Guest 4"
    assert ana.view["lobby"]["options"]["first_artist"] == 2


async def test_a_best_artist_who_is_offline_blocks_nothing_and_is_the_artist_again_once_back(server):
    room = await server.room(4)
    ana, *_, artist = room.guests
    await ana.act("configure", **LIGHT)
    await room.disconnect(artist)
    assert await best_artist(ana) == "Ana"
    await ana.act("configure", options={**ana.view["lobby"]["options"], "make_seconds": 60})
    await room.enter(token=artist.token)
    assert await best_artist(ana) == "Guest 4"


async def test_first_artist_still_names_a_seat_for_a_program(server):
    room = await server.room(3)
    ana = room.guests[0]
    await ana.act("configure", **LIGHT)
    assert ana.view["lobby"]["options"]["first_artist"] == 3
    await ana.act("configure", options={"light": True, "first_artist": 1})
    await ana.act("start", game="shapely", options={"light": True, "first_artist": 2})
    assert room.state.options.first_artist == 2


async def test_far_apart_everybody_who_has_not_chosen_presents_by_puppet(server):
    room = await server.room(3)
    ana, ben, cleo = room.guests
    await ben.act("present_by", way="in_person")
    await cleo.act("present_by", way="camera")
    await ana.act("add_bot")
    await ana.act("configure", together=False)
    await room.invite(1)
    ways = [player["way"] for player in (await ana.catch_up())["players"]]
    assert ways == ["puppet", "in_person", "camera", "puppet", "puppet"]
    await ana.act("configure", together=True)
    await ana.act("start", game="figurata")
    assert ana.view["game"]["ways"] == ["in_person", "in_person", "camera", "puppet", "in_person"]


async def test_a_bot_in_somebodys_seat_keeps_its_puppet_when_the_room_comes_together(server):
    room = await server.room(3)
    ana, ben, _ = room.guests
    await ana.act("configure", together=False)
    await ana.act("start", game="figurata")
    await room.disconnect(ben)
    await ana.act("seat_bot", player=ben.id)
    await ana.act("configure", together=True)
    assert ana.view["game"]["ways"] == ["in_person", "puppet", "in_person"]
