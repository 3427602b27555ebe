import pytest

from tests.rooms.driver import Party


def with_dev_as_artist(size=4):
    party = Party(size)
    party.owner.act("configure", game="shapely", options={"light": True, "first_artist": 3})
    return party


def best_artist(party):
    lobby = party.view["lobby"]
    assert lobby["blocker"] is None
    return lobby["lineup"][lobby["options"]["first_artist"]]


def first_guessed(party, table=0):
    party.wait(150)
    return party.look(table=table)["game"]["shapes"][0]["maker"]


@pytest.mark.parametrize("mishap", ["leaves", "drops", "is moved"])
def test_L3_the_best_artist_stays_the_same_person_when_an_earlier_player(mishap):
    party = with_dev_as_artist()
    ana, ben, cleo, dev = party.guests
    if mishap == "leaves":
        ben.act("leave")
    elif mishap == "drops":
        ben.disconnect()
    else:
        ana.act("reorder", players=[ana.id, cleo.id, dev.id])
    assert (best_artist(party), party.view["lobby"]["options"]["first_artist"]) == (dev.id, 2)


def test_a_best_artist_who_is_offline_blocks_nothing_and_is_the_artist_again_once_back():
    party = with_dev_as_artist()
    ana, *_, dev = party.guests
    dev.disconnect()
    assert best_artist(party) == ana.id
    ana.act("configure", options={**party.view["lobby"]["options"], "make_seconds": 60})
    dev.connect()
    assert best_artist(party) == dev.id


def test_the_host_can_name_another_artist():
    party = with_dev_as_artist()
    party.owner.act("configure", options={"light": True, "first_artist": 1})
    assert best_artist(party) == party.guests[1].id


def test_the_best_artist_outlasts_the_options_of_another_game():
    party = with_dev_as_artist()
    ana, ben, _, dev = party.guests
    ana.act("configure", game="figurata", options={"figures": 1})
    ben.act("leave")
    ana.act("configure", game="shapely")
    assert best_artist(party) == dev.id


def test_L3_in_a_start_the_option_names_a_seat():
    party = with_dev_as_artist()
    party.owner.act("start", game="shapely", options={"light": True, "first_artist": 2})
    assert first_guessed(party) == 2


def test_a_split_starts_though_the_best_artist_had_a_seat_that_a_table_lacks():
    party = with_dev_as_artist(7)
    party.owner.act("start", game="shapely", options=party.view["lobby"]["options"], split=True)
    assert first_guessed(party, table=1) == 0
