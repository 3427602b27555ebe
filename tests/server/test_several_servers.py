"""Whole games through the documented nginx, on two real servers that are killed in turn."""

import time
from itertools import count
from random import Random

import pytest
from websockets.exceptions import WebSocketException

from tests.support.moves import some_move
from tests.support.nginx import documented_blocks, nginx
from tests.support.process import Server, SocketGuest

pytestmark = pytest.mark.slow

# nginx counts a server as down for a while, by a clock that no test can hold.
MOST_KNOCKS, BETWEEN_KNOCKS = 300, 0.1


class Phone:
    """Dials again and resends, as the page does."""

    def __init__(self, port, code, name):
        self._guest = SocketGuest(port, code, "/party", name=name)
        self._ids = count()

    def game(self):
        return self._insist(lambda: self._guest.catch_up()["game"])

    def act(self, type, **fields):
        action_id = f"m{next(self._ids)}"
        self._insist(lambda: self._guest.act(type, action_id=action_id, **fields))

    def _insist(self, attempt):
        for knock in range(MOST_KNOCKS):
            try:
                if knock:
                    self._guest.reconnect()
                return attempt()
            except (WebSocketException, OSError):
                time.sleep(BETWEEN_KNOCKS)
        pytest.fail("No server answers.")


def games_of(phones):
    return [phone.game() for phone in phones]


def test_games_go_on_while_each_server_in_turn_is_killed_or_stopped(tmp_path, database):
    location, upstream = documented_blocks()
    random = Random(1)
    with (
        Server(tmp_path / "a", "--database", database) as a,
        Server(tmp_path / "b", "--database", database) as b,
    ):
        upstream = upstream.replace(":7427", f":{a.port}").replace(":7428", f":{b.port}")
        with nginx(
            tmp_path / "nginx", http=upstream, server=location.replace("127.0.0.1:7427", "shapeparty")
        ) as port:
            parties = []
            for game in ("figurata", "shapely", "figurata"):
                code = a.create_room()["code"]
                parties.append([Phone(port, code, name) for name in ("Ana", "Ben", "Cleo")])
                parties[-1][0].act("configure", pace="untimed")
                parties[-1][0].act("start", game=game)

            def play(moves):
                for phones in parties:
                    for _ in range(moves):
                        if waiting_for := phones[0].game()["waiting_for"]:
                            phone = phones[random.choice(waiting_for)]
                            game = phone.game()
                            phone.act(step=game["step"], **some_move(game, random))

            for server, end in ((a, a.kill), (b, b.kill), (a, a.stop), (b, b.stop)):
                play(5)
                acknowledged = [games_of(phones) for phones in parties]
                end()
                assert [games_of(phones) for phones in parties] == acknowledged
                play(5)
                server.start()
            play(100)
            assert all(game["winners"] for phones in parties for game in games_of(phones))
    assert a.errors == b.errors == ""
