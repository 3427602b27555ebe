"""Opens the browser, and keeps the app's libraries from programs that are not ours."""

import os
import sys
import webbrowser
from pathlib import Path


def is_app() -> bool:
    """Whether this is the bundled app, which is started by a double-click and may have no terminal."""
    return getattr(sys, "frozen", False)


def restore_library_path() -> None:
    """The app calls this as it starts, so that no other program inherits the app's libraries.

    PyInstaller puts them first on the path, where they can stop a browser that was built for newer ones.
    """
    if sys.platform == "win32":
        import ctypes

        # Unlike PyInstaller's setting, this one holds for this process alone.
        os.add_dll_directory(str(Path(__file__).parents[1]))
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif sys.platform == "linux":
        # This process has read the variable already, and goes on finding its libraries.
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    # Our own children need the path, and with this they set it for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def has_screen() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


def open_in_browser(url: str) -> None:
    """May block for as long as the browser runs."""
    if has_screen():  # Or Linux would start a text browser in the server's own terminal.
        webbrowser.open(url)
