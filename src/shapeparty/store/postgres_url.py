"""Reads the URLs that hosted databases hand out. They are written for libpq, which asyncpg is not."""

import logging
import ssl
from typing import Any
from urllib.parse import unquote

from shapeparty.store.store import StoreFailed

log = logging.getLogger(__name__)

# asyncpg would send these to the server, which refuses them. A dead line is noticed without keepalives,
# since every statement has a deadline.
_UNUSED = {
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "tcp_user_timeout"),
    *("channel_binding", "fallback_application_name", "gssencmode", "load_balance_hosts"),
    *("pgbouncer", "sslcompression", "sslsni"),
}


def connection_options(url: str) -> dict[str, Any]:
    """The arguments of `asyncpg.connect`."""
    address, _, query = url.partition("?")
    options: dict[str, Any] = {}
    kept = []
    for parameter in filter(None, query.split("&")):
        name, _, value = map(unquote, parameter.partition("="))
        if name == "connect_timeout":
            options["timeout"] = _seconds(value)
        elif (name, value) == ("sslrootcert", "system"):
            options["ssl"] = ssl.create_default_context()
        elif name not in _UNUSED:
            kept.append(parameter)
        elif value == "require":
            log.warning(
                "The database driver cannot honour %s=require. "
                "With sslmode=verify-full and sslrootcert, it checks the database's certificate instead.",
                name,
            )
    return {"dsn": f"{address}?{'&'.join(kept)}", **options}


def _seconds(text: str) -> int | None:
    """As for libpq, zero or less means no limit."""
    try:
        return max(0, int(text)) or None
    except ValueError:
        raise StoreFailed("The database's connect_timeout must be a whole number of seconds.") from None
