"""Copies a SQLite database whole or not at all, and never writes to the original."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from urllib.parse import quote

from shapeparty.store.sqlite_file import error_kind
from shapeparty.store.store import Unreadable

COMPANIONS = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a database."""

_HEADER = b"SQLite format 3\0"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_database(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(len(_HEADER)) == _HEADER


@contextmanager
def reading(file: Path, *, at_rest: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection that can neither write nor checkpoint. Damage that it meets is raised as `Unreadable`.

    A file `at_rest` is read without locks or a log, so nothing is made beside it.
    """
    address = f"{address_of(file)}?mode=ro&immutable={int(at_rest)}"
    try:
        with closing(sqlite3.connect(address, uri=True)) as database:
            yield database
    except sqlite3.Error as error:
        if error_kind(error) in _DAMAGE:
            raise Unreadable("it is damaged or cut short") from error
        raise


def check_sound(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Unreadable("it is damaged or cut short")


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Only its owner may read the copy, and it is on the disk before it takes the target's name."""
    descriptor, name = mkstemp(prefix=".shapeparty-", suffix=".part", dir=target.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        # Unlike a copy of the pages, this leaves behind the bytes of whatever was deleted.
        source.execute("VACUUM INTO ?", [address_of(draft)])
        with reading(draft, at_rest=True) as copied:
            check_sound(copied)
        with draft.open("r+b") as written:
            os.fsync(written)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
        Path(f"{draft}-journal").unlink(missing_ok=True)
    _sync_folder(target.parent)


def address_of(file: Path) -> str:
    # `as_uri` would make a Windows share's server the URI's host, which SQLite refuses.
    return f"file:{quote(os.fsencode(file.absolute()), safe='')}"


def _sync_folder(folder: Path) -> None:
    """Makes a new name outlast a power cut. Windows cannot open a folder for that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
