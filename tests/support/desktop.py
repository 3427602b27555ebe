"""A computer on which the command is started by hand. Its browser only notes what it is asked to open."""

import os
import subprocess
import sys

from tests.support.process import COMMAND

_WITH_PORT = "from shapeparty.cli import launch, main; launch.DEFAULT_PORT = {}; main()"


class Desktop:
    def __init__(self, folder):
        self.data = folder / "data"
        self._browser, pages = folder / "browser", folder / "pages"
        os.mkfifo(pages)
        self._pages = os.fdopen(os.open(pages, os.O_RDWR))
        self._browser.write_text(f'#!/bin/sh\necho "$1" > "{pages}"\n')
        self._browser.chmod(0o700)
        self._started = []

    def start(self, *flags, host="127.0.0.1", usual_port=None, **variables):
        """The real usual port is shared with whatever else runs on this machine, so a test names another."""
        command = [sys.executable, "-c", _WITH_PORT.format(usual_port)] if usual_port else [COMMAND]
        own = {
            "BROWSER": str(self._browser),
            "SHAPEPARTY_DATA": str(self.data),
            "SHAPEPARTY_HOST": host or "",
        }
        self._started.append(
            subprocess.Popen(
                [*command, *flags],
                env={**os.environ, **own, **variables},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
            )
        )
        return self._started[-1]

    def next_page(self):
        """Waits until the browser is asked for one."""
        return self._pages.readline().strip()

    def close(self):
        for process in self._started:
            if not process.stdout.closed:
                process.terminate()
                process.communicate(timeout=20)
        self._pages.close()
