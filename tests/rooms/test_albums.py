import pytest

from tests.rooms.driver import playing, refused

SHORT = {"figures": 1}


def hidden_makers(album):
    first_round = album["tables"][0]["scoresheet"]["rounds"][0]
    return [shape["maker"] for shape in first_round["shapes"] if shape["hidden"]]


def test_a_finished_table_keeps_its_scoresheet_until_it_changes():
    party = playing(size=17, split=True, options={"figures": 1})
    party.play_out(0)
    first = party._album.tables[0].scoresheet
    party.play_out(1)
    assert party._album.tables[0].scoresheet is first
    party.owner.act("rename", player=party.owner.id, name="Anna")
    assert party.album["tables"][0]["scoresheet"]["players"][0] == "Anna"


def test_a_finished_game_leaves_an_album_with_its_names_badges_and_scores():
    party = playing(owner="hosts", options=SHORT)
    party.play_out()
    [table] = party.album["tables"]
    assert (table["scoresheet"]["players"], table["badges"]) == (["Ana", "Ben", "Cleo"], [1, 2, 3])
    assert table["scoresheet"]["scores"] == party.view["game"]["scores"]
    party.owner.act("end")
    assert party.view["lobby"]["album"] == party.album["id"]


def test_a_game_that_is_ended_early_leaves_none():
    party = playing()
    party.owner.act("end")
    assert (party.album, party.view["lobby"]["album"]) == (None, None)


def test_an_album_is_not_written_again_for_what_happens_after_the_game():
    party = playing(options=SHORT)
    party.play_out()
    album = party.album
    party.wait(10)
    party.guests[1].act("present_by", way="puppet")
    party.guests[2].act("leave")
    assert party.album == album


def test_tables_share_one_album_and_keep_their_numbers():
    party = playing("shapely", 7, split=True)
    party.play_out(table=1)
    first = party.album
    party.wait(3600)
    assert [[table["number"] for table in album["tables"]] for album in (first, party.album)] == [[2], [1, 2]]
    assert first["id"] == party.album["id"]


def test_a_shape_that_is_hidden_after_the_game_is_hidden_in_the_album():
    party = playing("shapely")
    party.play_out()
    party.owner.act("hide", round=1, maker=1)
    assert hidden_makers(party.album) == [1]


def test_a_deleted_album_is_neither_offered_nor_written_again():
    party = playing("shapely")
    party.play_out()
    party.delete_album("another album")
    assert party.view["lobby"]["album"] == party.album["id"]
    party.delete_album(party.album["id"])
    party.owner.act("hide", round=1, maker=1)
    assert (party.view["lobby"]["album"], hidden_makers(party.album)) == (None, [])


@pytest.mark.parametrize("leaves", ["before the end", "after the end"])
def test_a_temporary_host_can_neither_delete_nor_change_the_album_of_the_owners_game(leaves):
    party = playing("shapely", owner="hosts")
    if leaves == "after the end":
        party.wait(3600)
    party.owner.act("leave")
    party.wait(3600)
    assert party.album["keepers"] == [party.owner.key]
    with refused("not_owner"):
        party.guests[0].act("hide", round=1, maker=1)


def test_the_album_of_a_temporary_hosts_game_is_the_owners_and_the_last_hosts_to_delete():
    party = playing("shapely", owner="absent")
    ana, ben, cleo = party.guests
    ana.act("pass_host", player=ben.id)
    party.play_out()
    ben.act("pass_host", player=cleo.id)
    cleo.act("hide", round=1, maker=1)
    assert (hidden_makers(party.album), party.album["keepers"]) == ([1], [party.owner.key, ben.key])


def test_a_room_that_was_stored_without_its_albums_keepers_takes_them_from_the_album():
    party = playing("shapely", owner="absent")
    party.play_out()
    party.restart(lambda stored: stored["match"].pop("keepers"))
    party.owner.connect().act("hide", round=1, maker=1)
    assert (hidden_makers(party.album), party.album["keepers"]) == (
        [1],
        [party.owner.key, party.guests[0].key],
    )
