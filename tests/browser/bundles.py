"""One of the client's own modules, for a test to call in a page."""

import subprocess
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"


def bundled(module):
    """A script that defines the module of that name in `src/ui` as a variable."""
    command = [WEB / "node_modules/.bin/rolldown", f"src/ui/{module}.ts", "-f", "iife", "-n", module]
    return subprocess.check_output([*command, "--logLevel", "silent"], cwd=WEB, text=True)
