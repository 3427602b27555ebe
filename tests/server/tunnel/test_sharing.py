"""Inviting people far away, against a fake cloudflared that really forwards."""

import asyncio
import os
import signal
import socket
from contextlib import asynccontextmanager

import aiohttp
import psutil
import pytest
from yarl import URL

from shapeparty.server.http import network
from shapeparty.server.tunnel import sharing
from tests.support.cloudflared import GUEST_HEADER
from tests.support.in_process_server import COMPUTER_SECRET, Client, InProcessServer, until

AS_COMPUTER = {"Authorization": f"Bearer {COMPUTER_SECRET}"}


async def reaches(server, stage):
    await until(lambda: server.sharing.status.stage == stage)
    return await server.as_computer("GET", "/sharing")


async def share(server):
    await server.as_computer("POST", "/sharing")
    return (await reaches(server, "ready"))["url"]


@asynccontextmanager
async def from_afar(cloudflared):
    """A client of the newest link, as a browser would be."""
    link = URL(cloudflared.starts[-1]["url"])
    async with aiohttp.ClientSession(
        f"https://127.0.0.1:{cloudflared.port}",
        headers={"Host": link.host, "Origin": str(link.origin())},
        connector=aiohttp.TCPConnector(ssl=False),
    ) as http:
        yield http


async def test_the_link_changes_for_all_while_the_game_goes_on_with_a_guest_from_afar(server, cloudflared):
    room = await server.room(2)
    before = room.live.room

    assert (await server.as_computer("POST", "/sharing"))["stage"] == "starting"
    link = (await reaches(server, "ready"))["url"]

    assert link == cloudflared.starts[0]["url"]
    assert [(await guest.next("link"))["public_url"] for guest in room.guests] == [link, link]
    assert (await (await server.http.get(f"/api/rooms/{room.code}")).json())["public_url"] == link
    assert room.live.room is before
    async with from_afar(cloudflared) as http:
        room.guests.append(Client(await http.ws_connect(f"/rooms/{room.code}/ws")))
        await room.guests[-1].hello(name="Far")
        await room.guests[0].act("start", game="shapely")
        await room.play_on()
    assert room.live.room.match.over


async def test_closing_it_ends_the_program_and_the_port_and_takes_the_link_back(server, cloudflared):
    room = await server.room(1)
    await share(server)
    [start] = cloudflared.starts

    assert (await server.as_computer("DELETE", "/sharing"))["stage"] == "off"

    assert not psutil.pid_exists(start["pid"])
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", URL(start["origin"]).port))
    assert [(await room.guests[0].next("link"))["public_url"] for _ in range(2)] == [start["url"], None]


async def test_pressing_twice_opens_one_tunnel(server, cloudflared):
    await asyncio.gather(share(server), share(server))
    await share(server)
    assert len(cloudflared.starts) == 1


async def test_the_hosts_settings_for_another_tunnel_are_not_used(server, cloudflared, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("TUNNEL_NAME", "nas")
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared" / "config.yml").write_text("ingress: [{service: 'http://127.0.0.1:5000'}]")
    await share(server)
    assert (cloudflared.starts[0]["config"], cloudflared.starts[0]["variables"]) == (os.devnull, [])


async def test_guests_from_afar_learn_nothing_of_the_home_network(tmp_path, cloudflared, monkeypatch):
    monkeypatch.setattr(network, "interface_addresses", lambda: ["192.168.7.7"])
    async with InProcessServer(
        tmp_path / "data", host="0.0.0.0", public_url="http://nas.home/party/"
    ) as server:
        path, link = f"/api/rooms/{(await server.room()).code}", await share(server)
        assert (await (await server.http.get(path)).json())["addresses"] == ["http://192.168.7.7:0/"]
        async with from_afar(cloudflared) as http:
            told = await (await http.get(path, headers={GUEST_HEADER: "192.168.7.8"})).json()
        # Even if the tunnel were to send no header at all.
        async with aiohttp.ClientSession(cloudflared.starts[0]["origin"]) as http:
            assert await (await http.get(path)).json() == told
    assert (told["public_url"], told["addresses"]) == (link, [])


async def test_guests_from_afar_cannot_reach_this_computers_page_even_with_its_secret(tmp_path, cloudflared):
    async with InProcessServer(tmp_path / "data", settings={"host_password": "sesame"}) as server:
        await share(server)
        async with from_afar(cloudflared) as http:
            for method, path in (
                ("GET", "/computer"),
                ("GET", "/api/computer"),
                ("POST", "/api/computer/quit"),
            ):
                assert (await http.request(method, path, headers=AS_COMPUTER)).status == 404
            assert (await http.post("/api/rooms", json={}, headers=AS_COMPUTER)).status == 403
            assert (await http.post("/api/rooms", json={"password": "sesame"})).status == 201
        assert not server.computer.quit.is_set()


async def test_each_guest_from_afar_counts_by_their_own_address(server, cloudflared):
    code = (await server.room()).code
    await share(server)
    async with from_afar(cloudflared) as http:

        async def status_for(guest, code, claim="198.51.100.1"):
            headers = {GUEST_HEADER: guest, "X-Forwarded-For": claim, "CF-Connecting-IP": claim}
            return (await http.get(f"/api/rooms/{code}", headers=headers)).status

        for attempt in range(100):
            assert await status_for("203.0.113.1", "WRONG", claim=f"198.51.100.{attempt}") == 404
        assert await status_for("203.0.113.1", code) == 429
        assert await status_for("203.0.113.2", code) == 200
    claim = {"CF-Connecting-IP": "203.0.113.1"}
    assert (await server.http.get(f"/api/rooms/{code}", headers=claim)).status == 200


async def test_a_tunnel_that_dies_is_started_again_and_says_that_the_link_has_changed(server, cloudflared):
    room = await server.room(1)
    await share(server)
    assert not server.sharing.status.changed

    os.kill(cloudflared.starts[0]["pid"], signal.SIGKILL)

    links = [(await room.guests[0].next("link"))["public_url"] for _ in range(3)]
    assert links == [cloudflared.starts[0]["url"], None, cloudflared.starts[1]["url"]]
    assert (await reaches(server, "ready"))["changed"]


async def test_one_that_has_worked_is_tried_on_through_an_outage_with_growing_pauses(server, cloudflared):
    await share(server)
    cloudflared.plan(*["offline"] * 4, "works")
    os.kill(cloudflared.starts[0]["pid"], signal.SIGKILL)

    assert "cannot be reached" in (await reaches(server, "failed"))["failure"]
    assert (await reaches(server, "ready"))["url"] == cloudflared.starts[5]["url"]
    assert [pause for pause in server.time.pauses if pause > 1] == [5, 15]


async def test_trying_again_by_hand_during_an_outage_does_not_end_the_tries(server, cloudflared):
    await share(server)
    cloudflared.plan("offline")
    os.kill(cloudflared.starts[0]["pid"], signal.SIGKILL)
    await reaches(server, "failed")
    await server.sharing.start()
    await until(lambda: server.sharing.status.stage == "failed")
    cloudflared.plan("works")
    assert (await reaches(server, "ready"))["changed"]


async def looks_again(server):
    looked = len(server.time.pauses)
    await until(lambda: len(server.time.pauses) > looked + 2)


async def test_a_short_loss_keeps_the_link_and_a_long_one_gets_a_new_one(server, cloudflared):
    link = await share(server)
    cloudflared.lose_connection()
    assert (await reaches(server, "reconnecting"))["url"] == link
    await server.time.advance(sharing.LOST_SECONDS - 1)
    cloudflared.regain_connection()
    await reaches(server, "ready")
    assert (server.sharing.status.url, len(cloudflared.starts)) == (link, 1)

    cloudflared.lose_connection()
    await reaches(server, "reconnecting")
    await server.time.advance(sharing.LOST_SECONDS)
    await until(lambda: server.sharing.status.changed)
    assert not psutil.pid_exists(cloudflared.starts[0]["pid"])


async def give_up_on_start(server, cloudflared, number):
    await until(lambda: len(cloudflared.starts) == number)
    await looks_again(server)
    assert server.sharing.status.stage == "starting"
    await server.time.advance(sharing.CONNECT_SECONDS)


async def test_a_network_that_blocks_udp_gets_http2(server, cloudflared):
    cloudflared.plan("never_connects", "works")
    await server.as_computer("POST", "/sharing")
    await give_up_on_start(server, cloudflared, 1)
    assert not (await reaches(server, "ready"))["changed"]
    assert [start["protocol"] for start in cloudflared.starts] == ["quic", "http2"]


async def test_a_network_that_blocks_both_is_named(server, cloudflared):
    cloudflared.plan("never_connects")
    await server.as_computer("POST", "/sharing")
    for number in 1, 2:
        await give_up_on_start(server, cloudflared, number)
    assert "This network does not let" in (await reaches(server, "failed"))["failure"]
    assert not any(psutil.pid_exists(start["pid"]) for start in cloudflared.starts)


@pytest.mark.parametrize(
    ("behaviour", "cause"),
    [
        ("offline", "Is this computer online?"),
        ("turned_away", "too many requests from your network"),
        ("crashes", "stopped: panic: <b>something new</b>"),
    ],
)
async def test_a_failure_names_its_cause_and_can_be_tried_again(server, cloudflared, behaviour, cause):
    cloudflared.plan(behaviour)
    await server.as_computer("POST", "/sharing")
    assert cause in (await reaches(server, "failed"))["failure"]
    cloudflared.plan("works")
    assert await share(server) == cloudflared.starts[-1]["url"]


async def test_a_program_for_another_system_is_named(server, cloudflared):
    cloudflared.program.write_bytes(b"MZ\0\0")
    await server.as_computer("POST", "/sharing")
    assert "cannot be started: Exec format error" in (await reaches(server, "failed"))["failure"]


async def test_a_failed_socket_under_its_own_certificate_names_the_way_out(tmp_path, cloudflared):
    async with InProcessServer(tmp_path / "data", https=True, own_certificate=True) as server:
        code = (await server.room()).code
        path = f"/rooms/{code}/ws/why-not"
        assert "“Invite people far away”" in (await (await server.http.post(path)).json())["message"]
        link = await share(server)
        assert f"Open {link}rooms/{code} " in (await (await server.http.post(path)).json())["message"]
        async with from_afar(cloudflared) as http:
            assert (await (await http.post(path)).json())["code"] == "no_upgrade"
