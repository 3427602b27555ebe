"""What the lobby offers for who is there."""

import pytest

from shapeparty.games.registry import GAMES
from tests.rooms.driver import Party


def options(party):
    return party.view["lobby"]["options"]


def chosen(party):
    return party.view["settings"]["game"]


@pytest.mark.parametrize("game", ["figurata", "shapely"])
def test_a_couple_is_offered_the_game_together_until_a_third_comes(game):
    party = Party(1)
    party.owner.act("configure", game=game, fit_game=True)
    assert chosen(party) == game
    party.join("Ben")
    assert (chosen(party), party.view["lobby"]["blocker"]) == (f"{game}-together", None)
    party.join("Cleo")
    assert chosen(party) == game


def test_seven_to_thirty_are_offered_one_big_table_unless_the_host_has_arranged_tables():
    party = Party(6)
    party.owner.act("configure", game="shapely", fit_game=True)
    offers = [chosen(party)]
    for number in range(7, 32):
        party.guests.append(party.join(f"Guest {number}"))
        offers.append(chosen(party))
    assert offers == ["shapely", *["shapely-crowd"] * 24, "shapely"]
    party.guests[-1].disconnect()
    assert (chosen(party), party.view["lobby"]["blocker"]) == ("shapely-crowd", None)
    party.owner.act("arrange_tables", tables=[party.players("id")[:6]])
    assert chosen(party) == "shapely"


def test_a_program_that_chooses_shapely_for_thirteen_gets_shapely():
    party = Party(13)
    party.owner.act("configure", game="shapely")
    assert (chosen(party), party.view["lobby"]["split"]) == ("shapely", [5, 4, 4])
    assert party.view["lobby"]["minutes"]["shapely-crowd"] == 15


def test_a_variant_that_the_host_has_picked_stays():
    party = Party(3)
    party.owner.act("configure", fit_game=True)
    party.owner.act("configure", game="figurata-together")
    party.join("Dev")
    assert chosen(party) == "figurata-together"


def test_a_room_that_a_program_makes_keeps_its_game():
    assert chosen(Party(2)) == "figurata"


def test_play_again_means_the_same_game_though_somebody_has_come():
    party = Party(2)
    party.owner.act("configure", game="shapely", fit_game=True)
    party.owner.act("start", game=chosen(party), options={"rounds": 1})
    party.join("Cleo")
    party.play_out()
    assert chosen(party) == "shapely-together"


def test_small_children_get_pictures_and_easy_games_and_the_host_s_other_choices_stay():
    party = Party(3)
    party.owner.act("configure", options={"cards": 16, "count_seconds": 2})
    party.owner.act("configure", children=True)
    assert options(party).items() >= {"cards": 9, "pack": "easy", "runner": False, "count_seconds": 2}.items()
    party.guests[1].act("show_pictures", player=party.guests[1].id, on=False)
    assert party.players("pictures") == [True, False, True]

    party.owner.act("configure", options=options(party))
    party.owner.act("configure", children=False)
    assert options(party).items() >= {"cards": 25, "pack": "all", "runner": True, "count_seconds": 2}.items()
    assert party.players("pictures") == [False] * 3


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_start_with_small_children_on_one_screen(name):
    party = Party(0, owner="hosts")
    party.owner.add(*map(str, range(GAMES[name].seats[0])))
    party.owner.act("configure", game=name, children=True, one_screen=True)
    assert party.view["lobby"].items() >= {"blocker": None, "without_race": {}}.items()


@pytest.mark.parametrize(("game", "advice"), [("figurata", {"runner": False}), ("shapely", {"light": True})])
def test_the_lobby_suggests_the_game_without_a_race_once_a_device_is_shared(game, advice):
    party = Party(3)
    party.owner.act("configure", game=game)
    assert party.view["lobby"]["without_race"] == {}
    party.guests[1].add("Mia")
    assert party.view["lobby"]["without_race"] == advice
    party.owner.act("configure", options=advice)
    assert party.view["lobby"]["without_race"] == {}


def test_a_game_s_length_goes_by_its_options_and_by_who_has_to_take_turns():
    apart, sharing = Party(4), Party(1)
    sharing.owner.add("Mia", "Tom", "Ann")
    for party in apart, sharing:
        party.owner.act("configure", game="shapely")
    whole = apart.view["lobby"]["minutes"]
    assert whole.keys() == {"shapely", "shapely-together", "shapely-crowd"}
    apart.owner.act("configure", options={"rounds": 1})
    assert (
        apart.view["lobby"]["minutes"]["shapely"]
        < whole["shapely"]
        < sharing.view["lobby"]["minutes"]["shapely"]
    )
