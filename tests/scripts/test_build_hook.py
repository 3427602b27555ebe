"""When the build hook installs the client's packages. Node is real, and npm is a script that takes notes."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from scripts.build_hook import build_web

ROOT = Path(__file__).parents[2]

NPM = """#!/bin/sh
echo "$1" >> ../calls
if [ "$1" = ci ]; then mkdir -p node_modules && cp package-lock.json node_modules/.package-lock.json; fi
[ "$1" != "$FAILING" ]
"""


class Checkout:
    def __init__(self, root: Path, monkeypatch: pytest.MonkeyPatch) -> None:
        self.root, self.web, self._monkeypatch = root, root / "web", monkeypatch
        for name in ("scripts/setup", "web/build/checkNode.cjs", "web/package.json", "web/package-lock.json"):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, root / name)
        (root / "bin").mkdir()
        for name, script in (("npm", NPM), ("uv", "#!/bin/sh\necho uv >> calls\n")):
            (root / "bin" / name).write_text(script)
            (root / "bin" / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(root / "bin"), prepend=os.pathsep)
        self.use_node("22.12.0")

    def use_node(self, version: str) -> None:
        preload = self.root / "version.cjs"
        preload.write_text(f'Object.defineProperty(process, "version", {{ value: "v{version}" }});')
        self._monkeypatch.setenv("NODE_OPTIONS", f'--require "{preload}"')

    def build(self, failing: str = "") -> list[str]:
        """The npm commands that ran."""
        self._monkeypatch.setenv("FAILING", failing)
        (self.root / "calls").write_text("")
        build_web(self.web)
        return (self.root / "calls").read_text().split()


@pytest.fixture
def checkout(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Checkout:
    return Checkout(tmp_path, monkeypatch)


def test_packages_are_installed_once(checkout: Checkout) -> None:
    assert checkout.build() == ["ci", "run"]
    assert checkout.build() == ["run"]


def test_packages_that_no_build_has_proved_are_installed_again(checkout: Checkout) -> None:
    subprocess.run(["npm", "ci"], cwd=checkout.web, check=True)
    assert checkout.build() == ["ci", "run"]


@pytest.mark.parametrize("failing", ["ci", "run"])
def test_a_first_build_that_fails_proves_nothing(checkout: Checkout, failing: str) -> None:
    with pytest.raises(subprocess.CalledProcessError):
        checkout.build(failing)
    assert checkout.build() == ["ci", "run"]


def test_a_later_build_that_fails_costs_no_download(checkout: Checkout) -> None:
    checkout.build()
    with pytest.raises(subprocess.CalledProcessError):
        checkout.build("run")
    assert checkout.build() == ["run"]


def test_another_node_installs_again(checkout: Checkout) -> None:
    checkout.build()
    checkout.use_node("24.0.0")
    assert checkout.build() == ["ci", "run"]


@pytest.mark.parametrize("lock", ["package-lock.json", "node_modules/.package-lock.json"])
def test_other_packages_install_again_whatever_the_files_date(checkout: Checkout, lock: str) -> None:
    checkout.build()
    (checkout.web / lock).write_text("{}")
    os.utime(checkout.web / lock, (0, 0))
    assert checkout.build() == ["ci", "run"]


def test_the_hook_refuses_a_wrong_node_before_npm_runs(checkout: Checkout) -> None:
    checkout.use_node("22.11.0")
    with pytest.raises(SystemExit, match=r"^.* needs Node .* v22\.11\.0\.$"):
        checkout.build()
    assert (checkout.root / "calls").read_text() == ""


def test_setup_refuses_a_wrong_node_before_it_installs_anything(checkout: Checkout) -> None:
    checkout.use_node("22.11.0")
    result = subprocess.run([checkout.root / "scripts/setup"], capture_output=True, text=True)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "v22.11.0" in line
    assert not (checkout.root / "calls").exists()
