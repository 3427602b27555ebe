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


def tables_of(party):
    return [party.seats("player", table) for table in range(len(party.view["match"]["tables"]))]


def class_of(size):
    party = Party(size, owner="hosts")
    party.owner.act("configure", game="shapely")
    return party, party.players("id")


def test_a_shuffle_seats_everybody_anew_each_time():
    party, pupils = class_of(28)
    deals = []
    for _ in range(2):
        party.owner.act("start", game="shapely", split=True, shuffle=True)
        deals.append([sorted(table) for table in tables_of(party)])
        assert sorted(player for table in deals[-1] for player in table) == sorted(pupils)
        assert list(map(len, deals[-1])) == [6, 6, 6, 5, 5]
        party.owner.act("end")
    assert deals[0] != deals[1]


def test_arranged_tables_go_before_a_shuffle_and_a_newcomer_joins_the_smallest():
    party, pupils = class_of(11)
    plan = [pupils[0::3], pupils[1::3], pupils[2::3]]
    party.owner.act("arrange_tables", tables=plan)
    assert (party.view["lobby"]["tables"], party.view["lobby"]["arranged"]) == (plan, True)
    late = party.join("Late")
    party.owner.act("start", game="shapely", split=True, shuffle=True)
    assert tables_of(party) == [*plan[:2], [*plan[2], late.id]]


@pytest.mark.parametrize("sizes", [(9, 1), (1, 1, 1, 1, 1, 5), (10,), (6, 3, 1), (2,)])
def test_an_arrangement_that_does_not_fit_the_game_is_mended(sizes):
    party, pupils = class_of(10)
    each = iter(pupils)
    party.owner.act("arrange_tables", tables=[[next(each) for _ in range(size)] for size in sizes])
    tables = party.view["lobby"]["tables"]
    assert sorted(player for table in tables for player in table) == sorted(pupils)
    assert all(3 <= len(table) <= 6 for table in tables)


def test_nobody_is_arranged_at_two_tables():
    party, pupils = class_of(7)
    with refused("bad_tables"):
        party.owner.act("arrange_tables", tables=[pupils[:4], pupils[3:]])


def test_a_pupil_who_is_offline_at_the_split_keeps_a_seat_and_holds_up_no_how_to():
    party, _ = class_of(8)
    sleeper = party.guests[0]
    sleeper.disconnect()
    party.wait(600)
    party.owner.act("start", game="shapely", split=True, how_to=True)
    assert sleeper.id not in party.view["match"]["briefing"]
    assert sleeper.connect().view["game"]["you"]["can_build"]


def test_the_pupils_of_the_last_lesson_get_no_seat():
    party, pupils = class_of(9)
    party.guests[0].disconnect()
    party.wait(16 * 60)
    party.guests[1].disconnect()
    assert [player for table in party.view["lobby"]["tables"] for player in table] == pupils[1:]
    party.restart()
    for guest in party.owner, *party.guests[2:]:
        guest.connect()
    assert [player for table in party.view["lobby"]["tables"] for player in table] == pupils[2:]


def test_a_list_that_is_too_short_for_six_may_do_for_smaller_tables():
    party, _ = class_of(8)
    party.owner.act("configure", words="alone")
    for words, blocked in (5, [True, True]), (6, [True, False]), (8, [False, False]):
        party.owner.give_words([f"word {each}" for each in range(words)])
        assert [bool(party.view["lobby"][key]) for key in ("blocker", "split_blocker")] == blocked
