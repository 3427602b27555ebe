"""Keeps a tunnel open for as long as the host wants one, and knows how it is doing."""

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
from shapeparty.server.clock import Timekeeper
from shapeparty.value import Value

if TYPE_CHECKING:
    from shapeparty.server.tunnel.cloudflared import Cloudflared

log = logging.getLogger(__name__)

CONNECT_SECONDS = 20
"""For a connection to stand. After that another protocol is tried."""
LOST_SECONDS = 60
"""A tunnel that reconnects by itself keeps its address, which is worth some waiting."""
LOOK_SECONDS = 0.25
RETRY_SECONDS = (1, 5, 15, 60)
"""Pauses between restarts in a row. Cloudflare turns away a network that asks too often."""
STEADY_SECONDS = 60
"""After so long, a tunnel's end no longer counts as one in a row."""
FETCHED_SECONDS = 300 * 24 * 3600
"""Cloudflare supports a version for about a year, so an older download is not used."""

_HOMEBREW = ("/opt/homebrew/bin", "/usr/local/bin")
"""What the Finder starts does not get the PATH of a terminal."""

Stage = Literal["off", "fetching", "starting", "ready", "reconnecting", "failed"]
Door = Callable[[], AbstractAsyncContextManager[int]]
"""Serves the tunnel's guests on a port of 127.0.0.1."""


class Status(Value, frozen=True):
    stage: Stage
    url: str | None = None
    changed: bool = False
    """Guests may have been given an earlier link, which no longer works."""
    progress: float = 0
    failure: Refused | None = None


class Sharing:
    def __init__(self, door: Door, folder: Path, time: Timekeeper) -> None:
        self.status = Status("off")
        self.listeners: list[Callable[[Status], None]] = []
        self._door = door
        self._fetched = folder / ("cloudflared.exe" if sys.platform == "win32" else "cloudflared")
        self._time = time
        self._task: asyncio.Task[None] | None = None
        self._switching = asyncio.Lock()
        self._has_had_a_link = False
        self._has_worked = False
        """Since the host last turned it off."""

    def program(self) -> Path | None:
        folders = [*os.get_exec_path(), *(_HOMEBREW if sys.platform == "darwin" else ())]
        if installed := shutil.which("cloudflared", path=os.pathsep.join(folders)):
            return Path(installed)
        with suppress(OSError):
            if self._time.timestamp() - self._fetched.stat().st_mtime < FETCHED_SECONDS:
                return self._fetched
        return None

    async def start(self, *, may_fetch: bool = False) -> None:
        """Does nothing if it is open or on its way."""
        async with self._switching:
            if self.status.stage not in ("off", "failed"):
                return
            program = self.program()
            if program is None and not may_fetch:
                raise Refused("no_cloudflared", "Cloudflare’s program, cloudflared, is not on this computer.")
            await self._end_task()
            self._become(Status("starting" if program else "fetching"))
            self._task = asyncio.create_task(self._share(program))

    async def stop(self) -> None:
        async with self._switching:
            await self._end_task()
            self._has_worked = False
            self._become(Status("off"))

    async def _end_task(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _share(self, program: Path | None) -> None:
        try:
            program = program or await self._fetch()
            async with self._door() as port:
                await self._keep_open(program, port)
        except Refused as failure:
            self._fail(failure)
        except Exception as error:  # Or the host would look at “starting” for ever.
            log.exception("the tunnel broke")
            self._fail(Refused("tunnel_ended", "Cloudflare’s program stopped: {why}", why=repr(error)))

    async def _fetch(self) -> Path:
        from shapeparty.server.tunnel.download import download  # Few need it, and all should start fast.

        await download(self._fetched, lambda progress: self._become(Status("fetching", progress=progress)))
        self._become(Status("starting"))
        return self._fetched

    async def _keep_open(self, program: Path, port: int) -> None:
        """A failure at first is final. After it has worked, guests are waiting, so it is tried on and on."""
        in_a_row = 0
        while True:
            try:
                if await self._serve_one_link(program, port) >= STEADY_SECONDS:
                    in_a_row = 0
            except Refused as failure:
                if not self._has_worked:
                    raise
                self._fail(failure)
            await self._time.sleep(RETRY_SECONDS[min(in_a_row, len(RETRY_SECONDS) - 1)])
            in_a_row += 1

    async def _serve_one_link(self, program: Path, port: int) -> float:
        """Returns how long the link lasted, once it is lost."""
        from shapeparty.server.tunnel.cloudflared import running

        for over_tcp in (False, True):
            async with running(program, port, over_tcp=over_tcp) as cloudflared:
                if url := await self._connected(cloudflared, CONNECT_SECONDS):
                    opened = self._time.now()
                    await self._follow(cloudflared, url)
                    log.warning("the tunnel was lost, and is opened again under a new address")
                    self._become(Status("starting"))
                    return self._time.now() - opened
                if cloudflared.has_ended and over_tcp:
                    raise cloudflared.why_it_ended()
        raise Refused(
            "tunnel_blocked",
            "This network does not let the connection to Cloudflare through. "
            "Try another, such as a phone’s hotspot.",
        )

    async def _follow(self, cloudflared: "Cloudflared", url: str) -> None:
        """Until the link is lost for good."""
        changed, self._has_had_a_link, self._has_worked = self._has_had_a_link, True, True
        while True:
            self._become(Status("ready", url, changed))
            while await cloudflared.url():
                await self._time.sleep(4 * LOOK_SECONDS)
            if not cloudflared.has_ended:
                self._become(Status("reconnecting", url, changed))
            if not await self._connected(cloudflared, LOST_SECONDS):
                return

    async def _connected(self, cloudflared: "Cloudflared", seconds: float) -> str | None:
        """Its address, unless it ends or stays without a connection for so long."""
        deadline = self._time.now() + seconds
        while not cloudflared.has_ended and self._time.now() < deadline:
            if url := await cloudflared.url():
                return url
            await self._time.sleep(LOOK_SECONDS)
        return None

    def _fail(self, failure: Refused) -> None:
        log.warning("the tunnel did not open", extra={"why": str(failure)})
        self._become(Status("failed", failure=failure))

    def _become(self, status: Status) -> None:
        self.status = status
        for listener in self.listeners:
            listener(status)
