"""Order over real sockets: removed browsers, reactions, and the host's changes to albums."""

import pytest
from msgspec.structs import replace

BROWSER, OTHER = "the secret of one browser", "the secret of another one"


async def test_a_removed_browser_stays_out_in_every_role_until_it_is_let_back(server):
    room, owner = await server.owned_room()
    pupil = await room.enter(name="Pest", browser=BROWSER)
    tabs = [
        pupil,
        await room.enter(watch=True, browser=BROWSER),
        await room.enter(name="Twin", browser=BROWSER),
    ]
    await owner.act("remove", player=pupil.id)
    assert [(await tab.next("refused"))["code"] for tab in tabs] == ["kept_out"] * 3
    assert len((await owner.catch_up())["players"]) == 3

    await server.restart()
    for hello in {"name": "New"}, {"watch": True}, {"watch": True, "screen": True}, {"token": pupil.token}:
        assert await room.refusal_of(**hello, browser=BROWSER) == "kept_out"
    await room.enter(name="Classmate", browser=OTHER)  # From the same address.

    owner = await room.enter(token=room.owner_token)
    assert [each["name"] for each in owner.view["desk"]["removed"]] == ["Pest"]
    await owner.act("let_back", player=pupil.id)
    assert owner.view["desk"] is None
    await room.enter(name="New", browser=BROWSER)


async def test_removing_a_companion_or_the_hosts_own_second_tab_keeps_no_browser_out(server):
    room, owner = await server.owned_room(0, browser=OTHER)
    second_tab, parent = (
        await room.enter(name="Me", browser=OTHER),
        await room.enter(name="Mum", browser=BROWSER),
    )
    await parent.act("add_companion", name="Kid")
    for player in second_tab.id, parent.view["players"][-1]["id"]:
        await owner.act("remove", player=player)
    assert owner.view["desk"] is None
    assert [player["name"] for player in (await parent.catch_up())["players"]] == ["Mum"]


@pytest.mark.parametrize("kind", ["class", "stream"])
async def test_leaving_and_joining_again_does_not_undo_the_hosts_rename(server, kind):
    room, owner = await server.owned_room(0)
    await owner.act("configure", kind=kind)
    pupil = await room.enter(name="Sir Silly", browser=BROWSER)
    await owner.act("rename", player=pupil.id, name="Tom")
    await pupil.act("leave")
    again = await room.enter(name="Sir Silly", browser=BROWSER)
    assert [player["name"] for player in again.view["players"]] == ["Tom"]


async def test_a_pupil_who_leaves_before_being_removed_can_still_be_kept_out(server):
    room, owner = await server.owned_room(0)
    await owner.act("configure", kind="class")
    pupil = await room.enter(name="Sir Silly", browser=BROWSER)
    await pupil.act("leave")
    assert [each["name"] for each in (await owner.catch_up())["desk"]["departed"]] == ["Sir Silly"]
    await owner.act("remove", player=pupil.id)
    assert await room.refusal_of(name="Tom", browser=BROWSER) == "kept_out"


async def test_a_guest_whose_name_is_declined_is_told_so_and_may_try_again(server):
    room, owner = await server.owned_room(0)
    await owner.act("configure", names="approved")
    guest = await room.enter(name="Sir Silly", browser=BROWSER)
    await owner.act("decline_name", player=guest.id)
    assert (await guest.next("refused"))["code"] == "name_declined"
    guest = await room.enter(name="Tom", browser=BROWSER)
    await owner.act("admit", players=[guest.id])
    assert (await guest.catch_up())["you"]["role"] == "player"


async def test_the_desk_follows_the_hosts_role(server):
    room, owner = await server.owned_room(1)
    await owner.act("configure", names="approved")
    await room.enter(name="Secret")
    await owner.act("pass_host", player=room.guests[0].id)
    assert owner.view["desk"] is None
    assert (await room.guests[0].catch_up())["desk"]["waiting"][0]["name"] == "Secret"


@pytest.mark.parametrize("settings", [{"reactions": False}, {"names": "approved"}])
async def test_no_reaction_is_passed_on_when_they_are_off_or_from_a_guest_who_waits(server, settings):
    room, owner = await server.owned_room(0)
    await owner.act("configure", **settings)
    guest = await room.enter(name="Pest")
    await guest.send(type="react", emote="laugh")
    await guest.catch_up()
    await owner.catch_up()
    assert owner.received("reaction") == []


async def played(room, owner, game="shapely"):
    await owner.act("start", game=game, options={"rounds": 1} if game == "shapely" else {"figures": 1})
    await room.play_on()
    return f"/api/albums/{(await owner.catch_up())['lobby']['album']}"


async def sheet_at(server, path):
    return (await (await server.http.get(path)).json())["tables"][0]["scoresheet"]


async def edit(server, path, token, **body):
    response = await server.http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
    return (await response.json()).get("code")


async def test_the_hosts_rename_reaches_every_album_of_the_room_and_a_guests_own_does_not(server):
    room, owner = await server.owned_room()
    albums = [await played(room, owner), await played(room, owner)]
    await owner.act("end")
    await owner.act("rename", player=room.guests[0].id, name="Anna")
    await room.guests[1].act("rename", player=room.guests[1].id, name="Sir Silly")
    for album in albums:
        assert (await sheet_at(server, album))["players"] == ["Anna", "Ben", "Cleo"]


@pytest.mark.parametrize("moment", ["results", "lobby", "restarted", "room gone"])
async def test_the_album_is_changed_from_its_own_page_at_any_time(server, moment):
    room, owner = await server.owned_room()
    album = await played(room, owner)
    if moment == "lobby":
        await owner.act("end")
    elif moment == "restarted":
        await server.restart()
    elif moment == "room gone":
        await server.registry.delete_room(room.code)

    assert await edit(server, f"{album}/hide", room.owner_token, table=1, round=1, maker=2) is None
    assert await edit(server, f"{album}/rename", room.owner_token, table=1, seat=1, name=" Tom ") is None
    sheet = await sheet_at(server, album)
    assert sheet["players"] == ["Ana", "Tom", "Cleo"]
    assert [shape["maker"] for shape in sheet["rounds"][0]["shapes"] if not shape["pieces"]] == [2]
    if moment != "room gone":
        view = (await room.enter(watch=True)).view
        assert view["players"][1]["name"] == "Tom"
        assert view["lobby"]["album_edits"] >= 2
        assert "Ben" not in str(view)


@pytest.mark.parametrize("is_at_results", [True, False])
async def test_a_wrong_change_to_an_album_names_its_cause_and_changes_nothing(server, is_at_results):
    room, owner = await server.owned_room()
    album = await played(room, owner)
    if not is_at_results:
        await owner.act("end")
    before, token = await sheet_at(server, album), room.owner_token
    for code, path, body in (
        ("no_such_table", "rename", {"table": 0, "seat": 0, "name": "Tom"}),
        ("no_such_player", "rename", {"table": 1, "seat": -1, "name": "Tom"}),
        ("bad_name", "rename", {"table": 1, "seat": 0, "name": " "}),
        ("name_taken", "rename", {"table": 1, "seat": 0, "name": "Ben"}),
        ("bad_message", "rename", {"table": 1}),
        ("no_such_table", "hide", {"table": 0, "round": 1, "maker": 0}),
        ("no_such_shape", "hide", {"table": 1, "round": 2, "maker": 0}),
    ):
        assert await edit(server, f"{album}/{path}", token, **body) == code
    assert await edit(server, f"{album}/hide", room.guests[0].token, table=1, round=1, maker=0) == "not_host"
    assert await sheet_at(server, album) == before


async def test_a_temporary_hosts_rename_leaves_the_owners_earlier_albums_alone(server):
    room, owner = await server.owned_room()
    album = await played(room, owner)
    await owner.act("end")
    await owner.act("leave")
    await room.guests[0].act("rename", player=room.guests[1].id, name="Sir Silly")
    assert (await sheet_at(server, album))["players"] == ["Ana", "Ben", "Cleo"]


async def test_a_change_to_an_album_that_does_not_name_its_room_is_not_undone_by_that_room(server):
    room, owner = await server.owned_room()
    album = await played(room, owner)
    await server.store.replace_album(replace(await server.store.album(album.rpartition("/")[2]), room=None))
    await server.restart()
    assert await edit(server, f"{album}/rename", room.owner_token, table=1, seat=0, name="Tom") is None
    owner = await room.enter(token=room.owner_token)
    await owner.act("rename", player=room.guests[1].id, name="Benjamin")
    assert (await sheet_at(server, album))["players"] == ["Tom", "Benjamin", "Cleo"]
