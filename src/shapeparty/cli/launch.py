"""Wires the server up from the flags of `serve`, or leads to the one that runs already."""

import asyncio
import socket
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from threading import Thread

from aiohttp import web

from shapeparty.cli.banner import announce, announce_links
from shapeparty.cli.errors import Problem
from shapeparty.cli.flags import Flags, each_of, framing_site, network, public_url
from shapeparty.cli.ports import take_port, take_port_from
from shapeparty.cli.running_server import Presence, computer_secret, present_in, running_in
from shapeparty.cli.serve import DEFAULT_PORT
from shapeparty.cli.stores import data_folder, open_database
from shapeparty.cli.tls import given_tls, own_tls
from shapeparty.outside_programs import open_in_browser
from shapeparty.refusal import Refused
from shapeparty.rooms.room import key_of
from shapeparty.server import running
from shapeparty.server.app import make_app
from shapeparty.server.clock import TimeSource
from shapeparty.server.computer import Computer
from shapeparty.server.garbage import short_pauses
from shapeparty.server.http.context import REGISTRY
from shapeparty.server.http.network import NetworkConfig
from shapeparty.server.http.routes.computer import SHARING
from shapeparty.server.limits import Retention
from shapeparty.server.live.registry import RoomRegistry
from shapeparty.server.logs import start_logging
from shapeparty.server.tunnel.sharing import Sharing
from shapeparty.store.sqlite import SqliteStore
from shapeparty.store.store import FolderInUse, Store, StoreFailed

_LOOKS_FOR_THE_OTHER = 100
_SECONDS_BETWEEN_LOOKS = 0.1


class _AlreadyRunning(Exception):
    def __init__(self, server: Presence) -> None:
        self.server = server


def launch(flags: Flags) -> None:
    start_logging(flags.verbose)
    try:
        running.run(_serve(flags))
    except StoreFailed as failure:
        raise Problem(str(failure)) from None
    except _AlreadyRunning as other:
        _lead_to(other.server, flags)


async def _serve(flags: Flags) -> None:
    folder = data_folder(flags.data)
    network_config = NetworkConfig(
        host=flags.host,
        port=0,
        public_url=public_url(flags.public_url) if flags.public_url else None,
        trusted_proxies=tuple(map(network, each_of(flags.trusted_proxies))),
        frame_ancestors=tuple(map(framing_site, each_of(flags.frame_ancestors))),
    )
    tls = given_tls(flags.cert, flags.key)
    async with AsyncExitStack() as opened:
        store = await _open_store(flags, folder)
        opened.push_async_callback(store.close)
        listener = opened.enter_context(_listen(flags))
        network_config = replace(
            network_config,
            port=listener.getsockname()[1],
            https=flags.https or tls is not None,
            own_certificate=flags.https and tls is None,
        )
        if network_config.own_certificate:
            tls = own_tls(folder, network_config)
        presence = Presence(
            own_url=network_config.own_url,
            public_url=network_config.public_url,
            secret=computer_secret(folder),
            flags=flags.fingerprint(),
        )
        computer = Computer(key=key_of(presence.secret), folder=folder)
        app = _wired_app(flags, network_config, store, computer)
        await opened.enter_async_context(running.serving(app, listener, tls))
        if flags.metrics_port:
            _serve_metrics(app[REGISTRY], flags.metrics_port)
        if flags.share:
            await _share(app[SHARING])
        opened.enter_context(present_in(folder, presence))
        running.stop_on_signals(computer.quit)
        announce(network_config)
        if flags.share:
            announce_links(app[SHARING])
        if flags.open_browser:
            Thread(target=open_in_browser, args=(presence.link(network_config.own_url),), daemon=True).start()
        opened.enter_context(short_pauses(app[REGISTRY].services.time, app[REGISTRY].limits.open_sockets))
        await running.until_stopped(computer.quit, network_config.port)


def _wired_app(
    flags: Flags, network_config: NetworkConfig, store: Store, computer: Computer
) -> web.Application:
    return make_app(
        network_config,
        store,
        TimeSource(),
        computer,
        limit_scale=flags.limit_scale,
        retention=Retention(flags.keep_rooms, flags.keep_albums, flags.keep_groups),
        host_password=flags.host_password,
    )


async def _open_store(flags: Flags, folder: Path) -> Store:
    if flags.database:
        return await open_database(flags.database)
    # The other one may still be starting, or on its way out.
    for _ in range(_LOOKS_FOR_THE_OTHER if flags.by_hand else 0):
        try:
            return SqliteStore(folder)
        except FolderInUse:
            if other := running_in(folder):
                raise _AlreadyRunning(other) from None
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
    return SqliteStore(folder)


def _listen(flags: Flags) -> socket.socket:
    is_expected = flags.public_url or flags.trusted_proxies or not flags.by_hand
    if flags.port is None and not is_expected:
        return take_port_from(flags.host, DEFAULT_PORT)
    return take_port(flags.host, DEFAULT_PORT if flags.port is None else flags.port)


def _lead_to(server: Presence, flags: Flags) -> None:
    if flags.any_given and flags.fingerprint() != server.flags:
        raise Problem(
            f"Another Shapeparty server, with other flags, is using the data folder at {server.own_url} "
            "Quit it first, or use another --data."
        )
    print(f"Shapeparty is running at {server.own_url}", flush=True)
    if flags.open_browser:
        open_in_browser(server.link(server.own_url))


async def _share(sharing: Sharing) -> None:
    try:
        await sharing.start()
    except Refused:
        raise Problem(
            "--share needs Cloudflare's program, cloudflared, which is not on the PATH. "
            "Install it, or start without --share and press “Invite people far away”, which can fetch it."
        ) from None


def _serve_metrics(registry: RoomRegistry, port: int) -> None:
    from shapeparty.server.metrics import serve_metrics  # Few need it.

    try:
        serve_metrics(registry, port)
    except OSError as error:
        raise Problem(f"--metrics-port {port} cannot be used: {error.strerror}.") from None
