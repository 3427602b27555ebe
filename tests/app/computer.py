"""A host's computer: it has the app and a browser, and neither Python nor Node."""

import json
import os
import shlex
import ssl
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlsplit

from tests.support.process import SocketGuest

WINDOWS = sys.platform == "win32"
_PATIENCE = 60
_RECORD = """#!/bin/sh
echo "${LD_LIBRARY_PATH-unset}" >>"$0.paths"
echo "$*" >>"$0.calls"
"""
# A batch file would take the % in an address for one of its own arguments.
_RECORD_ON_WINDOWS = """import sys
with open(sys.argv[0] + ".calls", "a") as calls:
    print(*sys.argv[1:], file=calls)
"""


def eventually(look):
    """What `look` returns, once that is true."""
    deadline = time.monotonic() + _PATIENCE
    while not (seen := look()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.01)
    return seen


class Computer:
    def __init__(self, program, home):
        self.program, self.home = program, home
        self.data = home / "Données de Zoë"
        self._processes = []
        self._programs = home / "programs"
        self._programs.mkdir()
        self._errors = home / "errors.txt"
        self.variables = {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC") if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(home)),
            "PATH": str(self._programs),
            "BROWSER": f"{self.install('browser')} %s",
            "SHAPEPARTY_HOST": "127.0.0.1",
            "SHAPEPARTY_PORT": "0",
            "SHAPEPARTY_DATA": str(self.data),
        }

    def install(self, name):
        """A stand-in for an outside program, which records what it gets. Returns its command."""
        script = self._programs / name
        script.with_suffix(".calls").touch()
        script.write_text(_RECORD_ON_WINDOWS if WINDOWS else _RECORD)
        script.chmod(0o755)
        return shlex.join([sys.executable, str(script)] if WINDOWS else [str(script)])

    def calls(self, name, count=1):
        """Waits for so many."""

        def whole_lines():
            lines = (self._programs / f"{name}.calls").read_text().split("\n")[:-1]
            return len(lines) >= count and lines

        return eventually(whole_lines)

    def library_path_of(self, name):
        self.calls(name)
        return (self._programs / f"{name}.paths").read_text().splitlines()[0]

    def start(self, *arguments):
        with self._errors.open("ab") as errors:
            process = subprocess.Popen(
                [self.program, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                env=self.variables,
                cwd=self.home,
            )
        self._processes.append(process)
        return process

    def serve(self, *flags):
        """With no flags, this is a double-click."""
        process = self.start(*flags)
        return Server(process, self.calls("browser")[0], self.data)

    def run(self, *arguments):
        return subprocess.run(
            [self.program, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            env=self.variables,
            cwd=self.home,
            timeout=_PATIENCE,
        )

    @property
    def errors(self):
        return self._errors.read_text(errors="replace") if self._errors.exists() else ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self._processes:
            process.kill()
            process.wait()
        sys.stderr.write(self.errors)  # pytest shows it for a test that has failed.


class Server:
    """The running app, as known from the link that the browser got."""

    def __init__(self, process, link, data):
        self.process, self.link, self._data = process, link, data
        url = urlsplit(link)
        assert url.hostname == "127.0.0.1", link
        self.port, self.secret = url.port, url.fragment.removeprefix("computer=")
        self._https = url.scheme == "https"

    def request(self, method, path, body=None, token=None):
        """The body of an answer that must be a success."""
        if self._https:
            trust = ssl.create_default_context(cadata=(self._data / "certificate.pem").read_text())
            http = HTTPSConnection("127.0.0.1", self.port, timeout=_PATIENCE, context=trust)
        else:
            http = HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE)
        with closing(http):
            http.request(method, path, body, {"Authorization": f"Bearer {token}"} if token else {})
            response = http.getresponse()
            content = response.read()
        assert response.status in (200, 201), (path, response.status, content[:300])
        return content

    def get(self, path):
        return self.request("GET", path)

    def new_room(self):
        return json.loads(self.request("POST", "/api/rooms", "{}"))

    def host_with_bots(self):
        """In seat 0 of a room with two bots and no timers, so that a slow machine changes nothing."""
        room = self.new_room()
        host = SocketGuest(self.port, room["code"], token=room["token"], name="Zoë")
        for _ in range(2):
            host.act("add_bot", strength="hard")
        host.act("configure", pace="untimed")
        return host

    def quit(self):
        self.request("POST", "/api/computer/quit", token=self.secret)
