"""Takes the port to listen on."""

import errno
import socket
from contextlib import suppress

from shapeparty.cli.errors import Problem
from shapeparty.server.http.network import ALL_INTERFACES
from shapeparty.server.running import listen

_NEIGHBOURS = 20
"""Tried in order, so that the address stays the same: a browser keeps seats and word lists by address."""


def take_port(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Problem(
                f"Port {port} is already in use. Stop what is using it, or pick another with --port."
            ) from None
        raise Problem(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}") from None


def take_port_from(host: str, first: int) -> socket.socket:
    """The first one that is free."""
    for port in range(first, first + _NEIGHBOURS):
        if not (host in ALL_INTERFACES and _is_taken_on_localhost(port)):
            with suppress(Problem):
                return take_port(host, port)
    return take_port(host, 0)


def _is_taken_on_localhost(port: int) -> bool:
    """We might get such a port all the same, and the browser would then reach the other program."""
    for address in ("127.0.0.1", "::1"):
        try:
            listen(address, port).close()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return True
    return False
