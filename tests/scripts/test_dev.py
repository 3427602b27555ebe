"""`scripts/dev`, with the real Vite and the real server."""

import json
import re
import signal
import socket
import sys
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from websockets.sync.client import connect

from scripts.dev import free_port

pytestmark = [pytest.mark.slow, pytest.mark.timeout(120)]

SCRIPT = Path(__file__).parents[2] / "scripts/dev.py"


@contextmanager
def dev(port, data):
    command = [sys.executable, SCRIPT, "--port", str(port), "--data", data]
    with Popen(command, stdout=PIPE, stderr=STDOUT, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.terminate()


def fetch(url, **options):
    with build_opener(ProxyHandler({})).open(Request(url, **options)) as response:
        return response.read().decode()


def test_one_address_serves_the_source_and_the_server_and_ctrl_c_stops_both(tmp_path):
    port = free_port()
    origin = f"http://127.0.0.1:{port}"
    with dev(port, tmp_path) as process:
        awaited = {"VITE", f"{origin}/"}
        while awaited:
            line = process.stdout.readline()
            assert line, "It ended before both servers had started."
            # Vite prints the address too, after "Local".
            awaited -= {sign for sign in awaited if sign in line and "Local" not in line}

        headers = {"Origin": origin, "Content-Type": "application/json"}
        code = json.loads(fetch(f"{origin}/api/rooms", data=b"{}", headers=headers))["code"]
        page = fetch(f"{origin}/rooms/{code}")
        assert "/@vite/client" in page
        assert '<base href="/" />' in page
        with connect(f"ws://127.0.0.1:{port}/rooms/{code}/ws", origin=origin) as connection:
            connection.send(json.dumps({"type": "hello", "name": "Ana"}))
            assert json.loads(connection.recv())["type"] == "welcome"
        german = re.search(r'de: \["(.+?)"', fetch(f"{origin}/@id/__x00__virtual:catalogues"))[1]
        assert json.loads(fetch(origin + german))["words"]["dog"] == ["Hund"]

        servers = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
        assert [server.is_running() for server in servers] == [False, False]


def test_a_port_that_is_taken_ends_both_servers(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, dev(taken.getsockname()[1], tmp_path) as process:
        # The output ends only when every process that could write to it has.
        assert "already in use" in process.stdout.read()
        assert process.wait() == 1
