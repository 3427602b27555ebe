"""Follows docs/contributing/adding-a-game.md in a copy of the project, and plays the game that it adds."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.party import Party
from tests.browser.shell import button, heading, press
from tests.support.process import Server

ROOT = Path(__file__).parents[2]
GUIDE = ROOT / "docs/contributing/adding-a-game.md"
FOLDERS = {
    "tests/example_game/server": "src/shapeparty/games/lowball",
    "tests/example_game/client": "web/src/games/lowball",
    "tests/example_game/tests": "tests/games/lowball",
}
# In each registry: the new line, and the one that it goes before.
REGISTRIES = {
    "src/shapeparty/games/registry.py": ('    "lowball",\n', '    "shapely",\n'),
    "web/src/games/registry.ts": (
        'export { default as lowball } from "./lowball";\n',
        'export { default as shapely } from "./shapely";\n',
    ),
}
NOT_SOURCE = {"node_modules", "__pycache__", "static", "built", ".mypy_cache"}


class Checkout:
    def __init__(self, root):
        self.root = root
        for folder in ("src", "web", "scripts", "tests/games"):
            shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules", "static"))
        for file in ("pyproject.toml", ".importlinter"):
            shutil.copy(ROOT / file, root)
        if (ROOT / ".mypy_cache").exists():
            shutil.copytree(ROOT / ".mypy_cache", root / ".mypy_cache")
        (root / "web/node_modules").symlink_to(ROOT / "web/node_modules")
        (root / ".venv").symlink_to(sys.prefix)
        self.python_path = str(root / "src")

    def sources(self):
        files = (Path(folder, name) for folder, _, names in os.walk(self.root) for name in names)
        return {
            file.relative_to(self.root).as_posix(): file.read_bytes()
            for file in files
            if NOT_SOURCE.isdisjoint(file.relative_to(self.root).parts)
        }

    def run(self, command, folder="."):
        environment = {**os.environ, "PYTHONPATH": self.python_path}
        done = subprocess.run(
            command, shell=True, cwd=self.root / folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    checkout = Checkout(tmp_path_factory.mktemp("checkout"))
    before = checkout.sources()
    for example, place in FOLDERS.items():
        shutil.copytree(ROOT / example, checkout.root / place)
    for registry, (line, next_line) in REGISTRIES.items():
        file = checkout.root / registry
        file.write_text(file.read_text().replace(next_line, line + next_line))
    checkout.run("scripts/types && scripts/texts --write")
    checkout.run("npm run build:catalogues && npm run build:client", "web")
    checkout.touched = {name for name, _ in checkout.sources().items() ^ before.items()}
    return checkout


def test_the_guide_names_these_folders_and_lines():
    guide = GUIDE.read_text()
    assert [pair for pair in FOLDERS.items() if "cp -r {} {}".format(*pair) not in guide] == []
    assert [line for line, _ in REGISTRIES.values() if line.strip() not in guide] == []


def test_it_touches_only_its_own_folders_and_the_two_registries(checkout):
    assert {name for name in checkout.touched if not name.startswith((*FOLDERS.values(),))} == set(REGISTRIES)


def test_it_passes_the_linters_and_type_checks(checkout):
    checkout.run(".venv/bin/lint-imports && .venv/bin/mypy src")
    checkout.run("npx --no -- biome ci --error-on-warnings src/games && npx --no -- tsc", "web")


def test_it_passes_the_contract_suite(checkout):
    report = checkout.run(".venv/bin/pytest -v tests/games/test_contract.py -k 'lowball or every_game or tag'")
    assert "[lowball] PASSED" in report
    assert "[lowball-short] PASSED" in report


@pytest.fixture
def party(checkout, browser, tmp_path):
    command = ("env", f"PYTHONPATH={checkout.python_path}", sys.executable, "-m", "shapeparty")
    with Server(tmp_path / "data", command=command) as server, closing(Party(browser, server)) as party:
        yield party
    assert party.faults == []
    assert "Traceback" not in server.errors
