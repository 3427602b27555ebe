"""The second stage: `python -m scripts.bundling.assemble WORK` leaves the archive in WORK/archive."""

import json
import platform
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from . import archive, licences, linux
from .tools import HERE, run

_EXTRAS = HERE / "extras"
_PROCESSORS = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}


def assemble(work: Path) -> None:
    folder = work / "Shapeparty"
    if sys.platform == "win32":
        system = _for_windows(work, folder)
    elif sys.platform == "darwin":
        system = _for_macos(work, folder)
    else:
        system = _for_linux(work, folder)

    contents = [licences.Entry(*entry) for entry in json.loads((work / "contents.json").read_text())]
    (folder / "Licences.txt").write_text(licences.of_app(contents), encoding="utf-8")

    processor = platform.machine().lower()
    name = f"shapeparty-{version('shapeparty')}-{system}-{_PROCESSORS.get(processor, processor)}"
    (work / "archive").mkdir()
    pack = archive.as_zip if sys.platform == "win32" else archive.as_tar
    pack(folder, work / "archive", name)


def _for_windows(work: Path, folder: Path) -> str:
    release = version("shapeparty")
    numbers = (*(int(part) for part in release.split(".")[:3] if part.isdigit()), 0, 0, 0)[:4]
    _fill_in("windows-version.txt", work / "version.txt", version=release, numbers=numbers)
    (_freeze(work) / "shapeparty").rename(folder)
    _fill_in("windows.txt", folder / "Read me first.txt")
    return "windows"


def _for_macos(work: Path, folder: Path) -> str:
    folder.mkdir()
    (_freeze(work) / "Shapeparty.app").rename(folder / "Shapeparty.app")
    (folder / "shapeparty").symlink_to("Shapeparty.app/Contents/MacOS/shapeparty")
    _fill_in("macos.txt", folder / "Read me first.txt")
    return "macos"


def _for_linux(work: Path, folder: Path) -> str:
    (_freeze(work) / "shapeparty").rename(folder)
    linux.strip(folder / "_internal")
    # A Linux program has no icon of its own. Its entry in the menu does.
    shutil.copy(work / "icon.png", folder / "_internal")
    shutil.copy(_EXTRAS / "add-to-menu", folder)
    (folder / "add-to-menu").chmod(0o755)
    _fill_in("linux.txt", folder / "Read me first.txt", glibc=linux.oldest_glibc(folder))
    return "linux"


def _freeze(work: Path) -> Path:
    """Returns the folder that PyInstaller has written to."""
    places = ("--distpath", work / "frozen", "--workpath", work / "scratch")
    run(
        sys.executable,
        "-m",
        "PyInstaller",
        "--log-level",
        "WARN",
        *places,
        HERE / "shapeparty.spec",
        cwd=work,
    )
    return work / "frozen"


def _fill_in(template: str, target: Path, **values: object) -> None:
    target.write_text((_EXTRAS / template).read_text(encoding="utf-8").format(**values), encoding="utf-8")


if __name__ == "__main__":
    assemble(Path(sys.argv[1]))
