"""The first stage: the wheel, the icon, and a Python to freeze them with."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from . import wine
from .tools import CONSTRAINTS, NODE_MODULES, PROGRAMS, ROOT, Python, install, require, run, step, uv

_DRAW_ICON = """
const { readFileSync, writeFileSync } = require("node:fs");
const { Resvg } = require("@resvg/resvg-js");
const options = { fitTo: { mode: "width", value: 1024 }, font: { loadSystemFonts: false } };
writeFileSync(process.argv[1], new Resvg(readFileSync("src/shell/art/icon.svg"), options).render().asPng());
"""
# The conftest.py above these tests is for the servers that the other tests drive.
_TESTS = ("-q", "-rsf", "--confcutdir", "tests/app", "tests/app")


def main() -> None:
    flags = _parse_flags()
    _check_machine(flags)
    with TemporaryDirectory(prefix="shapeparty-app-") as temporary:
        work = Path(temporary)
        wheel = flags.wheel.resolve() if flags.wheel else _build_wheel(work)
        run("node", "--eval", _DRAW_ICON, work / "icon.png", cwd=NODE_MODULES.parent)
        with (wine.python if flags.windows else _own_python)(work, wheel) as python:
            step("Freezing the app")
            python("-m", "scripts.bundling.assemble", work)
            (archive,) = (work / "archive").iterdir()
            if flags.test or flags.windows:
                step("Playing the app")
                python("-m", "pytest", *_TESTS, variables={"SHAPEPARTY_TEST_APP": str(archive)})
        flags.output.mkdir(parents=True, exist_ok=True)
        print(shutil.move(archive, flags.output.resolve() / archive.name))


def _parse_flags() -> Namespace:
    parser = ArgumentParser(description="Builds the app for this system, and prints the path of its archive.")
    add = parser.add_argument
    add("--test", action="store_true", help="also play it, and keep it only if that succeeds")
    add("--windows", action="store_true", help="on Linux, build and play shapeparty.exe under Wine")
    add("--wheel", type=Path, metavar="FILE", help="freeze this wheel instead of building one")
    add("--output", type=Path, metavar="DIR", default=ROOT / "dist", help="where to put it, if not in dist/")
    return parser.parse_args()


def _check_machine(flags: Namespace) -> None:
    require({"node": "nodejs.org", "npm": "it comes with Node"})
    if flags.windows:
        require(wine.PROGRAMS)
    elif sys.platform == "linux":
        require(dict.fromkeys(("objdump", "strip"), "the package binutils"))
    if flags.wheel and not flags.wheel.is_file():
        raise SystemExit(f"There is no wheel at {flags.wheel}.")
    if flags.wheel and not NODE_MODULES.is_dir():
        raise SystemExit("The icon and the licences need the client's packages: run `npm ci` in web/ first.")


def _build_wheel(work: Path) -> Path:
    step("Building the wheel")
    run(uv(), "build", "--quiet", "--wheel", "--build-constraints", CONSTRAINTS.name, "--out-dir", work)
    (wheel,) = work.glob("*.whl")
    return wheel


@contextmanager
def _own_python(work: Path, wheel: Path) -> Iterator[Python]:
    step("Installing the wheel and PyInstaller")
    run(uv(), "venv", "--quiet", "--python", sys.executable, work / "python")
    install(wheel, "--python", work / "python")
    yield partial(run, work / "python" / PROGRAMS / "python")
