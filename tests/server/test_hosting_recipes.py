"""The blocks of docs/hosting/server.md, as they stand there."""

import re
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.support.nginx import HOSTING, documented_blocks, nginx
from tests.support.process import COMMAND
from tests.support.programs import required

CODE, ALBUM = "QWXZK", "an-albums-secret-id"
PATHS = (f"/party/rooms/{CODE}/ws", f"/party/api/rooms/{CODE}", f"/party/api/albums/{ALBUM}")


def status_of(port, path, body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as http:
        http.request("POST", path, body, {name.replace("_", "-"): value for name, value in headers.items()})
        return http.getresponse().status


@pytest.mark.parametrize("several", [False, True])
def test_nginx_logs_no_code_or_album_when_things_go_wrong(tmp_path, several):
    location, upstream = documented_blocks()
    if several:
        location = location.replace("127.0.0.1:7427", "shapeparty")
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))  # It holds the port, and never listens.
        location, upstream = (
            re.sub(r":742[78]", f":{down.getsockname()[1]}", block) for block in (location, upstream)
        )
        # A body that cannot be buffered is logged as critical, so a higher level alone would not do.
        server = f"root {tmp_path}; client_body_temp_path {tmp_path}/bodies; {location}"
        with nginx(tmp_path / "nginx", server=server, http=upstream if several else "") as port:
            assert status_of(port, "/elsewhere") == 404
            (tmp_path / "bodies").rmdir()
            for path in PATHS:
                assert status_of(port, path) == 502
                assert status_of(port, "/party/assets/a.js", Referer=f"https://example.org{path}") == 502
                assert status_of(port, path, Content_Length="9000000") == 413
                assert status_of(port, path, Content_Length="many") == 400
                assert status_of(port, path, bytes(20_000)) == 500
    log = (tmp_path / "nginx/error.log").read_text()
    assert "/elsewhere" in log
    assert CODE not in log
    assert ALBUM not in log


def systemd_block(language):
    section = HOSTING.read_text(encoding="utf-8").split("## With systemd")[1].split("\n## ")[0]
    return "".join(re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL))


def test_the_unit_needs_no_file_that_its_recipe_does_not_make():
    # A path after a dash is optional, and systemd itself makes those that start with %S.
    needed = re.findall(r"[= ](/\S+)", systemd_block("ini"))
    environments = re.findall(r"-m venv (\S+)\n\1/bin/pip install ", systemd_block("sh"))
    assert needed == [f"{environment}/bin/shapeparty" for environment in environments] != []


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "shapeparty@7427.service"
    unit.write_text(systemd_block("ini").replace("/opt/shapeparty/bin/shapeparty", COMMAND))
    result = subprocess.run([required("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0
    assert "shapeparty" not in result.stderr  # A misspelt setting is only warned of.
