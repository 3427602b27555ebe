from shapeparty.rooms import guests, hearts

BROWSER = "the secret of one browser"
HEART = {"match": 1, "picture": {"round": 1, "maker": 0, "figure": None}}


async def pictures(room, token=""):
    path = f"/api/rooms/{room.code}/tables/0/pictures"
    return await (await room.server.http.get(path, headers={"Authorization": f"Bearer {token}"})).json()


async def after_a_round(server):
    room = await server.game("shapely")
    assert (await pictures(room))["code"] == "no_such_shape"
    while len(room.state.rounds) == 1:
        await room.play_on(moves=1)
    return room


async def test_the_pictures_so_far_hold_nothing_of_the_round_being_built(server):
    room = await after_a_round(server)
    await room.guests[1].act("give_heart", **HEART)
    answer = await pictures(room, room.guests[1].token)
    (played,) = answer["table"]["scoresheet"]["rounds"]
    assert set(answer["words"]) == set(played["words"]) == {word.text for word in room.state.rounds[0].slots}
    assert (answer["given"], answer["table"]["hearts"]) == ([HEART["picture"]], [])
    assert (await pictures(room, room.guests[2].token))["given"] == []


async def test_a_watcher_has_one_heart_for_their_browser_and_can_do_nothing_else(server):
    room = await after_a_round(server)
    for _ in range(2):
        watcher = await room.enter(watch=True, browser=BROWSER)
        await watcher.act("give_heart", **HEART)
    await (await room.enter(name="Dev", browser=BROWSER)).act("give_heart", **HEART)
    assert (await pictures(room, BROWSER))["given"] == [HEART["picture"]]
    assert await watcher.refusal_of("pause") == await watcher.refusal_of("nonsense") == "watcher"
    assert await (await room.enter(watch=True)).refusal_of("give_heart", **HEART) == "watcher"

    await room.guests[0].act("configure", locked=True)
    assert await watcher.refusal_of("give_heart", **HEART, on=False) == "watcher"
    await room.guests[0].act("finish_early")
    assert (await watcher.catch_up())["match"]["favourite"]["hearts"] == 1


async def test_a_round_takes_only_so_many_hearts_of_watchers_and_every_guests(server, monkeypatch):
    monkeypatch.setattr(hearts, "MOST_IN_A_ROUND", guests.MAX_GUESTS + 2)
    room = await after_a_round(server)
    watchers = [await room.enter(watch=True, browser=f"{BROWSER} {number}") for number in range(3)]
    assert [await each.refusal_of("give_heart", **HEART) for each in watchers] == [
        None,
        None,
        "too_many_hearts",
    ]
    await watchers[0].act("give_heart", **HEART)
    await room.guests[1].act("give_heart", **HEART)


async def test_a_shape_that_is_hidden_in_a_stored_album_loses_its_hearts(server):
    room = await after_a_round(server)
    await room.guests[1].act("give_heart", **HEART)
    await room.guests[0].act("finish_early")
    await room.guests[0].act("end")
    path, headers = (
        f"/api/albums/{room.live.room.last_album}",
        {"Authorization": f"Bearer {room.owner_token}"},
    )
    assert len((await (await server.http.get(path)).json())["tables"][0]["hearts"]) == 1
    hidden = await server.http.post(
        f"{path}/hide", headers=headers, json={"table": 1, "round": 1, "maker": 0}
    )
    assert (await hidden.json())["tables"][0]["hearts"] == []
