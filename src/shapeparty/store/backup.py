"""Writes a backup: one moment of a data folder's database, as one plain SQLite file.

The live database is opened read-only, so that no checkpoint of ours can meet a write: see `sqlite_file`.
"""

import os
import sqlite3
from pathlib import Path

from shapeparty.store.sqlite import SCHEMA
from shapeparty.store.sqlite_copy import COMPANIONS, copy, is_database, reading
from shapeparty.store.sqlite_file import DATABASE_FILE, checked_version, database_in, naming_the_folder
from shapeparty.store.store import StoreFailed, Unreadable


def write_backup(folder: Path, target: Path) -> None:
    """Works whether or not the folder's server runs. A failure leaves the target as it was."""
    database = folder / DATABASE_FILE
    try:
        with naming_the_folder(folder):
            with reading(database_in(folder)) as source:
                if not checked_version(source, folder, SCHEMA):
                    raise StoreFailed(f"{database} holds no data of Shapeparty.")
                _write(source, folder, target)
    except Unreadable:
        raise StoreFailed(
            f"{database} is damaged. `shapeparty copy-data` rescues what can be read."
        ) from None


def _write(source: sqlite3.Connection, folder: Path, target: Path) -> None:
    try:
        file = Path(os.path.realpath(target))
        if objection := _objection(file, folder):
            raise StoreFailed(f"Cannot write {target}: {objection}.")
        copy(source, file)
    except OSError as error:
        raise StoreFailed(f"Cannot write {target}: {error.strerror}.") from None
    except sqlite3.OperationalError as error:
        raise StoreFailed(f"Cannot write {target}: {error}.") from None


def _objection(file: Path, folder: Path) -> str | None:
    if file.is_dir():
        return "it is a folder"
    if file.exists() and not file.is_file():
        return "it is not a plain file"
    if file.parent.samefile(folder) and _is_the_servers(file):
        return "it is one of the data folder's own files"
    if any(Path(f"{file}{ending}").exists() for ending in COMPANIONS):
        return "it is a database in use"
    if file.name.lower() == DATABASE_FILE and file.exists():
        return "it is another data folder's database"
    return None


def _is_the_servers(file: Path) -> bool:
    """In the data folder, all is but an earlier backup. Some file systems ignore case."""
    if file.name.lower() in [DATABASE_FILE + ending for ending in ("", *COMPANIONS)]:
        return True
    return file.exists() and not is_database(file)
