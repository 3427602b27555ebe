"""Checks the flags of `serve`, and wires the server up from them."""

import errno
import socket
import ssl
from dataclasses import dataclass
from datetime import UTC, datetime
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

from yarl import URL

from shapeparty.cli.banner import announce
from shapeparty.cli.errors import Problem
from shapeparty.cli.stores import data_folder, open_database
from shapeparty.server import running
from shapeparty.server.answers import VENUE
from shapeparty.server.app import make_app
from shapeparty.server.logs import start_logging
from shapeparty.server.site import Site
from shapeparty.server.timekeeper import Timekeeper
from shapeparty.server.venue import Venue
from shapeparty.store.sqlite import SqliteStore
from shapeparty.store.store import StoreFailed


@dataclass(frozen=True, kw_only=True)
class Flags:
    host: str
    port: int
    data: Path | None
    database: str | None
    open_browser: bool
    public_url: str | None
    https: bool
    cert: Path | None
    key: Path | None
    trusted_proxies: list[str]
    limit_scale: int
    metrics_port: int | None
    verbose: bool


def launch(flags: Flags) -> None:
    start_logging(flags.verbose)
    public_url = _public_url(flags.public_url) if flags.public_url else None
    proxies = tuple(_network(entry) for entries in flags.trusted_proxies for entry in entries.split(","))
    tls = _tls(flags.cert, flags.key)
    with _listen(flags.host, flags.port) as listener:
        port = listener.getsockname()[1]
        site = Site(
            host=flags.host,
            port=port,
            https=flags.https or tls is not None,
            public_url=public_url,
            trusted_proxies=proxies,
        )
        if site.https and tls is None:
            tls = _own_tls(data_folder(flags.data), site)
        try:
            running.run(_serve(flags, site, listener, tls))
        except StoreFailed as failure:
            raise Problem(str(failure)) from None


async def _serve(flags: Flags, site: Site, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
    store = await open_database(flags.database) if flags.database else SqliteStore(data_folder(flags.data))
    try:
        app = make_app(site, store, Timekeeper(), limit_scale=flags.limit_scale)
        if flags.metrics_port:
            _serve_metrics(app[VENUE], flags.metrics_port)
        await running.serve_until_stopped(app, listener, tls, lambda: announce(site, flags.open_browser))
    finally:
        await store.close()


def _serve_metrics(venue: Venue, port: int) -> None:
    from shapeparty.server.metrics import serve_metrics  # Few need it.

    try:
        serve_metrics(venue, port)
    except OSError as error:
        raise Problem(f"--metrics-port {port} cannot be used: {error.strerror}.") from None


def _listen(host: str, port: int) -> socket.socket:
    try:
        return running.listen(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Problem(
                f"Port {port} is already in use. Stop what is using it, or pick another with --port."
            ) from None
        raise Problem(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}") from None


def _public_url(typed: str) -> str:
    try:
        url = URL(typed)
        usable = url.scheme in ("http", "https") and url.host and not (url.user or url.query or url.fragment)
    except ValueError:
        usable = False
    if not usable:
        raise Problem(f"--public-url must look like https://example.org/party, and {typed} does not.")
    return str(url).rstrip("/") + "/"


def _network(typed: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(typed.strip(), strict=False)
    except ValueError:
        raise Problem(f"--trusted-proxy takes an IP address or a network, and {typed} is neither.") from None


def _own_tls(folder: Path, site: Site) -> ssl.SSLContext | None:
    from shapeparty.server.certificate import own_certificate  # Slow to import, and few need it.

    urls = filter(None, [site.own_url, *site.network_urls(), site.public_url])
    names = ["localhost", "127.0.0.1", *filter(None, (URL(url).raw_host for url in urls))]
    try:
        return _tls(*own_certificate(folder, names, datetime.now(UTC)))
    except OSError as error:
        raise Problem(f"The certificate for --https cannot be kept in {folder}: {error.strerror}.") from None


def _tls(cert: Path | None, key: Path | None) -> ssl.SSLContext | None:
    if cert is None and key is None:
        return None
    if cert is None or key is None:
        raise Problem("--cert and --key go together: give both.")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(cert, key, password="")
    except OSError as error:
        why = (
            "they are not a matching pair of PEM files" if isinstance(error, ssl.SSLError) else error.strerror
        )
        raise Problem(f"The certificate {cert} and the key {key} cannot be used: {why}.") from None
    return context
