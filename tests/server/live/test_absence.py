"""What the host can do about people who are offline, skipped, gone or back on another device."""

import pytest


def seats(view):
    return view["match"]["tables"][0]["seats"]


@pytest.mark.parametrize(("game", "guests"), [("figurata", 3), ("figurata-teams", 6), ("shapely", 3)])
async def test_the_game_goes_on_without_somebody_offline_to_its_end(server, game, guests):
    room = await server.game(game, guests)
    ana, _, cleo, *_ = room.guests
    await room.disconnect(cleo)
    await ana.act("go_on_without", player=cleo.id)
    await room.play_on()  # It would fail on Cleo's closed socket if the game asked her for anything.
    assert (await ana.catch_up())["game"]["winners"]


async def test_whoever_the_game_went_on_without_plays_again_once_back(server):
    room = await server.game()
    ana, _, cleo = room.guests
    assert await ana.refusal_of("go_on_without", player=cleo.id) == "seat_not_free"
    await room.disconnect(cleo)
    assert await room.guests[1].refusal_of("go_on_without", player=cleo.id) == "not_host"
    await ana.act("go_on_without", player=cleo.id)
    await ana.play("ready")
    assert ana.view["game"]["waiting_for"] == [1]
    assert (await room.enter(token=cleo.token)).view["game"]["waiting_for"] == [1, 2]


@pytest.mark.parametrize("action", ["go_on_without", "seat_bot"])
async def test_the_how_to_stops_waiting_for_them_too(server, action):
    room = await server.room(3)
    ana, ben, cleo = room.guests
    await ana.act("start", game="figurata", how_to=True)
    await room.disconnect(cleo)
    for guest in ana, ben:
        await guest.act("briefed")
    await ana.act(action, player=cleo.id)
    assert ana.view["match"]["briefing"] is None


async def test_a_seat_learns_of_a_skip_that_cost_it_something_and_of_no_other(server):
    room = await server.game(figures=1)
    ana, ben, _ = room.guests
    await ana.play("ready")
    await ben.play("guess", number=1)
    await ana.play("skip")
    assert ana.view["game"]["phase"] == "reveal"
    await ana.play("skip")
    assert [seat["skipped"] for seat in seats(ana.view)] == [None, None, 0]


async def test_a_shape_that_is_hidden_while_it_is_guessed_is_asked_about_no_longer(server):
    room = await server.game("shapely")
    while room.state.phase == "make":
        await room.play_on(moves=1)
    ana = room.guests[0]
    await ana.act("hide", round=1, maker=room.state.shape.maker)
    assert (ana.view["game"]["phase"], ana.view["game"]["you"]["can_pick"]) == ("reveal", [])


async def test_somebody_who_left_is_listed_and_can_be_given_their_seat_on_another_device(server):
    room = await server.game("shapely")
    ana, ben, _ = room.guests
    await ben.act("leave")
    assert [leaver["name"] for leaver in (await ana.catch_up())["leavers"]] == ["Ben"]
    spare = await room.enter(name="Spare")
    await ana.act("hand_over", player=ben.id, to=spare.id)
    view = await spare.catch_up()
    assert (view["you"]["seat"], view["leavers"], view["game"]["away"]) == (1, [], [])


@pytest.mark.parametrize("by_stand_in", [True, False])
async def test_the_owners_seat_is_handed_over_without_the_room(server, by_stand_in):
    room, owner = await server.owned_room(name="Teacher")
    seat_holder, host = owner.id, owner
    await owner.act("start", game="shapely")
    secret = owner.view["game"]["you"]
    if by_stand_in:
        await room.disconnect(owner)
        await server.time.advance(16)
        host = room.guests[0]
    spare = await room.enter(name="Spare")
    await host.act("hand_over", player=seat_holder, to=spare.id)

    view = await spare.catch_up()
    assert (spare.id, view["game"]["you"], seats(view)[0]["name"]) == (seat_holder, secret, "Teacher")
    assert spare.id not in (view["owner"], view["host"])
    await server.restart()
    back = await room.enter(token=room.owner_token)
    assert (back.view["owner"], back.view["host"], back.view["you"]["role"]) == (
        back.id,
        back.id,
        "host_only",
    )
    assert (await room.enter(token=spare.token)).view["you"]["seat"] == 0


async def test_the_seat_of_an_owner_who_stopped_playing_is_handed_over_without_the_room(server):
    room, owner = await server.owned_room(name="Teacher")
    await owner.act("start", game="shapely")
    await owner.act("host_only")
    spare = await room.enter(name="Spare")
    await owner.act("hand_over", player=owner.id, to=spare.id)
    view = await spare.catch_up()
    assert (view["you"]["seat"], view["players"][0]["name"], view["game"]["away"]) == (0, "Teacher", [])
    assert view["owner"] == view["host"] == (await owner.catch_up())["you"]["id"] != spare.id


async def test_the_owner_takes_their_seat_back_and_keeps_the_room(server):
    room, owner = await server.owned_room(name="Teacher")
    seat_holder = owner.id
    await owner.act("start", game="shapely")
    spare = await room.enter(name="Spare")
    await owner.act("hand_over", player=seat_holder, to=spare.id)
    await owner.act("hand_over", player=seat_holder, to=(await owner.catch_up())["owner"])
    view = await owner.catch_up()
    assert (view["you"]["seat"], view["you"]["id"], view["owner"], view["host"]) == (0, *[seat_holder] * 3)
    assert (await spare.next("refused"))["code"] == "removed"


async def test_a_stand_in_cannot_give_a_seat_to_the_absent_owner(server):
    room, owner = await server.owned_room()
    await room.disconnect(owner)
    await server.time.advance(16)
    ana, ben, _ = room.guests
    assert await ana.refusal_of("hand_over", player=ben.id, to=owner.id) == "cannot_hand_over"


async def test_a_stand_in_cannot_hand_over_an_owner_who_has_no_seat(server):
    room, owner = await server.owned_room()
    await room.disconnect(owner)
    await server.time.advance(16)
    assert await room.guests[0].refusal_of("hand_over", player=owner.id, to=room.guests[1].id) == "is_owner"


async def test_a_host_who_does_not_play_can_be_given_the_role_back_or_play(server):
    room, teacher = await server.owned_room()
    ana = room.guests[0]
    await teacher.act("pass_host", player=ana.id)
    assert (await ana.catch_up())["former_hosts"] == [teacher.id]
    await ana.act("pass_host", player=teacher.id)
    assert (ana.view["host"], ana.view["owner"], ana.view["former_hosts"]) == (teacher.id, teacher.id, [])
    await teacher.act("pass_host", player=ana.id)
    await teacher.act("rename", player=teacher.id, name="Teacher")
    assert (teacher.view["you"]["role"], teacher.view["former_hosts"]) == ("player", [])


@pytest.mark.parametrize(("locked", "words"), [(False, "at any time"), (True, "The room is locked")])
async def test_the_farewell_promises_a_way_back_only_where_there_is_one(server, locked, words):
    ana, ben = (await server.room(2)).guests
    await ana.act("configure", locked=locked)
    await ben.act("leave")
    assert words in (await ben.next("refused"))["message"]
