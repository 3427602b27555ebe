"""The image's health check, against the real command."""

import runpy
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from shapeparty.cli.serve import DEFAULT_PORT
from tests.support.process import Server

HEALTH = Path(__file__).parents[2] / "container/health.py"


def check(port):
    environment = {"SHAPEPARTY_PORT": str(port)}
    return subprocess.run([sys.executable, HEALTH], env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("flags", [(), ("--https",)])
def test_a_running_server_is_healthy_and_logs_nothing_of_it(tmp_path, flags):
    with Server(tmp_path / "data", *flags) as server:
        assert check(server.port).returncode == 0
    assert server.errors == ""


def test_no_server_is_not_healthy():
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))  # It holds the port, and never listens.
        port = down.getsockname()[1]
        result = check(port)
    assert (result.returncode, result.stderr) == (
        1,
        f"Shapeparty does not answer on 127.0.0.1, port {port}.\n",
    )


@pytest.mark.parametrize(
    ("host", "port", "asked"),
    [
        ("", "", ("127.0.0.1", DEFAULT_PORT)),
        ("::", "8080", ("127.0.0.1", 8080)),
        ("127.0.0.2", "tcp://192.0.2.1:80", ("127.0.0.2", DEFAULT_PORT)),
    ],
)
def test_it_asks_where_the_variables_make_the_server_listen(monkeypatch, host, port, asked):
    monkeypatch.setenv("SHAPEPARTY_HOST", host)
    monkeypatch.setenv("SHAPEPARTY_PORT", port)
    assert runpy.run_path(str(HEALTH))["address"]() == asked
