"""Fetching cloudflared, from a release that is served on loopback as GitHub serves it."""

import asyncio
import hashlib
import io
import os
import platform
import tarfile

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer

from shapeparty.server.tunnel import download, sharing
from tests.support.cloudflared import StandIn
from tests.support.house import until


class Release:
    def __init__(self, content):
        self.offer("cloudflared-linux-amd64", content)
        self.requests = 0
        self.status = 200
        self.may_finish = asyncio.Event()
        self.may_finish.set()

    def offer(self, name, content):
        self.content = content
        digest = f"sha256:{hashlib.sha256(content).hexdigest()}"
        self.asset = {"name": name, "size": len(content), "digest": digest}

    async def describe(self, request):
        self.requests += 1
        asset = {**self.asset, "browser_download_url": str(request.url.with_path("/moved"))}
        return web.json_response(
            {"assets": [{**asset, "name": "other", "digest": "no"}, asset]}, status=self.status
        )

    async def move(self, request):
        raise web.HTTPFound("/file")

    async def send(self, request):
        response, half = web.StreamResponse(), len(self.content) // 2
        await response.prepare(request)
        await response.write(self.content[:half])
        await self.may_finish.wait()
        await response.write(self.content[half:])
        return response


@pytest.fixture
async def release(tmp_path, monkeypatch, house):
    release = Release(StandIn(tmp_path / "elsewhere").program.read_bytes())
    app = web.Application()
    app.add_routes(
        [web.get("/", release.describe), web.get("/moved", release.move), web.get("/file", release.send)]
    )
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    house.time.error = tmp_path.stat().st_mtime - house.time.timestamp()
    async with LoopbackServer(app) as server:
        monkeypatch.setattr(download, "LATEST_RELEASE", str(server.make_url("/")))
        yield release
        release.may_finish.set()


async def fetch(house):
    await house.as_computer("POST", "/sharing?fetch")
    await until(lambda: house.sharing.status.stage in ("ready", "failed"))
    return await house.as_computer("GET", "/sharing")


def kept(house):
    return [file.name for file in house.folder.iterdir() if file.name.startswith(("cloudflared", "tmp"))]


async def test_nothing_is_fetched_without_consent(house, release):
    assert (await house.as_computer("GET", "/sharing"))["installed"] is False
    assert (await house.as_computer("POST", "/sharing"))["code"] == "no_cloudflared"
    assert (release.requests, house.sharing.status.stage) == (0, "off")


async def test_it_shows_progress_opens_the_link_and_is_kept_until_it_is_old(house, release):
    release.may_finish.clear()
    await house.as_computer("POST", "/sharing?fetch")
    await until(lambda: house.sharing.status.progress)
    halfway = await house.as_computer("GET", "/sharing")
    assert (halfway["stage"], halfway["progress"]) == ("fetching", pytest.approx(0.5, abs=0.01))
    release.may_finish.set()
    assert (await fetch(house))["stage"] == "ready"

    await house.as_computer("DELETE", "/sharing")
    assert ((await fetch(house))["stage"], release.requests) == ("ready", 1)

    a_year_ago = house.time.timestamp() - sharing.FETCHED_SECONDS - 1
    os.utime(house.folder / "cloudflared", (a_year_ago, a_year_ago))
    assert (await house.as_computer("GET", "/sharing"))["installed"] is False


async def test_a_mac_gets_the_program_out_of_its_archive(house, release, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    program, archive = release.content, io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as files:
        member = tarfile.TarInfo("cloudflared")
        member.size = len(program)
        files.addfile(member, io.BytesIO(program))
    release.offer("cloudflared-darwin-amd64.tgz", archive.getvalue())
    assert (await fetch(house))["stage"] == "ready"
    assert (house.folder / "cloudflared").read_bytes() == program


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda release: setattr(release, "content", release.content.swapcase()), "checksum"),
        (lambda release: setattr(release, "content", release.content[:-1]), "checksum"),
        (lambda release: setattr(release, "content", release.content * 2), "checksum"),
        (
            lambda release: release.asset.update(digest=None),
            "no download for this computer that can be checked",
        ),
        (lambda release: release.asset.update(name="cloudflared-plan9"), "no download for this computer"),
        (lambda release: setattr(release, "status", 403), "403 Forbidden"),
    ],
)
async def test_what_cannot_be_verified_is_neither_kept_nor_run(house, release, spoil, cause):
    spoil(release)
    assert cause in (await fetch(house))["failure"]
    assert kept(house) == []


async def test_a_cancelled_download_leaves_nothing(house, release):
    release.may_finish.clear()
    await house.as_computer("POST", "/sharing?fetch")
    await until(lambda: house.sharing.status.progress)
    assert (await house.as_computer("DELETE", "/sharing"))["stage"] == "off"
    assert kept(house) == []
