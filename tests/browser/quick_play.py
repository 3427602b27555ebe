"""Plays Shapely to its end through the guests' sockets, at any number of tables."""

import json
from random import Random

from shapeparty.games.shapely.scripted import random_arrangement
from shapeparty.server.ws.connection import encode


def play_out(guests, knowing=0):
    """`knowing` is the chance that a guest knows the answer. Otherwise they pick at random."""
    random = Random(0)
    while sum(_move(guest, guests, knowing, random) for guest in guests):
        pass


def _move(guest, guests, knowing, random):
    """Makes the move that Shapely waits for from this guest, if there is one."""
    game = guest.catch_up()["game"]
    you = game["you"]
    if you["seat"] not in game["waiting_for"]:
        return False
    if you["can_build"]:
        guest.play("arrange", pieces=json.loads(encode(random_arrangement(you["hand"], random))))
        guest.play("claim", space=guest.view["game"]["you"]["can_claim"][0])
    elif you["can_pick"]:
        knows = random.random() < knowing
        guest.play("pick", slot=_answer(guest.view, guests) if knows else random.choice(you["can_pick"]))
    elif you["can_discard"]:
        guest.play("discard", piece=you["hand"][0])
    else:
        guest.play("ready")
    return True


def _answer(view, guests):
    game, match = view["game"], view["match"]
    maker = match["tables"][match["table"]]["seats"][game["shapes"][game["showing"]]["maker"]]["player"]
    return next(guest for guest in guests if guest.id == maker).catch_up()["game"]["you"]["own_slot"]
