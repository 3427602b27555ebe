"""Runs the builds in web/, so that the wheel needs no Node, and lists the licences of what they made."""

import hashlib
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

CORE_NOTICES = [
    "src/shapeparty/rooms/built/LICENSES.md",
    "src/shapeparty/sdk/printing/fonts/DejaVu-LICENSE.txt",
    "src/shapeparty/sdk/printing/fonts/Fredoka-LICENSE.txt",
    "src/shapeparty/server/static/licenses/bundled.md",
    "src/shapeparty/server/static/licenses/bundler.txt",
    "src/shapeparty/server/static/licenses/fonts.txt",
    "src/shapeparty/server/static/licenses/mediapipe.txt",
    "src/shapeparty/server/static/licenses/pictures.txt",
]


class LicenceFiles(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        # Hatchling drops the files that are missing before any build hook runs, but reads them only after.
        root = Path(self.root)
        if not _has_every_notice(root):
            build_web(root / "web")
        metadata["license-files"] = ["LICENSE", *game_notices(root), *CORE_NOTICES]


class WebBuild(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_web(Path(self.root, "web"))


def game_notices(root: Path, game: str = "*") -> list[str]:
    """What the games' build steps wrote about other people's work. See web/build/data.ts."""
    found = root.glob(f"src/shapeparty/games/{game}/**/built/LICENSES.md")
    return sorted(notice.relative_to(root).as_posix() for notice in found)


def _has_every_notice(root: Path) -> bool:
    games = [step.parent.name for step in root.glob("web/src/games/*/buildStep")]
    has_core = all((root / notice).exists() for notice in CORE_NOTICES)
    return has_core and all(game_notices(root, game) for game in games)


def build_web(web: Path) -> None:
    """`npm run build` has three steps: the Python package's data, the catalogues and the client."""
    node, npm = _program("node"), _program("npm")
    check = subprocess.run([node, "build/checkNode.cjs"], cwd=web, capture_output=True, text=True)
    if check.returncode:
        raise SystemExit(check.stderr.strip())

    stamp = web / "node_modules" / ".built-with"
    if not stamp.exists() or stamp.read_text() != _fingerprint(web, node):
        stamp.unlink(missing_ok=True)
        # The build needs both kinds, which NODE_ENV or a user's npm settings could leave out.
        install = [npm, "ci", "--include=dev", "--include=optional", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=web, check=True)
    subprocess.run([npm, "run", "build"], cwd=web, check=True)
    # Only now: `npm ci` succeeds even where it could not install a binary that the build needs.
    stamp.write_text(_fingerprint(web, node))


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise SystemExit(f"Building Shapeparty needs Node and npm, and {name} was not found.")
    return path


def _fingerprint(web: Path, node: str) -> str:
    """What was asked for, what npm says it installed, and for which Node."""
    runtime = subprocess.check_output(
        [node, "-p", "[process.version, process.platform, process.arch].join()"]
    )
    locks = [web / "package-lock.json", web / "node_modules" / ".package-lock.json"]
    contents = [lock.read_bytes() if lock.exists() else b"" for lock in locks]
    return hashlib.sha256(b"\0".join([runtime, *contents])).hexdigest()
