"""Starts programs that are not ours: the browser, and the tunnel's."""

import os
import sys
import webbrowser


def is_app() -> bool:
    """Whether this is the bundled app, which is started by a double-click and may have no terminal."""
    return getattr(sys, "frozen", False)


def environment() -> dict[str, str]:
    return dict(os.environ)


def open_in_browser(url: str) -> None:
    """May block for as long as the browser runs."""
    # Without a screen, Linux would start a text browser in the server's own terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(url)
