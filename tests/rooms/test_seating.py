import pytest

from tests.rooms.driver import Party, playing, refused


def test_only_connected_guests_are_seated():
    party = Party(4, owner="hosts")
    party.guests[1].disconnect()
    lineup = party.view["lobby"]["lineup"]
    party.owner.act("start", game="figurata")
    assert (party.seats(), party.seats("player")) == (["Ana", "Cleo", "Dev"], lineup)


def test_G1_a_game_needs_three_seats_and_bots_count():
    party = Party(2)
    with refused("too_few_players"):
        party.owner.act("start", game="figurata")
    party.owner.act("add_bot", strength="easy")
    party.owner.act("start", game="figurata")
    assert party.seats("bot") == [None, None, "easy"]


def test_people_are_seated_before_bots():
    party = Party(5)
    party.owner.act("add_bot")
    party.join("Latecomer")
    party.owner.act("start", game="shapely")
    assert party.seats("bot") == [None] * 6


def test_whoever_has_waited_longest_is_seated_next_in_the_rooms_order():
    party = playing("shapely", 8)
    everybody = party.players("id")
    assert party.seats("player") == everybody[:6]
    party.owner.act("end")
    assert party.view["lobby"]["lineup"] == everybody[:4] + everybody[6:]


def test_the_hosts_order_overrules_who_has_waited_longest():
    party = playing("shapely", 8)
    everybody = party.players("id")
    party.owner.act("end")
    party.owner.act("reorder", players=[everybody[5], everybody[4]])
    assert party.view["lobby"]["lineup"] == [everybody[5], everybody[4], *everybody[:4]]


@pytest.mark.parametrize(("size", "tables"), [(6, [6]), (7, [4, 3]), (12, [6, 6]), (13, [5, 4, 4])])
def test_a_split_seats_everybody_at_the_fewest_even_tables(size, tables):
    party = Party(size)
    party.owner.act("configure", game="shapely")
    assert party.view["lobby"]["split"] == tables
    party.owner.act("start", game="shapely", split=True)
    seated = [party.seats("player", table) for table in range(len(tables))]
    assert [len(table) for table in seated] == tables
    assert [player for table in seated for player in table] == party.players("id")


def test_T1_players_pick_their_teams_and_the_others_join_the_smaller_one():
    party = Party(6)
    ana, ben, *_ = party.guests
    ids = party.players("id")
    assert party.view["lobby"]["teams"] == []
    ana.act("configure", game="figurata-teams")
    assert party.view["lobby"]["teams"] == [ids[0::2], ids[1::2]]
    ben.act("pick_team", player=ben.id, team=1)
    ana.act("pick_team", player=ids[2], team=1)
    assert party.view["lobby"]["teams"] == [[ids[0], ids[3], ids[4]], [ids[1], ids[2], ids[5]]]
    ana.act("start", game="figurata-teams")
    assert party.view["game"]["teams"] == [[0, 3, 4], [1, 2, 5]]


def test_T1_teams_in_the_options_overrule_the_picks():
    party, teams = Party(6), [[0, 1, 2], [3, 4, 5]]
    party.owner.act("pick_team", player=party.owner.id, team=1)
    party.owner.act("start", game="figurata-teams", options={"teams": teams})
    assert party.view["game"]["teams"] == teams
