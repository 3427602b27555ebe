"""Tries the image that `scripts/image` has built. That script runs this file, in a network of its own."""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from tests.support.moves import some_move
from tests.support.process import SocketGuest
from tests.support.short_game import make_moves, play_out, start_short_game

IMAGE = "localhost/shapeparty"
PORT = 7427
ROOT = Path(__file__).parents[2]


def buildah(*arguments):
    return subprocess.run(
        ["buildah", *arguments], stdout=subprocess.PIPE, text=True, check=True
    ).stdout.strip()


SETTINGS = json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]


class Container:
    """What an engine would make of the image's settings, with a volume and some variables."""

    def __init__(self, root, volume, *flags, **variables):
        mounts = [f"--volume={volume}:{place}" for place in SETTINGS["Volumes"]]
        environment = [f"--env={variable}={value}" for variable, value in variables.items()]
        self._run = ["buildah", "run", "--terminal=false", *flags, *mounts, *environment, root, "--"]

    def run(self, *command, **options):
        return subprocess.run([*self._run, *command], capture_output=True, **options)

    def shapeparty(self, *arguments, **options):
        done = self.run(*SETTINGS["Entrypoint"], *arguments, **options)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout

    def is_healthy(self):
        form, *command = SETTINGS["Healthcheck"]["Test"]
        assert form == "CMD"
        return self.run(*command).returncode == 0

    @contextmanager
    def serving(self):
        """Yields the server's process, and stops it as an engine does: SIGTERM, and ten seconds."""
        command = [*self._run, *SETTINGS["Entrypoint"], *SETTINGS["Cmd"]]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, encoding="utf-8", **pipes) as engine:
            assert "is running" in engine.stdout.readline(), engine.stderr.read()
            (server,) = (
                process
                for process in psutil.Process(engine.pid).children(recursive=True)
                if process.name() == "shapeparty"
            )
            try:
                yield server
            finally:
                server.terminate()
                _, log = engine.communicate(timeout=10)
        assert (engine.returncode, log) == (0, "")


@contextmanager
def root_from_the_image():
    name = buildah("from", "--pull-never", IMAGE)
    # Or buildah would put a volume of its own over ours.
    buildah("config", *(f"--volume={place}-" for place in SETTINGS["Volumes"]), name)
    try:
        yield name
    finally:
        buildah("rm", name)


def new_volume(root, folder):
    """An engine fills it from the image, with the same owner and mode."""
    subprocess.run(["cp", "-a", f"{buildah('mount', root)}/data", folder], check=True)
    return folder


@pytest.fixture(scope="module")
def root():
    """Shared, since each is a whole copy of the image."""
    with root_from_the_image() as name:
        yield name


@pytest.fixture
def volume(root, tmp_path):
    return new_volume(root, tmp_path / "volume")


def fetch(path, body=None, **headers):
    request = Request(f"http://127.0.0.1:{PORT}/{path}", body, headers)
    with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
        return response.read()


def new_room(*names):
    code = json.loads(fetch("api/rooms", b"{}"))["code"]
    return code, [SocketGuest(PORT, code, name=name) for name in names]


def test_it_serves_the_page_and_prints_as_a_user_who_is_not_root(root, volume):
    assert list(SETTINGS["ExposedPorts"]) == [f"{PORT}/tcp"]
    with Container(root, volume).serving() as server:
        assert set(server.uids()) == set(server.gids()) == {1000}
        script = re.search(r'src="(?:\./)?(assets/[^"]+\.js)"', fetch("").decode())
        assert fetch(script[1])
        assert fetch("api/print/shapely.pdf").startswith(b"%PDF")


def test_it_runs_as_the_owner_of_a_folder_and_tells_them_their_link(root, volume):
    os.chown(volume, 1026, 100)
    container = Container(root, volume, "--user=1026:100", SHAPEPARTY_PUBLIC_URL="https://party.example.org")
    with container.serving():
        link = container.shapeparty("computer-link").decode()
        secret = link.removeprefix("https://party.example.org/computer#computer=").strip()
        assert fetch("api/computer/backup", Authorization=f"Bearer {secret}").startswith(b"SQLite")


def test_a_game_with_bots_is_played(root, volume):
    with Container(root, volume).serving():
        _, guests = new_room("Ana")
        for _ in range(2):
            guests[0].act("add_bot", strength="easy")
        start_short_game(guests)
        random = Random(0)
        while not (game := guests[0].catch_up()["game"])["winners"]:
            if 0 in game["waiting_for"]:
                guests[0].try_to(step=game["step"], **some_move(game, random))
            else:
                guests[0].receive()


def test_a_game_outlives_its_container_and_then_its_volume(root, volume, tmp_path):
    def comes_back_and_ends():
        back = [SocketGuest(PORT, code, token=guest.token) for guest in guests]
        assert back[0].catch_up()["game"] == game
        play_out(back)

    with root_from_the_image() as short_lived:
        first = Container(short_lived, volume)
        with first.serving():
            code, guests = new_room("Ana", "Ben", "Cleo")
            start_short_game(guests)
            game = make_moves(guests, 4)
            backup = first.shapeparty("backup", "-")
    with Container(root, volume).serving():
        comes_back_and_ends()

    elsewhere = Container(root, new_volume(root, tmp_path / "another"))
    elsewhere.shapeparty("restore", "-", input=backup)
    with elsewhere.serving():
        comes_back_and_ends()


@pytest.mark.parametrize(
    "variables",
    [
        {},
        {"SHAPEPARTY_PORT": "8080"},
        {"SHAPEPARTY_HTTPS": "true"},
        {"SHAPEPARTY_PORT": "tcp://192.0.2.1:80"},
    ],
    ids=str,
)
def test_it_is_healthy_while_it_serves_and_only_then(root, volume, variables):
    container = Container(root, volume, **variables)
    with container.serving():
        assert container.is_healthy()
    assert not container.is_healthy()


def test_it_has_the_pinned_libraries_with_postgres_and_nothing_of_the_build(root, volume):
    container = Container(root, volume)
    folders = container.run("sh", "-c", "ls /opt/shapeparty/lib/*/site-packages", text=True).stdout
    installed = {
        name.replace("_", "-"): version for name, version in re.findall(r"(.+)-(.+)\.dist-info", folders)
    }
    pinned = set(re.findall(r"(.+?)==(\S+)", (ROOT / "constraints.txt").read_text()))
    assert "asyncpg" in installed
    assert [name for name, version in installed.items() if (name, version) not in pinned] == ["shapeparty"]
    assert container.run("sh", "-c", "command -v node || ls -d /source /tools").stdout == b""
