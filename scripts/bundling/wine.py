"""Windows' Python under Wine, in a prefix of its own that goes when the build ends."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .tools import HERE, Python, install, run, step

_COMPILER = "x86_64-w64-mingw32-gcc"
PROGRAMS = {
    "wine": "Debian's wine and wine64",
    _COMPILER: "Debian's gcc-mingw-w64-x86-64-win32",
    "micromamba": "mamba.readthedocs.io",
}
_VERSION = "3.11.16"
"""Later Pythons ask WMI for things that Wine 8 does not have."""


@contextmanager
def python(work: Path, wheel: Path) -> Iterator[Python]:
    home, prefix = work / "python", work / "wine"
    settings = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No downloads of .NET or a browser, no entries in this computer's menu, and Microsoft's C library.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        "WINEPATH": f"{_windows_path(home)};{_windows_path(home / 'Library' / 'bin')}",
        "LC_ALL": "C.UTF-8",  # Or Wine cannot spell a file name that has an accent.
    }

    def run_python(*arguments: str | Path, variables: dict[str, str] | None = None) -> None:
        spelt = (_windows_path(each) if isinstance(each, Path) else each for each in arguments)
        run("wine", home / "python.exe", *spelt, variables=settings | (variables or {}))

    _install_python(home, wheel)
    step("Setting up Wine")
    prefix.mkdir()
    try:
        run("wine", "winecfg", "-v", "win10", variables=settings)
        _add_what_windows_has(prefix / "drive_c" / "windows" / "system32", home)
        yield run_python
    finally:
        run("wineserver", "--wait", variables=settings)


def _install_python(home: Path, wheel: Path) -> None:
    step("Installing Windows' Python, the wheel and PyInstaller")
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--quiet", "--yes", "--prefix", home, *source, f"python={_VERSION}")
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", _VERSION)
    install(wheel, *target, "--only-binary", ":all:", "--target", home / "Lib" / "site-packages")


def _add_what_windows_has(system: Path, home: Path) -> None:
    """NumPy needs complex numbers from the C library, and Rust its source of randomness."""
    shutil.copy(home / "ucrtbase.dll", system)
    run(_COMPILER, "-shared", "-o", system / "bcryptprimitives.dll", HERE / "process_prng.c", "-ladvapi32")


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")
