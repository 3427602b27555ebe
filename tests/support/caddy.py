"""A real Caddy on loopback, run from the Caddyfile that compose.yaml mounts."""

import os
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPSConnection
from pathlib import Path

from tests.support.process import SocketGuest
from tests.support.programs import required

CADDYFILE = Path(__file__).parents[2] / "container/Caddyfile"

# A certificate of its own that nobody is told to trust, and no port but the one.
_ON_LOOPBACK = """{
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    auto_https disable_redirects
"""


class Caddy:
    def __init__(self, folder, port):
        self.port = port
        self.log = folder / "log"
        self.authority = folder / "caddy/pki/authorities/local/root.crt"

    def connection(self, source="127.0.0.1"):
        context = ssl.create_default_context(cafile=self.authority)
        return HTTPSConnection(
            "localhost", self.port, timeout=30, source_address=(source, 0), context=context
        )

    def has_certificate(self):
        try:
            connection = self.connection()
            connection.connect()
        except OSError:
            return False
        connection.close()
        return True


class GuestOverHttps(SocketGuest):
    """Trusts the certificates in SSL_CERT_FILE."""

    def __init__(self, port, code, **hello):
        self._url = f"wss://localhost:{port}/rooms/{code}/ws"
        self._connect(hello)


@contextmanager
def caddy(folder, upstream_port):
    program = required("caddy")
    folder.mkdir()
    recipe = CADDYFILE.read_text().replace("shapeparty:7427", f"127.0.0.1:{upstream_port}")
    (folder / "Caddyfile").write_text(_ON_LOOPBACK + recipe.removeprefix("{\n"))
    with socket.socket() as holder:
        # Since it never listens, Caddy can have the port, and nobody else is handed it meanwhile.
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        proxy = Caddy(folder, holder.getsockname()[1])
        home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), os.fspath(folder))
        with proxy.log.open("w") as log:
            process = subprocess.Popen(
                [program, "run", "--config", folder / "Caddyfile"],
                env={**home, "SHAPEPARTY_DOMAIN": f"localhost:{proxy.port}"},
                stderr=log,
            )
        try:
            deadline = time.monotonic() + 60
            while not proxy.has_certificate():
                assert process.poll() is None, proxy.log.read_text()
                assert time.monotonic() < deadline, proxy.log.read_text()
                time.sleep(0.05)
            yield proxy
        finally:
            process.terminate()
            process.wait()
