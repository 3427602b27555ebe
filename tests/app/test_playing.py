"""Bots think in the app's own child processes, with NumPy, GEOS and the files that the build made."""

import json
from contextlib import closing
from random import Random

import pytest

from shapeparty.games.registry import GAMES
from tests.support.moves import some_move

pytestmark = pytest.mark.slow

BOTS = {1, 2}


def in_phase(host, phase):
    return host.until(lambda view: view["game"]["phase"] == phase)["game"]


def test_it_plays_every_game_to_its_end(computer):
    for name, game in GAMES.items():
        sheet = json.loads(computer.run("simulate", name, "--players", str(game.seats[0])).stdout)
        assert (sheet["game"], sheet["finished_early"], bool(sheet["winners"])) == (name, False, True)


def is_my_move(view):
    return 0 in view["game"]["waiting_for"] or view["game"]["winners"]


def test_bots_pose_and_guess_through_a_whole_game_of_figurata(computer):
    server = computer.serve()
    with closing(server.host_with_bots()) as host:
        host.act("start", game="figurata", options={"figures": 1})
        host.play("skip", seat=0)
        for _ in BOTS:
            in_phase(host, "present")
            host.until(lambda view: view["game"]["guessed"])
            host.play("guess", number=1)
            in_phase(host, "reveal")
            host.play("ready")
        in_phase(host, "over")
        host.act("end")
        album = json.loads(server.get(f"/api/albums/{host.view['lobby']['album']}"))

    turns = {turn["presenter"]: turn["figures"] for turn in album["tables"][0]["scoresheet"]["turns"]}
    for bot in BOTS:
        (figure,) = turns[bot]
        assert any(figure["pose"]["joints"])
        assert {seat for seat, _ in figure["guesses"]} == {0, *BOTS} - {bot}
    assert computer.errors == ""


def test_bots_build_and_pick_through_a_round_at_one_big_table(computer):
    server = computer.serve()
    with closing(server.host_with_bots()) as host:
        for _ in range(4):
            host.act("add_bot", strength="hard")
        host.act("start", game="shapely-crowd", options={"rounds": 1})
        while (game := host.until(is_my_move)["game"])["phase"] != "over":
            host.play(**some_move(game, Random(0)))
        album = json.loads(server.get(f"/api/albums/{host.view['lobby']['album']}"))

    heats = album["tables"][0]["scoresheet"]["rounds"]
    assert [[len(shape["picks"]) for shape in heat["shapes"]] for heat in heats] == [[6] * 4, [6] * 3]
    assert computer.errors == ""


def test_bots_build_and_pick_through_a_round_of_shapely(computer):
    with closing(computer.serve().host_with_bots()) as host:
        host.act("start", game="shapely")
        you = host.view["game"]["you"]
        host.play("arrange", pieces=[{"piece": you["hand"][0], "x": 0.5, "y": 0.5, "angle": 0}])
        host.play("claim", space=host.view["game"]["you"]["can_claim"][0])
        for _ in range(3):
            you = in_phase(host, "guess")["you"]
            if you["can_pick"]:
                host.play("pick", slot=next(slot for slot in you["can_pick"] if slot != you["own_slot"]))
            in_phase(host, "reveal")
            host.play("ready")
            host.until(lambda view: view["game"]["phase"] != "reveal")
        shapes = in_phase(host, "tally")["shapes"]

    assert {shape["maker"] for shape in shapes if shape["pieces"]} == {0, *BOTS}
    for shape in shapes:
        assert {seat for seat, _ in shape["picks"]} == {0, *BOTS} - {shape["maker"]}
    assert computer.errors == ""
