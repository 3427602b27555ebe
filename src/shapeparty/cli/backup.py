"""`shapeparty backup` and `shapeparty restore`."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from shapeparty.cli.errors import Problem
from shapeparty.cli.serve import flag
from shapeparty.cli.streams import OutputFailed, tell

_STREAM = "-"
"""In place of a file. A stream gets in and out of a container whoever owns the files on either side."""


def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The file to write, or - for standard output.")],
    data: Annotated[Path | None, flag("data", "The data folder to back up, if not your own.")] = None,
) -> None:
    """Copy the rooms, word lists and albums into one file. The server may be running."""
    from shapeparty.store.backup import write_backup
    from shapeparty.store.store import StoreFailed

    folder = _data_folder(data, instead="Back that up with pg_dump")
    try:
        with _to_standard_output() if file == _STREAM else _named(file) as target:
            write_backup(folder, target)
    except StoreFailed as failure:
        raise Problem(str(failure)) from None


def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The backup, or - for standard input.")],
    data: Annotated[Path | None, flag("data", "The data folder to fill, if not your own.")] = None,
) -> None:
    """Put a backup into a data folder that holds no data yet."""
    from shapeparty.store.restore import restore_backup
    from shapeparty.store.store import StoreFailed, Unreadable

    folder = _data_folder(data, instead="Restore that with PostgreSQL's own tools, from a pg_dump")
    name = "standard input" if file == _STREAM else file
    try:
        with _from_standard_input() if file == _STREAM else _named(file) as source:
            damaged = restore_backup(source, folder)
    except Unreadable as fault:
        raise Problem(f"Cannot restore {name}: {fault}.") from None
    except StoreFailed as failure:
        raise Problem(str(failure)) from None
    if damaged:
        counts = ", ".join(f"{table.replace('_', ' ')}: {count}" for table, count in damaged.items())
        tell(f"Restored, but some of the backup is damaged and will not open: {counts}.")


def _data_folder(given: Path | None, *, instead: str) -> Path:
    from shapeparty.cli.stores import data_folder

    if os.environ.get("SHAPEPARTY_DATABASE"):
        raise Problem(
            f"SHAPEPARTY_DATABASE is set, so the data is in PostgreSQL. {instead}. "
            "For a data folder, unset the variable."
        )
    return data_folder(given)


@contextmanager
def _named(file: str) -> Iterator[Path]:
    if file.endswith(("/", os.sep)):  # `Path` would drop the slash, and mean a file.
        raise Problem(f"{file} is a folder's name. Name a file.")
    yield Path(file)


@contextmanager
def _to_standard_output() -> Iterator[Path]:
    if sys.stdout.isatty():
        raise Problem("A backup is not text. Send it to a file, and in a container ask for no terminal.")
    with _temporary_file() as file:
        yield file
        with file.open("rb") as written:
            try:
                shutil.copyfileobj(written, sys.stdout.buffer)
            except OSError as error:
                raise OutputFailed(error) from None


@contextmanager
def _from_standard_input() -> Iterator[Path]:
    if sys.stdin is None or sys.stdin.isatty():
        raise Problem("Standard input has no backup. Give it one with < FILE.")
    with _temporary_file() as file:
        with file.open("wb") as received:
            shutil.copyfileobj(sys.stdin.buffer, received)
        yield file


@contextmanager
def _temporary_file() -> Iterator[Path]:
    """SQLite can neither read nor write a stream."""
    try:
        with TemporaryDirectory(prefix="shapeparty-") as folder:
            yield Path(folder, "backup")
    except OSError as error:
        raise Problem(f"Cannot pass the backup through a temporary file: {error.strerror}.") from None
