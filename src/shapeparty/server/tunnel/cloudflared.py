"""One run of Cloudflare's program. Each run gets a new address."""

import os
import socket
import subprocess
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import aiohttp
import msgspec

from shapeparty.child_process import ending_with_us
from shapeparty.refusal import Refused

_ANSWER_SECONDS = 2
_LOG_TAIL_BYTES = 2000
_LONGEST_QUOTE = 300
_SETTINGS_FOLDERS = (
    "~/.cloudflared",
    "~/.cloudflare-warp",
    "~/cloudflare-warp",
    "/etc/cloudflared",
    "/usr/local/etc/cloudflared",
)


class _QuickTunnel(msgspec.Struct):
    hostname: str


class Cloudflared:
    def __init__(
        self, process: subprocess.Popen[bytes], metrics: aiohttp.ClientSession, log: IO[bytes]
    ) -> None:
        self._process = process
        self._metrics = metrics
        self._log = log

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    async def url(self) -> str | None:
        """None while it has no connection to Cloudflare."""
        try:
            async with self._metrics.get("/ready"), self._metrics.get("/quicktunnel") as answer:
                hostname = msgspec.json.decode(await answer.read(), type=_QuickTunnel).hostname
        except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError):
            return None
        return f"https://{hostname}/" if hostname else None

    def why_it_ended(self) -> Refused:
        self._log.seek(max(0, self._log.seek(0, 2) - _LOG_TAIL_BYTES))
        log = self._log.read().decode(errors="replace").strip()
        if "429 Too Many Requests" in log:
            return Refused(
                "tunnel_refused",
                "Cloudflare has had too many requests from your network. Please try again in a few minutes.",
            )
        if "failed to request quick Tunnel" in log:
            return Refused("tunnel_offline", "Cloudflare cannot be reached. Is this computer online?")
        last_line = log.rpartition("\n")[2][:_LONGEST_QUOTE] or f"exit code {self._process.returncode}"
        return Refused("tunnel_ended", "Cloudflare’s program stopped: {why}", why=last_line)


@asynccontextmanager
async def running(program: Path, port: int, *, over_tcp: bool) -> AsyncIterator[Cloudflared]:
    """Forwards to that port of 127.0.0.1. It uses UDP unless told otherwise, which some networks block."""
    metrics_at = f"127.0.0.1:{_free_port()}"
    flags = ["--url", f"http://127.0.0.1:{port}", "--metrics", metrics_at, "--no-autoupdate"]
    if over_tcp:
        flags += ["--protocol", "http2"]
    if _has_settings():
        flags += ["--config", os.devnull]
    timeout = aiohttp.ClientTimeout(_ANSWER_SECONDS)
    with _started(program, flags) as (process, log):
        async with aiohttp.ClientSession(
            f"http://{metrics_at}", timeout=timeout, raise_for_status=True
        ) as metrics:
            yield Cloudflared(process, metrics, log)


@contextmanager
def _started(program: Path, flags: list[str]) -> Iterator[tuple[subprocess.Popen[bytes], IO[bytes]]]:
    # The host's own TUNNEL_* variables would turn it into some other tunnel of theirs.
    variables = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    with ExitStack() as opened:
        try:
            log = opened.enter_context(TemporaryFile())
            process = subprocess.Popen(
                [program, "tunnel", *flags], stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=variables
            )
            # It is killed, since on SIGTERM it would wait half a minute for connections to close.
            opened.callback(process.wait)
            opened.callback(process.kill)
            opened.enter_context(ending_with_us(process.pid))
        except OSError as error:
            raise Refused(
                "tunnel_ended", "Cloudflare’s program cannot be started: {why}", why=error.strerror
            ) from None
        yield process, log


def _has_settings() -> bool:
    """The rules in a config file would override --url, and expose the host's other services."""
    return any(any(Path(folder).expanduser().glob("config.y*ml")) for folder in _SETTINGS_FOLDERS)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port
