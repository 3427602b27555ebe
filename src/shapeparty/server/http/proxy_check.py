"""Detects a reverse proxy that blocks WebSockets, which a browser cannot tell from bad Wi-Fi."""

import logging

from aiohttp import hdrs, web

from shapeparty.refusal import Refused
from shapeparty.server.http.network import NetworkConfig
from shapeparty.server.ws.connection import WebSocket

log = logging.getLogger(__name__)

_LONGEST_QUOTE = 100


class ProxyCheck:
    def __init__(self, network: NetworkConfig) -> None:
        self._network = network
        self._logged: set[str] = set()

    def check_handshake(self, request: web.Request, websocket: WebSocket) -> None:
        try:
            self._network.check_origin(request)
        except Refused:
            self._log_once(
                "A socket was refused because its Origin is not this server's Host. "
                "Behind a proxy, pass on the Host header or set --public-url.",
                origin=request.headers[hdrs.ORIGIN],
                host=request.host,
            )
            raise
        if not websocket.can_prepare(request).ok:
            # A proxy that drops Upgrade passes this header on, while a plain request never has it.
            if hdrs.SEC_WEBSOCKET_KEY in request.headers:
                self._log_once(
                    "A socket arrived without its Upgrade and Connection headers. A proxy must pass them on."
                )
            raise no_upgrade()

    def _log_once(self, message: str, **headers: str) -> None:
        """A refused page keeps reconnecting, which would fill the log."""
        if message not in self._logged:
            self._logged.add(message)
            log.warning(message, extra={name: value[:_LONGEST_QUOTE] for name, value in headers.items()})


def why_no_upgrade(network: NetworkConfig, code: str) -> Refused:
    """iPhones are reported to accept a self-signed certificate for pages, but not for WebSockets."""
    if not network.own_certificate:
        return no_upgrade()
    if network.tunnel.url:
        return Refused(
            "certificate_refused",
            "This device loads the page, but will not play over the server’s own certificate. "
            "Open {link} instead.",
            link=f"{network.tunnel.url}rooms/{code}",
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
