"""The certificate that https is served with."""

import ssl
from datetime import UTC, datetime
from pathlib import Path

from yarl import URL

from shapeparty.cli.errors import Problem
from shapeparty.server.http.network import NetworkConfig


def own_tls(folder: Path, network: NetworkConfig) -> ssl.SSLContext | None:
    from shapeparty.server.certificate import own_certificate  # Slow to import, and few need it.

    urls = filter(None, [network.own_url, *network.network_urls(), network.public_url])
    names = ["localhost", "127.0.0.1", *filter(None, (URL(url).raw_host for url in urls))]
    try:
        return given_tls(*own_certificate(folder, names, datetime.now(UTC)))
    except OSError as error:
        raise Problem(f"The certificate for --https cannot be kept in {folder}: {error.strerror}.") from None


def given_tls(cert: Path | None, key: Path | None) -> ssl.SSLContext | None:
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
