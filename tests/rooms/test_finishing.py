"""O4: the host finishes a game early."""

import pytest

from shapeparty.games.registry import GAMES
from tests.rooms.driver import Party, playing, refused


def phases(party):
    return [party.look(table=table)["game"]["phase"] for table in range(len(party.view["match"]["tables"]))]


@pytest.mark.parametrize("game", GAMES)
def test_o4_every_table_gets_results_and_a_place_in_the_album(game):
    party = playing(game, max(18, GAMES[game].seats.stop), split=True)
    party.play_until(lambda game: any(game["scores"]))
    party.owner.act("finish_early")
    assert set(phases(party)) == {"over"}
    sheets = [table["scoresheet"] for table in party.album["tables"]]
    assert len(sheets) == len(phases(party)) > 1
    assert all(sheet["finished_early"] for sheet in sheets)
    assert [table["score"] for table in party.view["match"]["tables"]] == [
        max(each["scores"]) for each in sheets
    ]


def test_after_this_shape_lets_a_table_guess_and_reveal_it_and_ends_the_others_at_once():
    party = playing("shapely", 7, split=True)
    party.play_until(lambda game: game["phase"] == "guess")
    party.owner.act("finish_early", wait=True)
    assert phases(party) == ["guess", "over"]
    party.play_until(lambda game: game["phase"] != "guess")
    party.restart()
    party.owner.connect()
    assert phases(party) == ["reveal", "over"]
    party.wait(10)
    assert phases(party) == ["over", "over"]
    assert len(party.album["tables"][0]["scoresheet"]["rounds"][0]["shapes"]) == 1


def test_a_host_who_will_not_wait_after_all_finishes_at_once():
    party = playing("shapely")
    party.play_until(lambda game: game["phase"] == "guess")
    party.owner.act("finish_early", wait=True)
    party.owner.act("finish_early")
    assert party.view["match"]["over"]


def test_it_ends_a_pause_and_the_how_to_and_nobody_wins_without_a_point():
    party = playing("shapely", how_to=True)
    party.owner.act("pause")
    party.owner.act("finish_early", wait=True)
    match = party.view["match"]
    assert (match["over"], match["paused"], match["briefing"]) == (True, False, None)
    assert party.players("wins") == [0, 0, 0]


def test_only_the_host_finishes_and_only_a_running_game():
    with refused("no_game"):
        Party().owner.act("finish_early")
    with refused("not_host"):
        playing().guests[1].act("finish_early")
