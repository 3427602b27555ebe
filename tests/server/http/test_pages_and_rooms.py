import re
from types import SimpleNamespace
from urllib.parse import urljoin

import aiohttp
import pytest

from shapeparty.server.http import network
from tests.support.in_process_server import InProcessServer


async def test_health(server):
    assert (await server.http.get("/healthz")).status == 200


@pytest.mark.parametrize(
    "body", ["[]", "nonsense", "[" * 9000, b"\xff"], ids=["list", "text", "deep", "binary"]
)
async def test_a_bad_body_makes_no_room(server, body):
    response = await server.http.post("/api/rooms", data=body)
    assert (response.status, (await response.json())["code"]) == (400, "bad_message")


async def test_an_overlong_body_is_refused_like_any_other_message(server):
    response = await server.http.post("/api/rooms", data=" " * 20_000)
    assert (response.status, (await response.json())["code"]) == (413, "too_big")


async def test_an_unknown_code_gets_a_page_that_can_say_so(server):
    response = await server.http.get("/rooms/%3Cscript%3E")
    assert (response.status, response.content_type) == (404, "text/html")
    assert "<script>" not in await response.text()


@pytest.mark.parametrize(
    "path", ["/", "/tv", "/tv/", "/rooms/{}", "/rooms/{}/", "/tv/{}", "/party/", "/party/rooms/{}"]
)
async def test_every_page_finds_its_script_and_has_a_strict_policy(tmp_path, path):
    async with InProcessServer(tmp_path, public_url="https://example.org/party/") as server:
        path = path.format((await server.room()).code)
        response = await server.http.get(path)
        html, policy = await response.text(), response.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "'unsafe-" not in policy
        base = urljoin(path, re.search(r'<base href="(.*?)"', html)[1])
        assert base == ("/party/" if path.startswith("/party") else "/")
        script = await server.http.get(urljoin(base, re.search(r'<script [^>]*src="(.*?)"', html)[1]))
        assert script.content_type.endswith("/javascript")
        assert script.headers["Content-Encoding"] == "gzip"
        assert "immutable" in script.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["/assets/%2e%2e/index.html", "/assets/..%2findex.html", "/assets/" + "x" * 999]
)
async def test_only_built_files_are_served(server, path):
    assert (await server.http.get(aiohttp.client.URL(path, encoded=True))).status == 404


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
async def test_another_sites_page_is_turned_away(server, origin):
    room = await server.room()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await room.connect(headers={"Origin": origin})
    assert (await server.http.post("/api/rooms", headers={"Origin": origin})).status == 403


async def test_the_servers_own_and_its_public_origin_are_welcome(tmp_path):
    async with InProcessServer(tmp_path, public_url="https://example.org/party/") as server:
        room = await server.room()
        for origin in ("https://example.org", f"http://127.0.0.1:{server.port}"):
            assert (await (await room.connect(origin=origin)).hello(watch=True))["type"] == "state"


async def test_a_host_on_localhost_is_told_the_addresses_that_phones_can_reach(tmp_path, monkeypatch):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    async with InProcessServer(tmp_path, host="0.0.0.0", port=7427) as server:
        path = f"/api/rooms/{(await server.room()).code}"
        addresses = (await (await server.http.get(path)).json())["addresses"]
        assert addresses == ["http://10.0.0.7:7427/", "http://172.17.0.1:7427/", "http://10.8.0.2:7427/"]
        from_afar = await server.http.get(path, headers={"X-Forwarded-For": "203.0.113.1"})
        assert (await from_afar.json())["addresses"] == []


@pytest.mark.parametrize(("path", "base"), [("/room", "./"), ("/rooms/ABCDE/and/more", "./../../../")])
async def test_an_unknown_address_gets_the_page_that_says_so(server, path, base):
    response = await server.http.get(path)
    assert (response.status, response.content_type) == (404, "text/html")
    assert f'<base href="{base}" />' in await response.text()


@pytest.mark.parametrize("path", ["/api/nothing", "/assets/nothing.js"])
async def test_a_program_or_a_script_tag_gets_no_page_for_an_unknown_address(server, path):
    response = await server.http.get(path)
    assert (response.status, response.content_type) == (404, "text/plain")


async def test_the_notice_for_an_old_browser_is_in_its_language(server):
    response = await server.http.get("/tv", headers={"Accept-Language": "de-AT,de"})
    assert "<h1>Dieser Browser ist zu alt" in await response.text()


@pytest.mark.parametrize(
    ("headers", "code", "logged"),
    [
        ({"Sec-WebSocket-Key": "a2V5"}, "no_upgrade", ["Upgrade"]),
        ({"Origin": "https://party.test"}, "wrong_origin", ["Host"]),
        ({}, "no_upgrade", []),
    ],
)
async def test_a_socket_that_a_proxy_has_spoilt_is_logged_once(server, caplog, headers, code, logged):
    room = await server.room()
    for _ in range(3):
        response = await server.http.get(f"/rooms/{room.code}/ws", headers=headers)
        assert (await response.json())["code"] == code
    warnings = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert [header for warning in warnings for header in ("Upgrade", "Host") if header in warning] == logged
