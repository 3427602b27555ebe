"""The image's health check: exits with 0 if the server in this container answers."""

import os
import ssl
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection

DEFAULT_PORT = 7427
TIMEOUT_SECONDS = 4


def main() -> None:
    host, port = address()
    # Whatever the certificate is for, it is not for this address.
    any_certificate = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    any_certificate.check_hostname = False
    any_certificate.verify_mode = ssl.CERT_NONE
    # Trying both covers every way to ask for https. In this order the server logs nothing.
    if not (
        answers(HTTPConnection(host, port, timeout=TIMEOUT_SECONDS))
        or answers(HTTPSConnection(host, port, timeout=TIMEOUT_SECONDS, context=any_certificate))
    ):
        sys.exit(f"Shapeparty does not answer on {host}, port {port}.")


def address() -> tuple[str, int]:
    host = os.environ.get("SHAPEPARTY_HOST") or "0.0.0.0"
    port = os.environ.get("SHAPEPARTY_PORT", "").strip()
    # Kubernetes sets it to tcp://… for a Service of our name, and the server ignores that too.
    return "127.0.0.1" if host in ("0.0.0.0", "::") else host, int(port) if port.isdecimal() else DEFAULT_PORT


def answers(connection: HTTPConnection) -> bool:
    try:
        with closing(connection):
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False


if __name__ == "__main__":
    main()
