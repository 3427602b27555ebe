"""Puts the server together."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from aiohttp import web

from shapeparty.server.clock import Timekeeper
from shapeparty.server.computer import Computer
from shapeparty.server.fair_scheduling import Turns
from shapeparty.server.http import pages
from shapeparty.server.http.host_password import HostPassword
from shapeparty.server.http.job_queue import SlowWork
from shapeparty.server.http.network import Site
from shapeparty.server.http.proxy_check import ProxyCheck
from shapeparty.server.http.responses import (
    PROXY_CHECK,
    PULSE,
    SITE,
    SLOW_WORK,
    TURNS,
    VENUE,
    add_headers,
    refusals_as_json,
    taking_turns,
)
from shapeparty.server.http.routes import albums, printing, rooms, word_lists
from shapeparty.server.http.routes.computer import COMPUTER, SHARING
from shapeparty.server.http.routes.computer import routes as computer_routes
from shapeparty.server.limits import AddressLimits, Retention
from shapeparty.server.live.bot_pool import Thinker, Workers
from shapeparty.server.live.registry import Venue
from shapeparty.server.live.room import Services
from shapeparty.server.running import listen, serving
from shapeparty.server.tunnel.sharing import Sharing, Status
from shapeparty.server.wall_clock import WallClock
from shapeparty.server.ws.heartbeat import Pulse
from shapeparty.server.ws.messages import Link
from shapeparty.store.store import Store

_ROUTES = (
    *rooms.routes,
    *word_lists.routes,
    *albums.routes,
    *printing.routes,
    *pages.routes,
)
_SHARED_WITH_THE_TUNNEL: tuple[web.AppKey[Any], ...] = (
    PULSE,
    SLOW_WORK,
    TURNS,
    VENUE,
    printing.PRINTED,
    rooms.HOST_PASSWORD,
)


def make_app(
    site: Site,
    store: Store,
    time: Timekeeper,
    computer: Computer,
    *,
    limit_scale: int = 1,
    retention: Retention | None = None,
    host_password: str | None = None,
    thinker: Thinker | None = None,
    pulse: Pulse | None = None,
) -> web.Application:
    app = _app_at(site, (*_ROUTES, *computer_routes))
    app[PULSE] = pulse or Pulse(time)
    app[SLOW_WORK] = SlowWork()
    app[printing.PRINTED] = {}
    app[TURNS] = Turns()
    services = Services(store, time, WallClock(time, store), thinker or Workers(), pages.client_build())
    limits = AddressLimits(limit_scale)
    app[VENUE] = Venue(services, limits, retention or Retention())
    app[rooms.HOST_PASSWORD] = HostPassword(host_password, limits.wrong_passwords)
    app[COMPUTER] = computer
    app[SHARING] = Sharing(partial(_serving_the_tunnel, app), computer.folder, time)
    app[SHARING].listeners.append(partial(_tell_of_link, app))
    app.on_shutdown.append(_close)
    return app


@asynccontextmanager
async def _serving_the_tunnel(home: web.Application) -> AsyncIterator[int]:
    """The same rooms on a port of their own, so that no header decides who is a guest from afar."""
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        for_guests = (route for route in _ROUTES if getattr(route, "path", None) != "/computer")
        app = _app_at(home[SITE].behind_tunnel(port), for_guests)
        for key in _SHARED_WITH_THE_TUNNEL:
            app[key] = home[key]
        async with serving(app, listener, None):
            yield port


def _app_at(site: Site, routes: Iterable[web.AbstractRouteDef]) -> web.Application:
    app = web.Application(middlewares=[taking_turns, refusals_as_json, pages.unknown_addresses])
    app[SITE] = site
    app[PROXY_CHECK] = ProxyCheck(site)
    app.on_response_prepare.append(add_headers)
    for route in routes:
        assert isinstance(route, web.RouteDef)
        # Some proxies strip the public address's path and some pass it on, so both are served.
        for prefix in dict.fromkeys(("", site.prefix)):
            app.add_routes([web.route(route.method, prefix + route.path, route.handler)])
    if site.prefix:
        app.router.add_get(site.prefix, _add_slash)
    return app


def _tell_of_link(app: web.Application, status: Status) -> None:
    site = app[SITE]
    if site.tunnel.url != status.url:
        site.tunnel.url = status.url
        app[VENUE].tell_everybody(Link(site.invitation_url))


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(f"{request.app[SITE].prefix}/")


async def _close(app: web.Application) -> None:
    app[VENUE].close()
    app[VENUE].services.thinker.close()
    app[SLOW_WORK].close()
    await app[SHARING].stop()
