"""Names a reverse proxy that stops sockets, which a browser cannot tell from bad Wi-Fi."""

import logging

from aiohttp import hdrs, web

from shapeparty.refusal import Refused
from shapeparty.server.http.network import Site

log = logging.getLogger(__name__)

_LONGEST_QUOTE = 100


class ProxyCheck:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._logged: set[str] = set()

    def check_handshake(self, request: web.Request, line: web.WebSocketResponse) -> None:
        try:
            self._site.check_origin(request)
        except Refused:
            self._log_once(
                "A socket was refused because its Origin is not this server's Host. "
                "Behind a proxy, pass on the Host header or set --public-url.",
                origin=request.headers[hdrs.ORIGIN],
                host=request.host,
            )
            raise
        if not line.can_prepare(request).ok:
            # A proxy that drops Upgrade passes this header on, while a plain request never has it.
            if hdrs.SEC_WEBSOCKET_KEY in request.headers:
                self._log_once(
                    "A socket arrived without its Upgrade and Connection headers. A proxy must pass them on."
                )
            raise no_upgrade()

    def _log_once(self, message: str, **headers: str) -> None:
        """Every page dials again and again."""
        if message not in self._logged:
            self._logged.add(message)
            log.warning(message, extra={name: value[:_LONGEST_QUOTE] for name, value in headers.items()})


def why_no_upgrade(site: Site, code: str) -> Refused:
    """iPhones are reported to take a certificate that nobody vouches for only for pages, not for sockets."""
    if not site.own_certificate:
        return no_upgrade()
    if site.tunnel.url:
        return Refused(
            "certificate_refused",
            "This device loads the page, but will not play over the server’s own certificate. "
            "Open {link} instead.",
            link=f"{site.tunnel.url}rooms/{code}",
        )
    return Refused(
        "certificate_refused",
        "This device loads the page, but will not play over the server’s own certificate. "
        "Ask the host to press “Invite people far away”, and use that link.",
    )


def no_upgrade() -> Refused:
    return Refused(
        "no_upgrade",
        "The server answers, but its WebSocket does not get through. "
        "A proxy in between must pass on the Upgrade header.",
    )
