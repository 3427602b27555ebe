"""What the Linux app's libraries weigh, and which systems can load them."""

import re
from pathlib import Path

from .tools import run


def strip(libraries: Path) -> None:
    """Takes out debugging symbols, which are most of Python's own library and of some wheels."""
    # A wheel with a folder NAME.libs was rewritten by patchelf, and strip can damage such files.
    rewritten = {"PIL", *(name for each in libraries.glob("*.libs") for name in (each.name, each.stem))}
    files = [file for file in _libraries(libraries) if file.relative_to(libraries).parts[0] not in rewritten]
    run("strip", "--strip-unneeded", *files)


def oldest_glibc(folder: Path) -> str:
    """The app brings no C library, so it needs the newest version that any of its files names."""
    files = [folder / "shapeparty", *_libraries(folder)]
    minors = (minor for file in files for minor in re.findall(rb"\0GLIBC_2\.(\d+)", file.read_bytes()))
    return f"2.{max(map(int, minors))}"


def _libraries(folder: Path) -> list[Path]:
    return [file for file in folder.rglob("*.so*") if file.is_file() and not file.is_symlink()]
