"""Each of these needs a library or a file that freezing could leave behind."""

import gzip
import json
import re
import socket
from importlib.metadata import version
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support.workbooks import workbook_of

pytestmark = pytest.mark.slow

ASSET = re.compile(rb"[\w-]+-[\w-]{8}\.(?:js|css|json|bin|svg|woff2)\b")
RUSSIAN = ["кошка", "собака", "дерево", "самолёт", "корабль", "лестница", "черепаха", "велосипед"]


def test_it_is_the_whole_command_line(computer):
    assert computer.run("--version").stdout == f"shapeparty {version('shapeparty')}\n"
    assert "simulate" in computer.run("--help").stdout
    assert json.loads(computer.run("simulate", "shapely", "--players", "3").stdout)["rounds"]
    mistake = computer.run("simulate", "shapely", "--players", "many")
    assert (mistake.returncode, mistake.stdout, mistake.stderr.count("\n")) == (2, "", 1)


def test_it_prints_reads_word_files_and_makes_a_backup(computer):
    server = computer.serve()
    for game in ("figurata", "shapely"):
        pdf = server.get(f"/api/print/{game}.pdf?language=fr")
        assert pdf.startswith(b"%PDF")
        assert b"Fredoka" in pdf

    room = server.new_room()
    files = {
        "words.xlsx": workbook_of([word] for word in RUSSIAN),
        "words.txt": "\n".join(RUSSIAN).encode("cp1251"),
    }
    for name, content in files.items():
        read = server.request("PUT", f"/rooms/{room['code']}/words?name={name}", content, room["token"])
        assert json.loads(read)["words"] == RUSSIAN

    assert server.request("GET", "/api/computer/backup", token=server.secret)
    assert computer.errors == ""


def test_over_https_it_serves_all_that_the_page_names_and_so_the_cameras_files(computer):
    server = computer.serve("--https")
    assert server.link.startswith("https://")
    assets, wanted = {}, set(ASSET.findall(server.get("/")))
    while wanted:
        name = wanted.pop()
        assets[name] = server.get(f"/assets/{name.decode()}")
        wanted |= set(ASSET.findall(assets[name])) - set(assets)

    camera = {name.split(b"-")[1]: gzip.decompress(assets[name]) for name in assets if name.endswith(b".bin")}
    assert camera[b"engine"].startswith(b"\0asm")
    assert b"TFL3" in camera[b"model"]


def test_it_serves_metrics(computer):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    computer.serve("--metrics-port", str(port))
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics") as answer:
        assert b"shapeparty_" in answer.read()


def test_it_speaks_to_postgresql(computer):
    with socket.create_server(("127.0.0.1", 0)) as database:
        database.settimeout(60)
        url = f"postgresql://party@127.0.0.1:{database.getsockname()[1]}/party?sslmode=disable"
        computer.start("--no-browser", "--database", url)
        with database.accept()[0] as connection:
            assert b"user\0party\0" in connection.recv(1000)
