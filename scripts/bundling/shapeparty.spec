# What PyInstaller puts into the app. It runs this file with its own classes in scope.

import json
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

WORK = Path(DISTPATH).parent
ICON = str(WORK / "icon.png")

# Libraries import these only for features that Shapeparty does not use.
UNUSED = [
    *("_pytest", "pytest", "setuptools", "doctest", "pdb", "unittest", "xmlrpc"),
    *("_uuid", "curses", "readline", "tkinter", "pydoc_data", "charset_normalizer"),
    *("numpy.f2py", "numpy.testing", "reportlab.graphics", "reportlab.platypus"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL._webp"),
]
# Help texts hold no code to colour, the PDFs no photos, and typer needs nothing of pydantic's first version.
UNUSED_PLUGINS = re.compile(r"pygments\.lexers\.(?!_mapping).+|PIL\..+ImagePlugin|pydantic\.v1\b.*")
# Every Linux desktop has the first two, and Windows the rest since version 10.
PART_OF_THE_SYSTEM = re.compile(
    r"libstdc\+\+\.so\.6|libgcc_s\.so\.1|ucrtbase\.dll|api-ms-win-.*", re.IGNORECASE
)

found = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    # asyncpg's compiled modules import others, where PyInstaller cannot see it.
    hiddenimports=[*collect_submodules("shapeparty"), *collect_submodules("asyncpg.pgproto")],
    datas=[*collect_data_files("shapeparty"), *copy_metadata("shapeparty")],
    excludes=UNUSED,
)
modules = [entry for entry in found.pure if not UNUSED_PLUGINS.fullmatch(entry[0])]
binaries = [entry for entry in found.binaries if not PART_OF_THE_SYSTEM.fullmatch(entry[0])]
(WORK / "contents.json").write_text(json.dumps([*found.scripts, *modules, *binaries, *found.datas]))

program = EXE(
    PYZ(modules),
    found.scripts,
    name="shapeparty",
    exclude_binaries=True,
    # On Windows only a console program can print in a terminal, and its children then open no window.
    console=sys.platform != "darwin",
    icon=None if sys.platform == "linux" else ICON,
    version=str(WORK / "version.txt") if sys.platform == "win32" else None,
)
folder = COLLECT(program, binaries, found.datas, name="shapeparty")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Shapeparty.app",
        icon=ICON,
        version=version("shapeparty"),
        # It has no window, so it takes no place in the Dock. entry.py reads the variable.
        info_plist={"LSUIElement": True, "LSEnvironment": {"SHAPEPARTY_FROM_FINDER": "1"}},
    )
