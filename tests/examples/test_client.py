"""The example client, as a program against a real server."""

import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from tests.support.process import Server, SocketGuest

CLIENT = Path(__file__).parents[2] / "examples/client.py"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("example") / "data") as server:
        yield server


@pytest.fixture
def host(server):
    room = server.create_room()
    with closing(SocketGuest(server.port, room["code"], token=room["token"])) as host:
        yield host


@contextmanager
def client(server, code, name):
    command = [sys.executable, CLIENT, f"http://127.0.0.1:{server.port}/", code, name]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("light", [False, True])
def test_three_clients_play_a_game_to_its_end(server, host, light):
    with ExitStack() as stack:
        code = host.view["code"]
        clients = {name: stack.enter_context(client(server, code, name)) for name in ("Ana", "Ben", "Cleo")}
        host.until(lambda view: len(view["players"]) == 3)
        # Without timers, nothing but the clients' own moves can bring the game to its end.
        host.act("configure", pace="untimed")
        host.act("start", game="shapely", options={"light": light}, how_to=True)
        host.act("pause")
        host.act("resume")
        view = host.until(lambda view: view["match"]["over"])

        for player, score in zip(view["players"], view["game"]["scores"], strict=True):
            process = clients[player["name"]]
            output, errors = process.communicate(timeout=30)
            assert (process.returncode, output) == (0, f"Final score of {player['name']}: {score}\n"), errors


def failure(server, code):
    """The one line with which the client gives up."""
    with client(server, code, "Ana") as process:
        _, errors = process.communicate(timeout=30)
    assert process.returncode == 1
    [line] = errors.splitlines()
    return line


def test_a_refused_hello_ends_it_with_the_servers_reason(server, host):
    host.act("configure", locked=True)
    assert "locked" in failure(server, host.view["code"])


def test_a_wrong_code_ends_it_with_the_status(server):
    assert "404" in failure(server, "BBBBB")
