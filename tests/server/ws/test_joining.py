import asyncio

import pytest

from shapeparty.rooms.guests import MAX_GUESTS
from shapeparty.server import limits
from tests.support.in_process_server import until


def names(view):
    return [player["name"] for player in view["players"]]


async def test_a_guest_is_welcomed_and_then_sent_the_whole_view(server):
    ana = await (await server.room()).enter(name="  Ana ")
    assert [message["type"] for message in ana.messages] == ["welcome", "state"]
    assert ana.view["game"] is None
    assert ana.view["host"] == ana.id
    [player] = ana.view["players"]
    assert (player["id"], player["name"], player["connected"]) == (ana.id, "Ana", True)


async def test_codes_are_not_case_sensitive(server):
    room = await server.room(1)
    room.code = room.code.lower()
    assert names((await room.enter(name="Ben")).view) == ["Ana", "Ben"]


@pytest.mark.parametrize(
    "name", ["李", "Zoë", "محمد", "<b>x</b>", "{name}", "x" * 24, "👨‍👩‍👧‍👦" * 24, "e\u0301" * 24]
)
async def test_any_visible_name_is_kept_as_typed(server, name):
    room = await server.room()
    assert names((await room.enter(name=name)).view) == [name]
    assert await room.refusal_of(name=name) == "name_taken"


@pytest.mark.parametrize(
    "name",
    [None, "", "   ", "\u200b\u2060", "\u3164", "\u0301" * 300, "x" * 25, "a\nb", "a\x00", "\u202eana"],
)
async def test_a_blank_overlong_or_garbling_name_is_refused(server, name):
    assert await (await server.room()).refusal_of(name=name) == "bad_name"


@pytest.mark.parametrize("twin", ["ZOË", "Zoe\u0308", "Zo\u200bë", "Ｚoë "])
async def test_a_name_that_reads_the_same_is_taken(server, twin):
    room = await server.room()
    await room.enter(name="Zoë")
    assert await room.refusal_of(name=twin) == "name_taken"


async def test_a_refused_hello_can_be_tried_again_on_the_same_socket(server):
    client = await (await server.room(1)).connect()
    assert (await client.hello(name="ana"))["id"] is None
    assert names((await client.hello(name="Ben"))["view"]) == ["Ana", "Ben"]


async def test_a_second_tab_is_the_same_player_and_both_stay_live(server):
    room = await server.room(1)
    [ana] = room.guests
    tab = await room.enter(token=ana.token)
    await tab.act("rename", player=ana.id, name="Anna")
    assert names(await ana.catch_up()) == names(tab.view) == ["Anna"]
    await room.disconnect(ana)
    assert (await tab.catch_up())["players"][0]["connected"]


async def test_a_join_whose_welcome_was_lost_makes_no_second_player(server):
    room = await server.room()
    first = await room.enter(name="Ana", nonce="n" * 16)
    await room.disconnect(first)
    again = await room.enter(name="Ana", nonce="n" * 16)
    assert (again.id, names(again.view)) == (first.id, ["Ana"])
    assert await room.refusal_of(name="Ana", nonce="m" * 16) == "name_taken"


async def test_joining_again_by_nonce_takes_the_seat_back_from_a_bot(server):
    room = await server.room(2)
    ana, first = room.guests[0], await room.enter(name="Cleo", nonce="n" * 16)
    await ana.act("start", game="figurata")
    await room.disconnect(first)
    await ana.act("seat_bot", player=first.id)
    again = await room.enter(name="Cleo", nonce="n" * 16)
    assert again.view["match"]["tables"][0]["seats"][2]["bot"] is None


async def test_a_wrong_token_is_refused_and_changes_nothing(server):
    room = await server.room(1)
    before = room.live.room
    assert await room.refusal_of(token="guess", name="Mallory") == "bad_token"
    assert await room.refusal_of(token=(await server.room()).owner_token) == "bad_token"
    assert room.live.room is before


async def test_a_watcher_has_no_token_and_cannot_act(server):
    watcher = await (await server.room(3)).enter(watch=True)
    assert (watcher.id, watcher.token, watcher.view["you"]) == (None, None, None)
    assert await watcher.refusal_of("start", game="shapely") == "watcher"


async def test_table_screens_are_counted(server):
    room = await server.room(1)
    screen = await room.enter(watch=True, screen=True)
    assert (await room.guests[0].catch_up())["screens"] == 1
    await room.disconnect(screen)
    assert (await room.guests[0].catch_up())["screens"] == 0


async def test_nothing_is_done_before_hello_and_a_silent_socket_is_closed(server):
    client = await (await server.room()).connect()
    assert await client.refusal_of("leave") == "no_hello"
    await server.time.advance(limits.HELLO_SECONDS)
    assert (await client.receive())["code"] == "no_hello"
    assert await client.receive() is None


async def test_sixty_guests_and_two_hundred_watchers_get_in_from_one_address(server, monkeypatch):
    monkeypatch.setattr(limits, "WATCHERS", 200)
    room = await server.room(60)
    for _ in range(200):
        await room.enter(watch=True)
    assert await room.refusal_of(name="One more") == "room_full"
    assert await room.refusal_of(watch=True) == "too_many_watchers"
    assert (await room.enter(watch=True, screen=True)).view["watchers"] == 200
    assert (await (await server.http.get(f"/api/rooms/{room.code}")).json())["full"]
    assert len((await room.enter(token=room.guests[5].token)).view["players"]) == 60


async def test_a_client_that_gives_up_during_the_handshake_is_no_error(server, monkeypatch, caplog):
    room, opening = await server.room(), server.registry.open
    _, writer = await asyncio.open_connection("127.0.0.1", server.port)

    async def open_late(*arguments):
        writer.transport.abort()
        for _ in range(20):
            await asyncio.sleep(0)
        return await opening(*arguments)

    monkeypatch.setattr(server.registry, "open", open_late)
    writer.write(
        f"GET /rooms/{room.code}/ws HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
        "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    await until(lambda: server.registry.rooms and not server.registry.limits.open_sockets())
    await room.enter(watch=True)
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


async def test_a_locked_room_lets_only_its_own_guests_in(server):
    room = await server.room(2)
    await room.guests[0].act("configure", locked=True)
    assert await room.refusal_of(name="Cleo") == "room_locked"
    assert (await room.enter(token=room.guests[1].token)).id == room.guests[1].id


async def test_a_latecomer_watches_and_is_seated_in_the_next_game(server):
    room = await server.game("shapely", guests=6)
    late = await room.enter(name="Late")
    assert (late.view["you"]["role"], late.view["game"]["you"]) == ("audience", None)
    await room.guests[0].act("end")
    await room.guests[0].act("start", game="shapely")
    assert (await late.catch_up())["you"]["seat"] == 5


async def test_reactions_reach_everybody_but_not_in_a_flood(server):
    room = await server.room(1)
    watcher = await room.enter(watch=True)
    for _ in range(20):
        await watcher.send(type="react", emote="clap")
    await watcher.catch_up()
    await room.guests[0].catch_up()
    expected = {"type": "reaction", "player": None, "emote": "clap"}
    assert room.guests[0].received("reaction") == [expected] * limits.REACTIONS.burst


async def test_in_a_full_room_whoever_has_no_seat_and_is_gone_longest_makes_way(server):
    room, owner = await server.owned_room(guests=6)
    await owner.act("start", game="shapely")
    seated, *_, first, second = await room.invite(MAX_GUESTS - 6)
    for gone in owner, seated, second, first:
        await room.disconnect(gone)
    assert await room.refusal_of(name="Ana") == "name_taken"
    await room.enter(name="New")
    assert (await room.refusal_of(token=second.token), bool(room.live.room.find(first.id))) == (
        "bad_token",
        True,
    )
    await room.enter(name="Newer")
    assert await room.refusal_of(name="Newest") == "room_full"
    assert (await room.enter(token=seated.token)).view["you"]["seat"] == 0


async def test_former_hosts_cannot_pile_up_without_end(server):
    room = await server.room()
    owner = await room.enter(token=room.owner_token)
    for _ in range(MAX_GUESTS + 5):
        successor = await room.enter(name="Next")
        await owner.act("pass_host", player=successor.id)
        await successor.act("host_only")
        await room.disconnect(owner)
        owner = successor
    assert len(room.live.room.guests) <= MAX_GUESTS + 1


@pytest.mark.parametrize("how", ["leave", "remove"])
async def test_whoever_is_out_of_the_room_is_out_of_the_audience(server, how):
    room = await server.game()
    ana, latecomer = room.guests[0], await room.enter(name="Late")
    await ana.play("ready")
    await latecomer.play("guess_along", choice=1)
    assert len((await ana.catch_up())["match"]["audience"]) == 1
    await (latecomer.act("leave") if how == "leave" else ana.act("remove", player=latecomer.id))
    assert (await ana.catch_up())["match"]["audience"] == []


async def test_a_locked_room_takes_only_a_screen_that_it_knows_or_the_hosts(server):
    room = await server.room(2)
    ana, ben = room.guests
    screen = {"watch": True, "screen": True}
    await room.enter(**screen, nonce="the living room's TV")
    await ana.act("configure", locked=True)
    await server.restart()
    for stranger in {}, {"nonce": "somebody else's laptop"}, {"token": ben.token}:
        assert await room.refusal_of(**screen, **stranger) == "room_locked"
    for known in {"nonce": "the living room's TV"}, {"token": ana.token}, {"token": room.owner_token}:
        view = (await room.enter(**screen, **known)).view
    assert (view["screens"], view["you"]) == (3, None)
