"""The Caddyfile of compose.yaml, in a real Caddy, over https."""

import json
from contextlib import closing

import pytest
from websockets.sync.client import connect

from tests.support.caddy import GuestOverHttps, caddy
from tests.support.process import Server
from tests.support.short_game import play_out, start_short_game

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    # As with a guest on the home network under compose.yaml, the guests' addresses are trusted ones too.
    with Server(tmp_path / "data", "--trusted-proxy", "127.0.0.0/8") as server:
        yield server
    assert server.errors == ""


@pytest.fixture
def proxy(server, tmp_path, monkeypatch):
    with caddy(tmp_path / "proxy", server.port) as proxy:
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.authority))
        yield proxy


def ask(http, method, path, **headers):
    http.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
    response = http.getresponse()
    return response.status, response.read()


def test_a_game_is_played_through_it(proxy):
    with closing(proxy.connection()) as http:
        code = json.loads(ask(http, "POST", "/api/rooms")[1])["code"]
        status, page = ask(http, "GET", f"/rooms/{code}")
    assert (status, page[:15].lower()) == (200, b"<!doctype html>")
    # A browser names its page's origin, which the server holds against the Host that it is passed.
    site = f"localhost:{proxy.port}"
    with connect(f"wss://{site}/rooms/{code}/ws", origin=f"https://{site}", proxy=None):
        pass
    guests = [GuestOverHttps(proxy.port, code, name=name) for name in ("Ana", "Ben", "Cleo")]
    start_short_game(guests)
    play_out(guests)


def test_each_guest_counts_by_their_own_address_whatever_they_claim(proxy):
    def try_a_wrong_code(http, claimed):
        return ask(http, "GET", "/api/rooms/QWXZK", X_Forwarded_For=claimed)[0]

    with closing(proxy.connection("127.0.0.2")) as guesser, closing(proxy.connection("127.0.0.3")) as other:
        assert any(try_a_wrong_code(guesser, f"192.0.2.{number}") == 429 for number in range(250))
        assert [try_a_wrong_code(other, "127.0.0.2") for _ in range(10)] == [404] * 10


def test_its_log_has_the_cause_of_an_error_but_no_room_or_album(server, proxy):
    code, album = server.create_room()["code"], "an-albums-secret-id"
    guest = GuestOverHttps(proxy.port, code, name="Ana")
    server.kill()
    guest.close()
    with closing(proxy.connection()) as http:
        for path in f"/rooms/{code}/ws", f"/api/rooms/{code}", f"/api/albums/{album}":
            assert ask(http, "GET", path)[0] == 502
            assert ask(http, "GET", "/assets/a.js", Referer=f"https://example.org{path}")[0] == 502
    log = proxy.log.read_text()
    assert "connection refused" in log
    assert code not in log
    assert album not in log
