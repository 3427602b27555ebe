"""Prints how many milliseconds each room stood still when its server was killed.

Two servers share PostgreSQL behind the documented nginx, as in the tests, whose helpers this borrows.
"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from websockets.exceptions import WebSocketException

from tests.support.moves import some_move
from tests.support.nginx import documented_blocks, nginx
from tests.support.postgres import Postgres
from tests.support.process import Server, SocketGuest

ROOMS = 20
SEATS = 6
# The page waits up to this long before it first dials again.
REDIAL_SECONDS = 0.15
PATIENCE_SECONDS = 30


class Party:
    def __init__(self, port: int, code: str, game: str) -> None:
        self._address = port, code, "/party"
        self._guests = [SocketGuest(*self._address, name=f"Player {seat}") for seat in range(SEATS)]
        self._guests[0].act("configure", pace="untimed")
        self._guests[0].act("start", game=game)
        self._move()
        self._acknowledged = self._games()

    def play_again(self) -> float | None:
        """When all six were back and a new move was acknowledged. None for a room of the other server."""
        try:
            self._games()
        except (WebSocketException, OSError):
            time.sleep(REDIAL_SECONDS)
            self._guests = [self._redial(guest) for guest in self._guests]
            if self._games() != self._acknowledged:
                sys.exit("An acknowledged action was lost.")
            self._move()
            return time.monotonic()
        return None

    def close(self) -> None:
        for guest in self._guests:
            guest.close()

    def _games(self) -> list[object]:
        return [guest.catch_up()["game"] for guest in self._guests]

    def _move(self) -> None:
        guest = self._guests[self._guests[0].catch_up()["game"]["waiting_for"][0]]
        guest.play(**some_move(guest.catch_up()["game"], Random()))

    def _redial(self, guest: SocketGuest) -> SocketGuest:
        guest.close()
        for _ in range(int(PATIENCE_SECONDS / REDIAL_SECONDS)):
            try:
                return SocketGuest(*self._address, token=guest.token)
            except (WebSocketException, OSError):
                time.sleep(REDIAL_SECONDS)
        sys.exit("No server answers.")


def waits(folder: Path, database: str) -> list[float]:
    location, upstream = documented_blocks()
    with (
        Server(folder / "a", "--database", database, "--limit-scale=1000") as a,
        Server(folder / "b", "--database", database, "--limit-scale=1000") as b,
        nginx(
            folder / "nginx",
            http=upstream.replace(":7427", f":{a.port}").replace(":7428", f":{b.port}"),
            server=location.replace("127.0.0.1:7427", "shapeparty"),
        ) as port,
        ThreadPoolExecutor(ROOMS) as threads,
    ):
        games = ("figurata", "shapely") * (ROOMS // 2)
        parties = [Party(port, a.create_room()["code"], game) for game in games]
        killed = time.monotonic()
        a.kill()
        found = [1000 * (back - killed) for back in threads.map(Party.play_again, parties) if back]
        for party in parties:
            party.close()
        return found


if __name__ == "__main__":
    measured = []
    with Postgres() as postgres:
        for _ in range(int(sys.argv[1])):
            with TemporaryDirectory() as scratch:
                measured += waits(Path(scratch), postgres.new_database())
    print(json.dumps(measured))
