"""A real nginx on loopback, configured from the hosting page itself."""

import getpass
import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import required

HOSTING = Path(__file__).parents[2] / "docs/hosting/server.md"


def documented_blocks():
    return re.findall(r"```nginx\n(.*?)```", HOSTING.read_text(encoding="utf-8"), re.DOTALL)


@contextmanager
def nginx(folder, *, server, http=""):
    """Yields the port. nginx inherits a socket that already listens, so there is no race and no wait."""
    program = required("nginx", "/usr/sbin")
    folder.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = " ".join(f"{kind}_temp_path {folder};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; user {getpass.getuser()}; pid {folder}/pid; events {{}} "
            f"http {{ access_log off; {temporary} {http} server {{ listen 127.0.0.1:{port}; {server} }} }}"
        )
        process = subprocess.Popen(
            [program, "-c", folder / "nginx.conf", "-e", folder / "error.log"],
            env={"NGINX": f"{listener.fileno()};"},
            pass_fds=[listener.fileno()],
        )
    try:
        yield port
    finally:
        process.terminate()
        process.wait()
