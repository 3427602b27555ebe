"""Keeps a tunnel open for as long as the host wants one, and reports its status."""

import asyncio
import logging
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from shapeparty.refusal import Refused
from shapeparty.server.clock import TimeSource
from shapeparty.value import Value

if TYPE_CHECKING:
    from shapeparty.server.tunnel.cloudflared import Cloudflared

log = logging.getLogger(__name__)

CONNECT_SECONDS = 20
"""How long to wait for a connection. After that another protocol is tried."""
LOST_SECONDS = 60
"""A tunnel that reconnects by itself keeps its address, which is worth some waiting."""
POLL_SECONDS = 0.25
RETRY_SECONDS = (1, 5, 15, 60)
"""Pauses between restarts in a row. Cloudflare turns away a network that asks too often."""
STEADY_SECONDS = 60
"""A tunnel that lasted this long starts again from the shortest pause."""
DOWNLOAD_MAX_AGE_SECONDS = 300 * 24 * 3600
"""Cloudflare supports a version for about a year, so an older download is not used."""

_HOMEBREW = ("/opt/homebrew/bin", "/usr/local/bin")
"""An app that is started from the Finder does not get a terminal's PATH."""

Stage = Literal["off", "fetching", "starting", "ready", "reconnecting", "failed"]
ServeGuests = Callable[[], AbstractAsyncContextManager[int]]
"""Serves the tunnel's guests on a port of 127.0.0.1."""


class Status(Value, frozen=True):
    stage: Stage
    url: str | None = None
    changed: bool = False
    """Guests may have been given an earlier link, which no longer works."""
    progress: float = 0
    failure: Refused | None = None


class Sharing:
    def __init__(self, serve_guests: ServeGuests, folder: Path, time: TimeSource) -> None:
        self.status = Status("off")
        self.listeners: list[Callable[[Status], None]] = []
        self._serve_guests = serve_guests
        self._download_path = folder / ("cloudflared.exe" if sys.platform == "win32" else "cloudflared")
        self._time = time
        self._task: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()
        self._has_had_a_link = False
        self._has_worked = False
        """Whether it has been open since the host last turned it off."""

    def program(self) -> Path | None:
        folders = [*os.get_exec_path(), *(_HOMEBREW if sys.platform == "darwin" else ())]
        if installed := shutil.which("cloudflared", path=os.pathsep.join(folders)):
            return Path(installed)
        with suppress(OSError):
            if self._time.timestamp() - self._download_path.stat().st_mtime < DOWNLOAD_MAX_AGE_SECONDS:
                return self._download_path
        return None

    async def start(self, *, may_fetch: bool = False) -> None:
        """Does nothing if it is open or on its way."""
        async with self._lock:
            if self.status.stage not in ("off", "failed"):
                return
            program = self.program()
            if program is None and not may_fetch:
                raise Refused("no_cloudflared", "Cloudflare’s program, cloudflared, is not on this computer.")
            await self._end_task()
            self._set_status(Status("starting" if program else "fetching"))
            self._task = asyncio.create_task(self._share(program))

    async def stop(self) -> None:
        async with self._lock:
            await self._end_task()
            self._has_worked = False
            self._set_status(Status("off"))

    async def _end_task(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _share(self, program: Path | None) -> None:
        try:
            program = program or await self._fetch()
            async with self._serve_guests() as port:
                await self._keep_open(program, port)
        except Refused as failure:
            self._fail(failure)
        except Exception as error:  # Or the host would look at “starting” for ever.
            log.exception("the tunnel broke")
            self._fail(Refused("tunnel_ended", "Cloudflare’s program stopped: {why}", why=repr(error)))

    async def _fetch(self) -> Path:
        from shapeparty.server.tunnel.download import download  # Imported late, for a fast start.

        await download(
            self._download_path, lambda progress: self._set_status(Status("fetching", progress=progress))
        )
        self._set_status(Status("starting"))
        return self._download_path

    async def _keep_open(self, program: Path, port: int) -> None:
        """Gives up if the first attempt fails. Once it has worked, guests are waiting, so it keeps trying."""
        restarts = 0
        while True:
            try:
                if await self._serve_one_link(program, port) >= STEADY_SECONDS:
                    restarts = 0
            except Refused as failure:
                if not self._has_worked:
                    raise
                self._fail(failure)
            await self._time.sleep(RETRY_SECONDS[min(restarts, len(RETRY_SECONDS) - 1)])
            restarts += 1

    async def _serve_one_link(self, program: Path, port: int) -> float:
        """Returns how long the link lasted, once it is lost."""
        from shapeparty.server.tunnel.cloudflared import running

        for over_tcp in (False, True):
            async with running(program, port, over_tcp=over_tcp) as cloudflared:
                if url := await self._wait_for_url(cloudflared, CONNECT_SECONDS):
                    opened = self._time.now()
                    await self._monitor(cloudflared, url)
                    log.warning("the tunnel was lost, and is opened again under a new address")
                    self._set_status(Status("starting"))
                    return self._time.now() - opened
                if cloudflared.has_ended and over_tcp:
                    raise cloudflared.why_it_ended()
        raise Refused(
            "tunnel_blocked",
            "This network does not let the connection to Cloudflare through. "
            "Try another, such as a phone’s hotspot.",
        )

    async def _monitor(self, cloudflared: "Cloudflared", url: str) -> None:
        """Keeps the status current, and returns when the link is lost for good."""
        changed, self._has_had_a_link, self._has_worked = self._has_had_a_link, True, True
        while True:
            self._set_status(Status("ready", url, changed))
            while await cloudflared.url():
                await self._time.sleep(4 * POLL_SECONDS)
            if not cloudflared.has_ended:
                self._set_status(Status("reconnecting", url, changed))
            if not await self._wait_for_url(cloudflared, LOST_SECONDS):
                return

    async def _wait_for_url(self, cloudflared: "Cloudflared", seconds: float) -> str | None:
        """Its address, unless it ends or stays without a connection for so long."""
        deadline = self._time.now() + seconds
        while not cloudflared.has_ended and self._time.now() < deadline:
            if url := await cloudflared.url():
                return url
            await self._time.sleep(POLL_SECONDS)
        return None

    def _fail(self, failure: Refused) -> None:
        log.warning("the tunnel did not open", extra={"why": str(failure)})
        self._set_status(Status("failed", failure=failure))

    def _set_status(self, status: Status) -> None:
        self.status = status
        for listener in self.listeners:
            listener(status)
