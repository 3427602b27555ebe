"""The real process, killed at random points of whole games."""

from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.moves import some_move
from tests.support.process import Server, SocketGuest


def views(guests):
    return [guest.catch_up()["game"] for guest in guests]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "kill_chance"), [("figurata", 0.25), ("shapely", 0.2)])
def test_every_acknowledged_action_survives_a_kill(tmp_path, game, kill_chance):
    random, schedule, kills = Random(game), Random(1), 0
    with Server(tmp_path / "data") as server:
        code = server.create_room()["code"]
        guests = [SocketGuest(server.port, code, name=name) for name in ("Ana", "Ben", "Cleo")]
        guests[0].act("configure", pace="untimed")
        guests[0].act("start", game=game)
        for number in range(1000):
            before = views(guests)
            if before[0]["winners"]:
                break
            seat = random.choice(before[0]["waiting_for"])
            move = {**some_move(before[seat], random), "step": before[seat]["step"]}
            guests[seat].send(type="act", id=f"m{number}", action=move)
            if schedule.random() > kill_chance:
                while guests[seat].receive()["type"] != "ack":
                    pass
                continue
            acknowledged = kill_at_some_point(server, guests[seat], random)
            seen = guests[seat].view["game"]
            kills += 1
            server.start()
            for guest in guests:
                guest.reconnect()
            after = views(guests)
            if acknowledged:
                assert after[seat] == seen != before[seat]
            guests[seat].act(action_id=f"m{number}", **move)
            # Whether or not the first try was stored, the move has now had exactly one effect.
            assert views(guests) != before
            assert after in (before, views(guests))
        assert kills >= 10
        assert before[0]["winners"]
    assert server.errors == ""


def kill_at_some_point(server, guest, random):
    """Before, while or after the action is stored. Says whether its acknowledgement got out."""
    acknowledged = False
    for _ in range(random.randrange(3)):
        acknowledged = acknowledged or guest.receive()["type"] == "ack"
    server.kill()
    try:
        while True:
            acknowledged |= guest.receive()["type"] == "ack"
    except ConnectionClosed:
        return acknowledged
