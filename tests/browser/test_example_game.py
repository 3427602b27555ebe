"""Follows docs/contributing/adding-a-game.md in a copy of the project, and plays the game that it adds."""

import os
import re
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
            shutil.copytree(
                ROOT / folder, root / folder, ignore=shutil.ignore_patterns("node_modules", "static")
            )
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
    assert [line for line, _ in REGISTRIES.values() if f"\n{line}" not in guide] == []


def test_it_touches_only_its_own_folders_and_the_two_registries(checkout):
    assert {name for name in checkout.touched if not name.startswith((*FOLDERS.values(),))} == set(REGISTRIES)


def test_it_passes_the_linters_and_type_checks(checkout):
    checkout.run(".venv/bin/lint-imports && .venv/bin/mypy src")
    checkout.run("npx --no -- biome ci --error-on-warnings src/games && npx --no -- tsc", "web")


def test_it_passes_the_contract_suite(checkout):
    report = checkout.run(".venv/bin/pytest -v tests/games/test_contract.py -k 'lowball or every_game'")
    assert "[lowball] PASSED" in report
    assert "[lowball-short] PASSED" in report


@pytest.fixture
def party(checkout, browser, tmp_path):
    command = ("env", f"PYTHONPATH={checkout.python_path}", sys.executable, "-m", "shapeparty")
    with Server(tmp_path / "data", command=command) as server, closing(Party(browser, server)) as party:
        yield party
    assert party.faults == []
    assert "Traceback" not in server.errors


def test_a_person_and_a_bot_play_it_from_the_lobby_to_the_album(party):
    tv, ana = party.tv(), party.phone("Ana", reduced_motion="reduce")
    seat = party.socket_of(ana)
    seat.act("configure", pace="untimed")
    ana.get_by_role("radio", name="Lowball").click()
    expect(ana.get_by_role("img", name="2 to 8 players")).to_be_visible()
    press(ana, "Add a bot", "Hard")
    press(ana, "Options", "Fewer")
    seat.until(lambda view: view["lobby"]["options"] == {"rounds": 2})
    press(ana, "Close", "Start Lowball")
    expect(ana.get_by_text("The lowest bid that nobody else made wins a point.")).to_be_visible()
    press(ana, "Got it!")

    scores, winning_bids = {"Ana": 0, seat.view["players"][1]["name"]: 0}, []
    for own_bid in (1, 5):
        expect(heading(ana, "Bid low, but alone")).to_be_visible()
        press(ana, str(own_bid))
        expect(button(ana, "Next")).to_be_visible()
        bids = seat.catch_up()["game"]["bids"]
        assert bids[0] == own_bid
        outcome = "Nobody bid alone"
        if bids[0] != bids[1]:
            taker = list(scores)[bids.index(min(bids))]
            scores[taker] += 1
            winning_bids.append(str(min(bids)))
            outcome = f"A point for {taker}"
        expect(heading(ana, outcome)).to_be_visible()
        expect(heading(tv, outcome)).to_be_visible()
        press(ana, "Next")

    winner = max(scores, key=scores.get)
    expect(ana.locator(".podium")).to_contain_text(winner)
    assert seat.catch_up()["game"]["scores"] == list(scores.values())
    press(ana, "See the album")
    expect(ana.locator(".album-table")).to_contain_text(re.compile(f"Won by .*{winner}"))
    expect(ana.locator(".album-snapshot svg text")).to_have_text(winning_bids)
