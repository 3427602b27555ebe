import json
import os
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.process import COMMAND, Server, SocketGuest


def get(port, path):
    with closing(HTTPConnection("127.0.0.1", port)) as http:
        http.request("GET", path)
        response = http.getresponse()
        return response.status, response.read().decode()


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
        assert get(server.port, "/party/healthz")[0] == 200
        guest = SocketGuest(server.port, server.create_room()["code"], name="Ana")
        server.process.terminate()
        printed = server.process.stdout.read()
        server.process.communicate()
        guest.close()
    assert "█" in printed
    assert "https://example.org/party/" in printed
    assert (server.process.returncode, server.errors) == (0, "")


def test_it_takes_more_sockets_than_the_systems_default_allows(tmp_path):
    stingy = tmp_path / "stingy"
    stingy.write_text(f'#!/bin/sh\nulimit -S -n 40\nexec "{COMMAND}" "$@"\n')
    stingy.chmod(0o700)
    with Server(tmp_path / "data", command=[stingy]) as server:
        code = server.create_room()["code"]
        watchers = [SocketGuest(server.port, code, watch=True) for _ in range(50)]
        assert all(watcher.catch_up()["code"] == code for watcher in watchers)
        for watcher in watchers:
            watcher.close()


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in failure_of(tmp_path, SHAPEPARTY_PORT=str(port))
        assert f"--metrics-port {port} cannot be used" in failure_of(tmp_path, "--metrics-port", str(port))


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
        (["--database", "mysql://secret@localhost"], "postgresql://"),
        (["--database", "postgresql://ana:secret@127.0.0.1:port/db"], "malformed"),
        (["--frame-ancestor", "https://example.org; script-src *"], "--frame-ancestor"),
        (["--frame-ancestor", "example.org"], "--frame-ancestor"),
        (["--host-password", " "], "--host-password"),
        (["--keep-rooms", "0"], "--keep-rooms"),
        (["--keep-albums", "for ever"], "--keep-albums"),
        (["--colour"], "--colour"),
        (["dance"], "dance"),
    ],
)
def test_a_wrong_flag_is_named(tmp_path, flags, named):
    assert named in failure_of(tmp_path, *flags)


def test_an_empty_variable_does_not_leave_the_server_without_its_password(tmp_path):
    assert "is blank" in failure_of(tmp_path, SHAPEPARTY_HOST_PASSWORD="")


def test_share_without_cloudflared_gets_one_line(tmp_path):
    assert "--share needs Cloudflare's program" in failure_of(tmp_path, "--share", PATH=str(tmp_path))


def test_logs_are_json_and_hold_no_secret(tmp_path):
    with Server(tmp_path / "data", "--verbose") as server:
        room = server.create_room()
        with closing(SocketGuest(server.port, room["code"], token=room["token"], name="Ana")):
            with socket.create_connection(("127.0.0.1", server.port)) as malformed:
                malformed.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {room['token']}\r\n\r\n".encode())
                assert b"400" in malformed.recv(100)
    messages = [json.loads(line)["message"] for line in server.errors.splitlines()]
    assert {"serving", "room made", "room loaded", "stopping"} <= set(messages)
    assert not any(secret in server.errors for secret in (room["token"], room["code"], "Ana"))


def test_metrics_are_served_only_on_their_own_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Server(tmp_path / "data", "--metrics-port", str(port)) as server:
        with closing(SocketGuest(server.port, server.create_room()["code"], name="Ana")) as ana:
            ana.act("present_by", way="puppet")
            ana.try_to("pause")
            assert get(server.port, "/metrics")[0] == 404
            lines = get(port, "/metrics")[1].splitlines()
    assert "shapeparty_viewers 1.0" in lines
    assert "shapeparty_actions_total 1.0" in lines
    assert 'shapeparty_refusals_total{code="no_game"} 1.0' in lines
