"""Puts the server together."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from aiohttp import web

from shapeparty.server.clock import TimeSource
from shapeparty.server.computer import Computer
from shapeparty.server.fair_scheduling import FairScheduler
from shapeparty.server.http import pages
from shapeparty.server.http.context import HEARTBEAT, JOB_QUEUE, NETWORK, PROXY_CHECK, REGISTRY, SCHEDULER
from shapeparty.server.http.host_password import HostPassword
from shapeparty.server.http.job_queue import JobQueue
from shapeparty.server.http.network import NetworkConfig
from shapeparty.server.http.proxy_check import ProxyCheck
from shapeparty.server.http.responses import add_headers, fair_scheduling, refusals_as_json
from shapeparty.server.http.routes import (
    albums,
    groups,
    hearts,
    history,
    printing,
    reports,
    rooms,
    word_lists,
)
from shapeparty.server.http.routes.computer import COMPUTER, SHARING
from shapeparty.server.http.routes.computer import routes as computer_routes
from shapeparty.server.limits import AddressLimits, Retention
from shapeparty.server.live.bot_pool import BotPool, ProcessBotPool
from shapeparty.server.live.registry import RoomRegistry
from shapeparty.server.live.services import Services
from shapeparty.server.running import listen, open_files, serving
from shapeparty.server.tunnel.sharing import Sharing, Status
from shapeparty.server.wall_clock import WallClock
from shapeparty.server.ws.heartbeat import Heartbeat
from shapeparty.server.ws.messages import Link
from shapeparty.store.store import Store

_ROUTES = (
    *rooms.routes,
    *groups.routes,
    *hearts.routes,
    *history.routes,
    *word_lists.routes,
    *albums.routes,
    *reports.routes,
    *printing.routes,
    *pages.routes,
)
_SHARED_WITH_THE_TUNNEL: tuple[web.AppKey[Any], ...] = (
    HEARTBEAT,
    JOB_QUEUE,
    SCHEDULER,
    REGISTRY,
    printing.PDF_CACHE,
    rooms.HOST_PASSWORD,
)


def make_app(
    network: NetworkConfig,
    store: Store,
    time: TimeSource,
    computer: Computer,
    *,
    limit_scale: int = 1,
    retention: Retention | None = None,
    host_password: str | None = None,
    bot_pool: BotPool | None = None,
    heartbeat: Heartbeat | None = None,
) -> web.Application:
    app = _app_with_routes(network, (*_ROUTES, *computer_routes))
    app[HEARTBEAT] = heartbeat or Heartbeat(time)
    app[JOB_QUEUE] = JobQueue()
    app[printing.PDF_CACHE] = {}
    app[SCHEDULER] = FairScheduler()
    services = Services(
        store, time, WallClock(time, store), bot_pool or ProcessBotPool(), pages.client_build()
    )
    limits = AddressLimits(limit_scale, open_files())
    app[REGISTRY] = RoomRegistry(services, limits, retention or Retention())
    app[rooms.HOST_PASSWORD] = HostPassword(host_password, limits.wrong_passwords)
    app[COMPUTER] = computer
    app[SHARING] = Sharing(partial(_serving_the_tunnel, app), computer.folder, time)
    app[SHARING].listeners.append(partial(_announce_link, app))
    app.on_shutdown.append(_close)
    return app


@asynccontextmanager
async def _serving_the_tunnel(main_app: web.Application) -> AsyncIterator[int]:
    """Serves the same rooms on a second port, so that no forged header can hide a request's tunnel origin."""
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        for_guests = (route for route in _ROUTES if getattr(route, "path", None) != "/computer")
        app = _app_with_routes(main_app[NETWORK].behind_tunnel(port), for_guests)
        for key in _SHARED_WITH_THE_TUNNEL:
            app[key] = main_app[key]
        async with serving(app, listener, None):
            yield port


def _app_with_routes(network: NetworkConfig, routes: Iterable[web.AbstractRouteDef]) -> web.Application:
    app = web.Application(middlewares=[fair_scheduling, refusals_as_json, pages.unknown_addresses])
    app[NETWORK] = network
    app[PROXY_CHECK] = ProxyCheck(network)
    app.on_response_prepare.append(add_headers)
    for route in routes:
        assert isinstance(route, web.RouteDef)
        # Some proxies strip the public address's path and some pass it on, so both are served.
        for prefix in dict.fromkeys(("", network.prefix)):
            app.add_routes([web.route(route.method, prefix + route.path, route.handler)])
    if network.prefix:
        app.router.add_get(network.prefix, _add_slash)
    return app


def _announce_link(app: web.Application, status: Status) -> None:
    network = app[NETWORK]
    if network.tunnel.url != status.url:
        network.tunnel.url = status.url
        registry = app[REGISTRY]
        registry.services.time.soon(partial(registry.send_to_all, Link(network.invitation_url)))


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(f"{request.app[NETWORK].prefix}/")


async def _close(app: web.Application) -> None:
    app[REGISTRY].close()
    app[REGISTRY].services.bot_pool.close()
    app[JOB_QUEUE].close()
    await app[SHARING].stop()
