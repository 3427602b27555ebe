"""What the archive holds, found by looking into it, and held against its Licences.txt."""

import re
import subprocess
import sys
import tomllib
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MOST_MEGABYTES = 60
NATIVE = re.compile(r"lib.+\.so[.\d]*|.+\.(dll|dylib)", re.IGNORECASE)


@pytest.fixture
def licences(folder):
    return (folder / "Licences.txt").read_text(encoding="utf-8")


@pytest.fixture
def libraries(folder):
    return folder / ("Shapeparty.app/Contents/Frameworks" if sys.platform == "darwin" else "_internal")


@pytest.fixture
def packages(program, libraries):
    """Those with a module in the program or a file beside it."""
    viewer = [
        sys.executable,
        "-m",
        "PyInstaller.utils.cliutils.archive_viewer",
        "--list",
        "--recursive",
        "--brief",
    ]
    listing = subprocess.check_output([*viewer, program.name], cwd=program.parent, text=True)
    names = [*listing.split(), *(file.name for file in libraries.iterdir())]
    owners = packages_distributions()
    return {owner for name in names for owner in owners.get(name.partition(".")[0], ())}


def spaced(text):
    return " ".join(text.split())


def test_the_archive_is_small(archive):
    assert archive.stat().st_size < MOST_MEGABYTES * 1_000_000


def test_it_has_every_library_that_is_needed_and_none_for_testing(packages):
    needed = {re.split("[>;]", line)[0] for line in PROJECT["dependencies"] if ";" not in line}
    assert {distribution(name).name for name in needed} <= packages
    assert packages.isdisjoint({"pytest", "setuptools", "websockets"})


def test_every_package_has_its_licence_files_in_full(packages, licences):
    text = spaced(licences)
    for package in map(distribution, packages | {"pyinstaller", "shapeparty"}):
        own = [file for file in package.files if file.parts[0].endswith(".dist-info")]
        files = [file for file in own if re.search("licen[cs]e|copying", str(file), re.IGNORECASE)]
        assert files, package.name
        assert [file for file in files if spaced(file.read_text(encoding="utf-8")) not in text] == []


def test_python_and_every_native_library_beside_it_are_credited(libraries, licences):
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in licences
    # A link leads into a wheel, whose own licence file speaks of its libraries.
    files = [
        file.name for file in libraries.iterdir() if NATIVE.fullmatch(file.name) and not file.is_symlink()
    ]
    assert files
    credited = ", ".join(re.findall("^Files: (.+)$", licences, re.MULTILINE)).split(", ")
    assert [name for name in files if name not in credited and "python3" not in name] == []
    for hidden in ("GEOS", "libuv", "pyo3", "MediaPipe", "Fredoka", "WordNet"):
        assert hidden in licences
