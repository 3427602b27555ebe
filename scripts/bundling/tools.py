"""The checkout, and the programs that the build runs."""

import os
import shutil
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CONSTRAINTS = ROOT / "constraints.txt"
NODE_MODULES = ROOT / "web" / "node_modules"
PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"
"""Where a virtual environment keeps them."""

Python = Callable[..., None]
"""Runs an interpreter in the checkout. It takes the arguments, and `variables` as `run` does."""


def step(doing: str) -> None:
    print(f"== {doing}", file=sys.stderr, flush=True)


def run(*command: str | Path, cwd: Path = ROOT, variables: Mapping[str, str] | None = None) -> None:
    """All that it prints goes to standard error, since standard output is for the result."""
    environment = os.environ | dict(variables or {})
    # Through a pipe, because Python under Wine cannot start with a file for its output.
    with Popen(command, cwd=cwd, env=environment, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as process:
        for line in process.stdout or ():
            sys.stderr.buffer.write(line)
            sys.stderr.flush()
    if status := process.returncode:
        raise SystemExit(f"{Path(command[0]).name} failed with status {status}, so the build has stopped.")


def require(packages: Mapping[str, str]) -> None:
    """Takes each program's name, and where to get it."""
    if missing := [f"{name} ({source})" for name, source in packages.items() if not shutil.which(name)]:
        raise SystemExit(f"This build needs {', '.join(missing)}.")


@cache
def uv() -> Path:
    """The one that is installed, or else one in .tools, where scripts/setup also looks."""
    own = ROOT / ".tools" / PROGRAMS
    if found := shutil.which("uv") or shutil.which("uv", path=own):
        return Path(found)
    step("Installing uv into .tools")
    run(sys.executable, "-m", "venv", own.parent)
    run(own / "python", "-m", "pip", "install", "--quiet", "--constraint", CONSTRAINTS, "uv")
    return own / "uv"


def install(wheel: Path, *where: str | Path) -> None:
    """The wheel, and what freezes and tests it. The paths are relative because uv splits some at spaces."""
    pinned = ("--constraints", CONSTRAINTS.name, "--group", "app")
    run(uv(), "pip", "install", "--quiet", *where, *pinned, f"{wheel}[postgres]")
