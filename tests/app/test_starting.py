"""What a double-click does."""

import json
import socket
import subprocess
import sys
from configparser import ConfigParser
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import psutil
import pytest

from tests.app.computer import WINDOWS, eventually

pytestmark = pytest.mark.slow
only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux")

DEFAULT_PORT = 7427


def bots_workers(server):
    """The app's children, once a bot has thought."""
    with closing(server.host_with_bots()) as host:
        host.act("start", game="figurata", options={"look_seconds": 0.1})
        host.play("skip", seat=0)
        while host.receive()["type"] != "pose":
            pass
        host.act("end")
    children = psutil.Process(server.process.pid).children()
    assert children
    return children


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_it_opens_this_computers_page_and_quit_leaves_no_process(computer):
    server = computer.serve()
    assert server.link == f"http://127.0.0.1:{server.port}/#computer={server.secret}"
    overview = json.loads(server.request("GET", "/api/computer", token=server.secret))
    assert overview["folder"] == str(computer.data)

    workers = bots_workers(server)
    server.quit()
    assert server.process.wait(60) == 0
    eventually(lambda: all(map(has_ended, workers)))


def test_a_second_double_click_opens_the_running_one(computer):
    server = computer.serve()
    assert computer.start().wait(60) == 0
    assert computer.calls("browser", 2) == [server.link] * 2
    server.get("/healthz")


def test_a_taken_port_is_passed_over(computer):
    del computer.variables["SHAPEPARTY_PORT"]
    with ExitStack() as held:
        with suppress(OSError):  # Then another program has taken it for us.
            held.enter_context(socket.create_server(("127.0.0.1", DEFAULT_PORT)))
        server = computer.serve()
    assert server.port != DEFAULT_PORT
    server.get("/healthz")


def test_a_failure_to_start_is_shown_in_the_browser(computer):
    computer.data.write_text("A file is where the data folder should be.")
    assert computer.start().wait(60) == 1
    url = urlsplit(computer.calls("browser")[0])
    assert url.scheme == "file"
    page = Path(url2pathname(url.path)).read_text(encoding="utf-8")
    assert "could not start" in page
    assert computer.data.name in page


@only_on_linux
@pytest.mark.parametrize("own_path", [None, "/opt/the host's/lib"])
def test_outside_programs_get_the_hosts_library_path(computer, own_path):
    if own_path:
        computer.variables["LD_LIBRARY_PATH"] = own_path
    computer.install("cloudflared")
    computer.serve("--share")
    assert computer.library_path_of("browser") == (own_path or "unset")
    assert computer.library_path_of("cloudflared") == (own_path or "unset")


@only_on_linux
def test_the_app_and_its_children_use_the_libraries_that_it_brings(computer, folder):
    """This machine has them too, so a child that fell back on the system's would pass every other test."""
    server = computer.serve()
    brought = {file.name.partition(".so")[0] for file in (folder / "_internal").glob("*.so*")}
    for process in (psutil.Process(server.process.pid), *bots_workers(server)):
        loaded = [Path(part.path) for part in process.memory_maps()]
        ours = [file for file in loaded if file.name.partition(".so")[0] in brought]
        assert ours
        assert [file for file in ours if folder not in file.parents] == []


@only_on_linux
def test_it_puts_itself_into_the_menu_with_its_icon(computer, folder):
    subprocess.run([folder / "add-to-menu"], env={"HOME": computer.home}, check=True)
    menu = ConfigParser()
    menu.read(computer.home / ".local/share/applications/shapeparty.desktop", encoding="utf-8")
    entry = menu["Desktop Entry"]
    assert Path(entry["Icon"]).read_bytes().startswith(b"\x89PNG")
    assert subprocess.check_output([*entry["Exec"].split(), "--version"], cwd=entry["Path"])


@pytest.mark.skipif(WINDOWS, reason="is about macOS, and can be tried on Linux")
def test_started_by_the_finder_it_hands_over_and_ends(computer):
    computer.variables["SHAPEPARTY_FROM_FINDER"] = "1"
    server = computer.serve()
    try:
        assert server.process.wait(60) == 0
    finally:
        server.quit()
