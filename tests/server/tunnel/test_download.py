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
from tests.support.cloudflared import FakeCloudflared
from tests.support.in_process_server import until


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
async def release(tmp_path, monkeypatch, server):
    release = Release(FakeCloudflared(tmp_path / "elsewhere").program.read_bytes())
    app = web.Application()
    app.add_routes(
        [web.get("/", release.describe), web.get("/moved", release.move), web.get("/file", release.send)]
    )
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    server.time.error = tmp_path.stat().st_mtime - server.time.timestamp()
    async with LoopbackServer(app) as github:
        monkeypatch.setattr(download, "LATEST_RELEASE", str(github.make_url("/")))
        yield release
        release.may_finish.set()


async def fetch(server):
    await server.as_computer("POST", "/sharing?fetch")
    await until(lambda: server.sharing.status.stage in ("ready", "failed"))
    return await server.as_computer("GET", "/sharing")


def kept(server):
    return [file.name for file in server.folder.iterdir() if file.name.startswith(("cloudflared", "tmp"))]


async def test_nothing_is_fetched_without_consent(server, release):
    assert (await server.as_computer("GET", "/sharing"))["installed"] is False
    assert (await server.as_computer("POST", "/sharing"))["code"] == "no_cloudflared"
    assert (release.requests, server.sharing.status.stage) == (0, "off")


async def test_it_shows_progress_opens_the_link_and_is_kept_until_it_is_old(server, release):
    release.may_finish.clear()
    await server.as_computer("POST", "/sharing?fetch")
    await until(lambda: server.sharing.status.progress)
    halfway = await server.as_computer("GET", "/sharing")
    assert (halfway["stage"], halfway["progress"]) == ("fetching", pytest.approx(0.5, abs=0.01))
    release.may_finish.set()
    assert (await fetch(server))["stage"] == "ready"

    await server.as_computer("DELETE", "/sharing")
    assert ((await fetch(server))["stage"], release.requests) == ("ready", 1)

    a_year_ago = server.time.timestamp() - sharing.DOWNLOAD_MAX_AGE_SECONDS - 1
    os.utime(server.folder / "cloudflared", (a_year_ago, a_year_ago))
    assert (await server.as_computer("GET", "/sharing"))["installed"] is False


async def test_a_mac_gets_the_program_out_of_its_archive(server, release, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    program, archive = release.content, io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as files:
        member = tarfile.TarInfo("cloudflared")
        member.size = len(program)
        files.addfile(member, io.BytesIO(program))
    release.offer("cloudflared-darwin-amd64.tgz", archive.getvalue())
    assert (await fetch(server))["stage"] == "ready"
    assert (server.folder / "cloudflared").read_bytes() == program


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
async def test_what_cannot_be_verified_is_neither_kept_nor_run(server, release, spoil, cause):
    spoil(release)
    assert cause in (await fetch(server))["failure"]
    assert kept(server) == []


async def test_a_cancelled_download_leaves_nothing(server, release):
    release.may_finish.clear()
    await server.as_computer("POST", "/sharing?fetch")
    await until(lambda: server.sharing.status.progress)
    assert (await server.as_computer("DELETE", "/sharing"))["stage"] == "off"
    assert kept(server) == []
