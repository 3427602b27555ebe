import pytest


async def test_the_first_player_stands_in_until_the_owner_connects(server):
    room = await server.room(2)
    ana = room.guests[0]
    assert (await ana.catch_up())["host"] == ana.id
    owner = await room.enter(token=room.owner_token)
    assert (await ana.catch_up())["host"] == owner.id
    assert await ana.refusal_of("configure", locked=True) == "not_host"


@pytest.mark.parametrize(("hello", "seats"), [({}, 3), ({"name": "Teacher"}, 4)])
async def test_the_owner_plays_only_with_a_name(server, hello, seats):
    _, owner = await server.owned_room(**hello)
    await owner.act("start", game="figurata")
    assert len(owner.view["players"]) == len(owner.view["game"]["scores"]) == seats


async def test_the_owner_can_stop_playing_and_start_again(server):
    _, owner = await server.owned_room(name="Teacher")
    await owner.act("host_only")
    assert (owner.view["you"]["role"], len(owner.view["players"])) == ("host_only", 3)
    await owner.act("rename", player=owner.id, name="Teacher")
    assert (owner.view["you"]["role"], len(owner.view["players"])) == ("player", 4)


async def test_an_owner_who_plays_again_during_the_game_has_their_seat_back(server):
    _, owner = await server.owned_room(name="Teacher")
    await owner.act("start", game="shapely")
    await owner.act("host_only")
    assert owner.view["game"]["away"] == [0]
    await owner.act("rename", player=owner.id, name="Teacher")
    assert owner.view["game"]["away"] == []


async def test_after_15_seconds_a_player_stands_in_until_the_owner_is_back(server):
    room, owner = await server.owned_room()
    ana = room.guests[0]
    await owner.act("start", game="figurata")
    await owner.act("pause")
    await room.disconnect(owner)
    await server.time.advance(14.9)
    assert (await ana.catch_up())["host"] == owner.id
    await server.time.advance(0.2)
    await ana.act("resume")
    await room.enter(token=room.owner_token)
    assert (await ana.catch_up())["host"] == owner.id


async def test_the_owner_can_turn_standing_in_off(server):
    room, owner = await server.owned_room()
    await owner.act("configure", stand_in=False)
    await room.disconnect(owner)
    await server.time.advance(600)
    assert (await room.guests[0].catch_up())["host"] == owner.id


async def test_a_host_who_leaves_on_purpose_is_replaced_at_once(server):
    room, owner = await server.owned_room(name="Teacher")
    await owner.act("leave")
    assert (await owner.next("refused"))["code"] == "left"
    assert (await room.guests[0].catch_up())["host"] == room.guests[0].id


async def test_a_stand_in_cannot_take_the_room_from_its_owner(server):
    room, owner = await server.owned_room(name="Teacher")
    ana, ben, _ = room.guests
    await room.disconnect(owner)
    await server.time.advance(16)
    assert await ana.refusal_of("remove", player=owner.id) == "is_owner"
    assert await ana.refusal_of("configure", stand_in=False) == "not_owner"
    await ana.act("pass_host", player=ben.id)
    assert (ana.view["host"], ana.view["owner"]) == (ben.id, owner.id)


async def test_the_owner_passes_the_role_on_for_good(server):
    room, owner = await server.owned_room()
    ben = room.guests[1]
    await owner.act("pass_host", player=ben.id)
    assert (await room.enter(token=room.owner_token)).view["host"] == ben.id


@pytest.mark.parametrize(
    "action",
    [
        {"type": "start", "game": "shapely"},
        {"type": "pause"},
        {"type": "skip", "step": 0},
        {"type": "end"},
        {"type": "remove", "player": "p1"},
        {"type": "rename", "player": "p1", "name": "Rude"},
        {"type": "hand_over", "player": "p1", "to": "p2"},
        {"type": "pass_host", "player": "p2"},
        {"type": "pick_team", "player": "p1", "team": 1},
    ],
    ids=lambda action: action["type"],
)
async def test_a_guest_cannot_do_what_the_host_does(server, action):
    assert await (await server.game()).guests[1].refusal_of(**action) == "not_host"


async def test_a_removed_player_is_shut_out_and_the_game_goes_on(server):
    room = await server.game(guests=4)
    ana, ben, *_ = room.guests
    await ana.act("remove", player=ben.id)
    assert (await ben.next("refused"))["code"] == "removed"
    assert await ben.receive() is None
    assert await room.refusal_of(token=ben.token) == "bad_token"
    await room.play_on()
    seats = (await ana.catch_up())["match"]["tables"][0]["seats"]
    assert ana.view["game"]["winners"]
    assert (seats[1]["name"], seats[1]["away"]) == ("Ben", True)


async def test_somebody_who_left_can_take_their_seat_back_until_the_game_ends(server):
    room = await server.game("shapely")
    ana, ben, cleo = room.guests
    await ben.act("leave")
    await cleo.act("leave")
    assert (await ana.catch_up())["game"]["away"] == [1, 2]
    assert await room.refusal_of(name="Ben") == "name_taken"
    assert (await room.enter(token=ben.token)).view["game"]["away"] == [2]
    await ana.act("end")
    assert await room.refusal_of(token=cleo.token) == "bad_token"
    await room.enter(name="Cleo")


async def test_the_host_hands_a_lost_phones_seat_to_another_device(server):
    room = await server.game("shapely")
    ana, ben, cleo = room.guests
    secret = (await ben.catch_up())["game"]["you"]
    await room.disconnect(ben)
    spare = await room.enter(name="Spare")
    assert await ana.refusal_of("hand_over", player=ben.id, to=cleo.id) == "cannot_hand_over"
    await ana.act("hand_over", player=ben.id, to=spare.id)
    assert (await spare.catch_up())["game"]["you"] == secret
    assert spare.id == ben.id
    assert [player["name"] for player in spare.view["players"]] == ["Ana", "Ben", "Cleo"]
    assert await room.refusal_of(token=ben.token) == "bad_token"
    assert (await room.enter(token=spare.token)).id == ben.id


async def test_a_device_that_is_handed_a_seat_keeps_its_own_action_ids(server):
    room = await server.game()
    ana, ben, _ = room.guests
    spare = await room.enter(name="Spare")
    await spare.act("present_by", "1", way="camera")
    await ben.act("present_by", "2", way="in_person")
    await room.disconnect(ben)
    await ana.act("hand_over", player=ben.id, to=spare.id)
    await spare.act("present_by", "2", way="puppet")
    await spare.act("present_by", "1", way="camera")
    assert spare.view["players"][1]["way"] == "puppet"


async def test_the_host_reorders_seats_and_renames_a_seated_player(server):
    room = await server.room(3)
    ana, ben, cleo = room.guests
    await ana.act("reorder", players=[cleo.id, ana.id])
    await ana.act("start", game="figurata")
    await ana.act("rename", player=ben.id, name="Benji")
    assert [seat["name"] for seat in ana.view["match"]["tables"][0]["seats"]] == ["Cleo", "Ana", "Benji"]


async def test_a_pause_stops_the_clock_and_all_moves(server):
    ana, *_ = (await server.game()).guests
    await server.time.advance(2)
    await ana.act("pause")
    await server.time.advance(100)
    assert await ana.refusal_of("ready", step=0) == "paused"
    assert ana.view["clock"] == {"left": 3, "total": 5, "running": False}
    await ana.act("resume")
    assert ana.view["clock"] == {"left": 3, "total": 5, "running": True}


async def test_a_game_that_ends_during_a_pause_is_no_longer_paused(server):
    ana, _, cleo = (await server.game()).guests
    await ana.play("skip")
    await ana.play("skip")
    await ana.act("pause")
    await cleo.act("leave")
    match = (await ana.catch_up())["match"]
    assert (match["over"], match["paused"]) == (True, False)


async def test_the_host_skips_a_presenter_once_however_often_they_tap(server):
    ana, *_ = (await server.game()).guests
    await ana.act("skip", step=0)
    assert await ana.refusal_of("skip", step=0) == "too_late"
    assert ana.view["game"]["presenter"] == 1


async def test_the_host_skips_a_presenter_who_has_wandered_off_mid_figure(server):
    ana, *_ = (await server.game()).guests
    await ana.play("ready")
    await ana.play("skip", seat=0)
    await server.time.advance(8)
    assert (await ana.catch_up())["game"]["presenter"] == 1


async def test_the_host_skips_one_seat_or_all(server):
    ana, *_ = (await server.game("shapely")).guests
    await ana.play("skip", seat=2)
    assert ana.view["game"]["waiting_for"] == [0, 1]
    await ana.play("skip")
    assert ana.view["game"]["phase"] != "make"


async def test_a_shape_hidden_after_the_game_leaves_the_album_too(server):
    room = await server.game("shapely")
    await room.play_on()
    await room.guests[0].act("hide", round=1, maker=2)
    album = await server.store.album(room.guests[0].view["lobby"]["album"])
    shapes = album.tables[0].scoresheet.rounds[0].shapes
    assert {shape.maker: bool(shape.pieces) for shape in shapes} == {0: True, 1: True, 2: False}
