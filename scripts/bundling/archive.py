"""Packs the app's folder in the format that its system opens with a double-click."""

import shutil
import tarfile
from pathlib import Path


def as_zip(folder: Path, into: Path, name: str) -> None:
    shutil.make_archive(str(into / name), "zip", folder.parent, folder.name)


def as_tar(folder: Path, into: Path, name: str) -> None:
    """Unlike a zip, it keeps links and the right to execute, whichever program unpacks it."""
    # A quick preset is an eighth smaller than gzip already, and the default would take minutes.
    with tarfile.open(into / f"{name}.tar.xz", "w:xz", preset=1) as archive:
        archive.add(folder, folder.name, filter=_for_anybody)


def _for_anybody(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """With neither the builder's name nor their umask."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
