"""Fetches cloudflared from its makers' latest release, and checks it before it is kept."""

import asyncio
import hashlib
import io
import platform
import ssl
import tarfile
from collections.abc import Callable
from pathlib import Path

import aiohttp
import msgspec
import truststore

from shapeparty.private_files import write_privately
from shapeparty.refusal import Refused

LATEST_RELEASE = "https://api.github.com/repos/cloudflare/cloudflared/releases/latest"

_ASSETS = {
    ("Darwin", "arm64"): "cloudflared-darwin-arm64.tgz",
    ("Darwin", "x86_64"): "cloudflared-darwin-amd64.tgz",
    ("Linux", "aarch64"): "cloudflared-linux-arm64",
    ("Linux", "armv7l"): "cloudflared-linux-arm",
    ("Linux", "x86_64"): "cloudflared-linux-amd64",
    ("Windows", "AMD64"): "cloudflared-windows-amd64.exe",
    ("Windows", "ARM64"): "cloudflared-windows-amd64.exe",  # There is no other, and Windows emulates it.
}
_SILENT_SECONDS = 30


class _Asset(msgspec.Struct):
    name: str
    size: int
    browser_download_url: str
    digest: str | None = None
    """GitHub's, of the file as uploaded. The sums in the release's text are at times missing or wrong."""


class _Release(msgspec.Struct):
    assets: list[_Asset]


async def download(target: Path, on_progress: Callable[[float], None]) -> None:
    try:
        # The system's own authorities and proxy, which a school or an office may have changed.
        connector = aiohttp.TCPConnector(ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        timeout = aiohttp.ClientTimeout(connect=_SILENT_SECONDS, sock_read=_SILENT_SECONDS)
        async with aiohttp.ClientSession(
            connector=connector, timeout=timeout, trust_env=True, raise_for_status=True
        ) as http:
            asset = await _asset_for_this_system(http)
            content = await _content_of(asset, http, on_progress)
    except aiohttp.ClientResponseError as error:
        raise _not_fetched(f"{error.status} {error.message}") from None
    except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError) as error:
        raise _not_fetched(str(error) or type(error).__name__) from None
    await asyncio.to_thread(_keep, asset, content, target)


async def _asset_for_this_system(http: aiohttp.ClientSession) -> _Asset:
    name = _ASSETS.get((platform.system(), platform.machine()))
    async with http.get(LATEST_RELEASE) as answer:
        release = msgspec.json.decode(await answer.read(), type=_Release)
    for asset in release.assets:
        if asset.name == name and asset.digest:
            return asset
    raise Refused(
        "download_unavailable",
        "Cloudflare offers no download for this computer that can be checked. Install cloudflared yourself.",
    )


async def _content_of(
    asset: _Asset, http: aiohttp.ClientSession, on_progress: Callable[[float], None]
) -> bytearray:
    content = bytearray()
    async with http.get(asset.browser_download_url) as answer:
        async for chunk in answer.content.iter_any():
            content += chunk
            if len(content) > asset.size:
                raise _damaged()
            on_progress(len(content) / asset.size)
    return content


def _keep(asset: _Asset, content: bytearray, target: Path) -> None:
    if f"sha256:{hashlib.sha256(content).hexdigest()}" != asset.digest:
        raise _damaged()
    try:
        write_privately(target, _unpacked(content) if asset.name.endswith(".tgz") else bytes(content))
        target.chmod(0o700)
    except OSError as error:
        raise Refused("download_failed", "The download cannot be saved: {why}", why=error.strerror) from None


def _unpacked(archive: bytearray) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if Path(member.name).name == "cloudflared" and (program := files.extractfile(member)):
                return program.read()
    raise _damaged()


def _not_fetched(why: str) -> Refused:
    return Refused("download_failed", "The download failed. Is this computer online? ({why})", why=why)


def _damaged() -> Refused:
    return Refused("download_damaged", "The download did not match its checksum, and was thrown away.")
