"""These tests use the built app as a host would, on any system. `scripts/bundle --test` runs them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.app.computer import WINDOWS, Computer


@pytest.fixture(scope="session")
def archive():
    if not (path := os.environ.get("SHAPEPARTY_TEST_APP")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("SHAPEPARTY_TEST_APP names no archive")
    return Path(path)


@pytest.fixture(scope="session")
def folder(archive, tmp_path_factory):
    """The one that the archive holds."""
    downloads = tmp_path_factory.mktemp("app") / "Téléchargements de Zoë"
    downloads.mkdir()
    if WINDOWS:
        shutil.unpack_archive(archive, downloads)
    else:
        subprocess.run(["tar", "-xf", archive], cwd=downloads, check=True)
    (folder,) = downloads.iterdir()
    return folder


@pytest.fixture
def program(folder):
    return folder / ("shapeparty.exe" if WINDOWS else "shapeparty")


@pytest.fixture
def computer(program, tmp_path):
    with Computer(program, tmp_path) as computer:
        yield computer
