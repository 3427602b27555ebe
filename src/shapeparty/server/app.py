"""Puts the server together."""

from aiohttp import web

from shapeparty.server import album_routes, pages, print_routes, room_routes, word_routes
from shapeparty.server.answers import (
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
from shapeparty.server.limits import AddressLimits
from shapeparty.server.live_room import Services
from shapeparty.server.proxies import ProxyCheck
from shapeparty.server.pulse import Pulse
from shapeparty.server.site import Site
from shapeparty.server.slow_work import SlowWork
from shapeparty.server.thinkers import Thinker, Workers
from shapeparty.server.timekeeper import Timekeeper
from shapeparty.server.turns import Turns
from shapeparty.server.venue import Venue
from shapeparty.server.wall_clock import WallClock
from shapeparty.store.store import Store

_ROUTES = (room_routes.routes, word_routes.routes, album_routes.routes, print_routes.routes, pages.routes)


def make_app(
    site: Site,
    store: Store,
    time: Timekeeper,
    *,
    limit_scale: int = 1,
    thinker: Thinker | None = None,
    pulse: Pulse | None = None,
) -> web.Application:
    app = web.Application(middlewares=[taking_turns, refusals_as_json, pages.unknown_addresses])
    app[SITE] = site
    app[PROXY_CHECK] = ProxyCheck(site)
    app[PULSE] = pulse or Pulse(time)
    app[SLOW_WORK] = SlowWork()
    app[print_routes.PRINTED] = {}
    app[TURNS] = Turns()
    services = Services(store, time, WallClock(time, store), thinker or Workers(), pages.client_build())
    app[VENUE] = Venue(services, AddressLimits(limit_scale))
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(_close_rooms)
    # Some proxies strip the public address's path and some pass it on, so both are served.
    for prefix in dict.fromkeys(("", site.prefix)):
        for route in (route for table in _ROUTES for route in table):
            assert isinstance(route, web.RouteDef)
            app.add_routes([web.route(route.method, prefix + route.path, route.handler)])
    if site.prefix:
        app.router.add_get(site.prefix, _add_slash)
    return app


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPPermanentRedirect(f"{request.app[SITE].prefix}/")


async def _close_rooms(app: web.Application) -> None:
    app[VENUE].close()
    app[VENUE].services.thinker.close()
    app[SLOW_WORK].close()
