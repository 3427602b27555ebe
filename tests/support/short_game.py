"""A short game of Figurata, played by `SocketGuest`s in the order in which they joined."""

from random import Random

from tests.support.moves import some_move


def start_short_game(guests):
    guests[0].act("configure", pace="untimed")
    guests[0].act("start", game="figurata", options={"figures": 1})


def make_moves(guests, most):
    """Returns the game as the host then sees it."""
    random = Random(0)
    for _ in range(most):
        if not (waiting_for := guests[0].catch_up()["game"]["waiting_for"]):
            break
        guest = guests[waiting_for[0]]
        guest.play(**some_move(guest.catch_up()["game"], random))
    return guests[0].catch_up()["game"]


def play_out(guests):
    assert make_moves(guests, 200)["winners"]
