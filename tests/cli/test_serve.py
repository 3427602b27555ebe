import os
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.process import COMMAND, Server, SocketGuest


def failure_of(tmp_path, *flags, **variables):
    defaults = {
        "SHAPEPARTY_HOST": "127.0.0.1",
        "SHAPEPARTY_PORT": "0",
        "SHAPEPARTY_DATA": str(tmp_path / "data"),
    }
    environment = {**os.environ, **defaults, "SHAPEPARTY_NO_BROWSER": "1", **variables}
    result = subprocess.run([COMMAND, *flags], env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode != 0
    assert result.stdout == ""
    [line] = result.stderr.splitlines()
    return line


def test_it_prints_its_address_and_a_qr_code_and_stops_cleanly_with_guests_connected(tmp_path):
    with Server(tmp_path / "data", "--public-url", "https://example.org/party") as server:
        with closing(HTTPConnection("127.0.0.1", server.port)) as http:
            http.request("GET", "/party/healthz")
            assert http.getresponse().status == 200
        guest = SocketGuest(server.port, server.create_room()["code"], name="Ana")
        server.process.terminate()
        printed = server.process.stdout.read()
        server.process.communicate()
        guest.close()
    assert "█" in printed
    assert "https://example.org/party/" in printed
    assert (server.process.returncode, server.errors) == (0, "")


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in failure_of(tmp_path, SHAPEPARTY_PORT=str(port))


def test_an_unwritable_folder_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be used" in failure_of(tmp_path, "serve", "--data", str(tmp_path / "file" / "data"))


def test_a_second_server_on_one_folder_gets_one_line(tmp_path):
    with Server(tmp_path / "data"):
        assert "Another Shapeparty server" in failure_of(tmp_path)


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--port", "many"], "--port"),
        (["--public-url", "example.org"], "--public-url"),
        (["--trusted-proxy", "nginx"], "--trusted-proxy"),
        (["--cert", "cert.pem"], "--key"),
        (["--cert", "missing.pem", "--key", "missing.key"], "missing.pem"),
        (["--colour"], "--colour"),
        (["dance"], "dance"),
    ],
)
def test_a_wrong_flag_is_named(tmp_path, flags, named):
    assert named in failure_of(tmp_path, *flags)
