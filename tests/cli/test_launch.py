"""Starting by hand: the browser, a second start, a port that is taken, the tunnel, and Quit."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import psutil
import pytest

from shapeparty.cli import main
from shapeparty.cli.ports import take_port_from
from tests.support.desktop import Desktop
from tests.support.process import COMMAND, Server


@pytest.fixture
def desktop(tmp_path):
    with closing(Desktop(tmp_path)) as desktop:
        yield desktop


def ask(link, method, path, body=None):
    """As the page at that link would."""
    port, secret = re.search(r":(\d+)/.*#computer=(.+)", link).groups()
    with closing(HTTPConnection("127.0.0.1", int(port), timeout=30)) as http:
        http.request(method, path, body, {"Authorization": f"Bearer {secret}"})
        response = http.getresponse()
        return response.status, json.load(response)


def computer_link(data):
    return subprocess.run([COMMAND, "computer-link", "--data", data], capture_output=True, text=True)


def test_the_browser_gets_a_secret_that_lasts_and_is_printed_nowhere_and_quit_ends_it(desktop):
    secrets = set()
    for _ in range(2):
        server, link = desktop.start("--port", "0", "--verbose"), desktop.next_page()
        secrets.add(link.partition("#computer=")[2])
        assert ask(link, "POST", "/api/computer/quit") == (200, {})
        printed = "".join(server.communicate(timeout=30))
        assert server.returncode == 0
        assert not any(secret in printed for secret in secrets)
    assert len(secrets) == 1
    assert {(desktop.data / name).stat().st_mode & 0o77 for name in ("computer.key", "running.json")} == {0}


def test_of_two_starts_at_once_one_serves_and_both_open_it(desktop):
    both = [psutil.Process(desktop.start("--port", "0").pid) for _ in range(2)]
    link = desktop.next_page()
    assert desktop.next_page() == link
    while not (ended := psutil.wait_procs(both, timeout=0.1)[0]):
        pass
    assert [process.returncode for process in ended] == [0]
    assert ask(link, "GET", "/api/computer")[0] == 200


def test_a_plain_start_opens_the_running_one_and_one_with_other_flags_is_refused(desktop):
    with Server(desktop.data) as running:
        plain = desktop.start(host=None)
        assert desktop.next_page().startswith(f"http://127.0.0.1:{running.port}/#computer=")
        assert (plain.communicate()[1], plain.returncode) == ("", 0)
        other = desktop.start("--https")
        assert "with other flags" in other.communicate()[1]
        assert other.returncode == 1


def test_a_killed_server_misleads_nobody(desktop):
    Server(desktop.data).start().kill()
    assert "No server is running" in computer_link(desktop.data).stderr
    desktop.start("--port", "0")
    assert ask(desktop.next_page(), "GET", "/api/computer")[0] == 200


def test_a_taken_port_is_passed_over_for_a_person_and_not_for_a_service(desktop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        for flags in ["--no-browser"], ["--port", str(port)], ["--public-url", "https://example.org"]:
            assert f"Port {port} is already in use" in desktop.start(*flags, usual_port=port).communicate()[1]
        headless = desktop.start(usual_port=port, BROWSER="", DISPLAY="", WAYLAND_DISPLAY="")
        assert "already in use" in headless.communicate()[1]
        desktop.start(usual_port=port)
        link = desktop.next_page()
    assert f":{port}/" not in link
    assert ask(link, "GET", "/api/computer")[0] == 200


def test_a_port_counts_as_taken_if_localhost_would_lead_to_another_program(monkeypatch):
    try:
        other = socket.create_server(("::1", 0), family=socket.AF_INET6)
    except OSError:
        pytest.skip("there is no IPv6")
    monkeypatch.setattr("shapeparty.cli.ports.take_port", lambda host, port: port)
    with other:
        assert take_port_from("0.0.0.0", other.getsockname()[1]) > other.getsockname()[1]


def test_a_command_prints_the_link_of_a_server_that_opened_no_browser(tmp_path):
    with Server(tmp_path / "data") as server:
        [link] = computer_link(server.data).stdout.splitlines()
        assert link.startswith(f"http://127.0.0.1:{server.port}/computer#computer=")
        assert ask(link, "GET", "/api/computer")[1]["folder"] == str(server.data)
    with Server(tmp_path / "data", "--public-url", "https://example.org/party") as server:
        assert computer_link(server.data).stdout.startswith("https://example.org/party/computer#computer=")


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_share_prints_the_link_and_the_tunnel_ends_with_the_server(tmp_path, cloudflared, end):
    with Server(tmp_path / "data", "--share") as server:
        line = next(line for line in server.process.stdout if "Guests anywhere" in line)
        [start] = cloudflared.starts
        assert line.split()[-1] == start["url"]
        link = computer_link(server.data).stdout.strip()
        assert ask(link, "GET", f"/api/rooms/{server.create_room()['code']}")[1]["public_url"] == start["url"]
        tunnel = psutil.Process(start["pid"])
        end(server)
        while tunnel.is_running() and tunnel.status() != psutil.STATUS_ZOMBIE:
            psutil.wait_procs([tunnel], timeout=0.1)
    assert server.errors == ""


def test_the_flags_for_a_public_server_reach_it_and_kubernetes_does_not_stop_it(desktop):
    links = {"SHAPEPARTY_PORT": "tcp://10.0.0.9:80", "SHAPEPARTY_METRICS_PORT": "tcp://10.0.0.9:9090"}
    links["SHAPEPARTY_FRAME_ANCESTOR"] = "https://School.example/, https://*.example.org:8443"
    server = desktop.start(usual_port=17427, SHAPEPARTY_HOST_PASSWORD="sesame", **links)
    link = desktop.next_page()
    with closing(HTTPConnection("127.0.0.1", int(re.search(r":(\d+)/", link)[1]))) as http:
        http.request("POST", "/api/rooms", "{}")
        (answer := http.getresponse()).read()
        http.request("GET", "/computer")
        assert http.getresponse().headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")
    assert answer.status == 403
    policy = answer.headers["Content-Security-Policy"]
    assert policy.endswith("; frame-ancestors https://school.example https://*.example.org:8443")
    assert server.poll() is None


@pytest.mark.parametrize(("flags", "shown"), [([], True), (["--no-browser"], False)])
def test_the_app_shows_a_failure_to_start_in_the_browser(tmp_path, monkeypatch, flags, shown):
    opened = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["shapeparty", "--public-url", "<many>", *flags])
    monkeypatch.setattr("shapeparty.cli.failure_page.user_downloads_path", lambda: tmp_path)
    monkeypatch.setattr("shapeparty.cli.failure_page.open_in_browser", opened.append)
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr("shapeparty.cli.launch.start_logging", lambda verbose: None)
    with pytest.raises(SystemExit, match="1"):
        main()
    assert opened == [page.as_uri() for page in tmp_path.glob("*.html")]
    assert ["&lt;many&gt;" in page.read_text() for page in tmp_path.glob("*.html")] == [True] * shown
