"""The notices that the build wrote, held against the files beside them and the installed metadata."""

import re
from importlib.metadata import distribution
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/shapeparty"
BUILT = [
    *sorted(PACKAGE.glob("games/**/built")),
    PACKAGE / "rooms/built",
    PACKAGE / "sdk/printing/fonts",
    PACKAGE / "server/static",
]
FILES = [file for folder in BUILT for file in sorted(folder.rglob("*")) if file.is_file()]
NOTICES = [file for file in FILES if "license" in file.relative_to(PACKAGE).as_posix().lower()]

# Shapeparty's own, or scripts and styles, whose packages Vite lists.
OWN = re.compile(r"inputs\.sha256|index\.html|assets/(icon-.*\.svg|[a-z]{2,3}-.*\.json|.*\.(js|css))(\.gz)?")
HEADING = re.compile(r"^## (.+) \((.+)\)$", re.MULTILINE)
PLACEHOLDER = re.compile(
    r"[<\[{](year|yyyy|dates?|owner|(name of |full ?name|copyright )[^>\]}]*)[>\]}]", re.IGNORECASE
)


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def works() -> list[tuple[str, str, str]]:
    """The name, SPDX expression and text of each work in the notices."""
    found: list[tuple[str, str, str]] = []
    for notice in NOTICES:
        _, *parts = HEADING.split(read(notice))
        assert parts, f"{notice.name} names no work"
        found += zip(parts[0::3], parts[1::3], parts[2::3], strict=True)
    return found


@pytest.mark.parametrize("notice", NOTICES, ids=lambda file: file.name)
def test_no_placeholder_is_shipped(notice: Path) -> None:
    assert PLACEHOLDER.search(read(notice)) is None


def test_every_work_has_its_terms_and_where_they_ask_for_it_a_copyright_line() -> None:
    # Vite lists a package with no licence file by name alone, so another notice must have its text.
    with_terms = {name for name, _, text in works() if "warrant" in text.lower()}
    assert with_terms == {name for name, _, _ in works()}
    for name, spdx, text in works():
        if spdx in ("MIT", "BSD-3-Clause", "OFL-1.1"):
            assert re.search(r"^Copyright (\(c\) \S|\d{4})", text, re.MULTILINE), name


@pytest.mark.parametrize("folder", BUILT, ids=lambda folder: folder.name)
def test_a_notice_covers_every_file_that_is_not_ours(folder: Path) -> None:
    text = "".join(read(notice) for notice in NOTICES if folder in notice.parents)
    covered = {file for pattern in re.findall(r"`([\w*./-]+)`", text) for file in folder.glob(pattern)}
    others = [file.relative_to(folder) for file in {*FILES} - {*NOTICES} - covered if folder in file.parents]
    assert covered
    assert [file for file in others if not OWN.fullmatch(file.as_posix())] == []


def test_the_metadata_names_exactly_the_licences_that_are_shipped() -> None:
    shipped = {licence for _, spdx, _ in works() for licence in spdx.split(" AND ")}
    assert set(distribution("shapeparty").metadata["License-Expression"].split(" AND ")) == shipped | {"MIT"}


def test_the_metadata_lists_and_holds_every_notice() -> None:
    installed = distribution("shapeparty")
    names = ["LICENSE", *(notice.relative_to(ROOT).as_posix() for notice in NOTICES)]
    assert sorted(installed.metadata.get_all("License-File") or []) == sorted(names)
    for name in names:
        assert installed.read_text(f"licenses/{name}") == read(ROOT / name)
