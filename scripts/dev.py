"""Runs the Python server with Vite's development server in front of it, until either ends or Ctrl-C."""

import argparse
import os
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import DEVNULL, Popen

ROOT = Path(__file__).resolve().parent.parent
LOOPBACK = "127.0.0.1"


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/dev", description="Serve the client with live reload.")
    parser.add_argument("--host", default=LOOPBACK, help="this machine's network address, to let a phone in")
    parser.add_argument("--port", default="5173", help="the port to open in the browser (default: 5173)")
    parser.add_argument("--data", default=ROOT / ".dev-data", help="where to keep rooms (default: .dev-data)")
    flags = parser.parse_args()

    python_port = str(free_port())
    server = [sys.executable, "-m", "shapeparty", "serve", "--no-browser", "--data", str(flags.data)]
    # With Vite's address as the public one, invitations and QR codes lead there too.
    server += [
        "--host",
        LOOPBACK,
        "--port",
        python_port,
        "--public-url",
        f"http://{flags.host}:{flags.port}/",
    ]
    # Not through npm, which would stand between this script and the process that it has to stop.
    vite = ["node", "node_modules/vite/bin/vite.js", "--host", flags.host, "--port", flags.port]
    vite += ["--strictPort", "--clearScreen=false"]
    # web/build/devServer.ts passes requests on to this address.
    vite_variables = {**os.environ, "PYTHON_SERVER": f"http://{LOOPBACK}:{python_port}"}

    # SIGINT too, since a shell starts its background jobs with that one ignored.
    for stopping in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stopping, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        for command, folder, variables in ((server, None, None), (vite, ROOT / "web", vite_variables)):
            # In a session of its own it misses the terminal's Ctrl-C, and so is asked to stop only once.
            process = Popen(command, cwd=folder, env=variables, stdin=DEVNULL, start_new_session=True)
            running.callback(process.wait)
            running.callback(process.terminate)
        _, status = os.wait()
        return os.waitstatus_to_exitcode(status)
    return 0


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        port: int = listener.getsockname()[1]
        return port


if __name__ == "__main__":
    sys.exit(main())
