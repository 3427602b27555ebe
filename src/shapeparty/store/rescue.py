"""Reads all that can still be read of a data folder, and changes nothing in it."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec

from shapeparty.rooms.albums import Album
from shapeparty.rooms.room import Room
from shapeparty.sdk.words import ListEntry, SavedList
from shapeparty.store import records
from shapeparty.store.sqlite import EDITS_OF_A_ROOM, SCHEMA
from shapeparty.store.sqlite_copy import address_of
from shapeparty.store.sqlite_file import DATABASE_FILE, checked_version, folder_lock, naming_the_folder
from shapeparty.store.store import Unreadable

Row = tuple[Any, ...]
_Key = Annotated[str, msgspec.Meta(pattern=r"^[^\x00]+$")]
"""PostgreSQL takes no NUL, and one such row would stop the whole copy."""

_FIRST_WITH_SAVED_LISTS = 3
_FIRST_WITH_EDITS = 4
_ROWS_PAST_THE_LAST_KNOWN = 10_000
_MOST_ROWS_TRIED = 2_000_000


class Rescue:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._version: int = database.execute("PRAGMA user_version").fetchone()[0]
        self.lost: Counter[str] = Counter()
        """By table, the rows known to be damaged. A table with damaged pages is listed even at 0."""

    def rooms(self) -> Iterator[Row]:
        """Each with its edits applied."""
        columns = "code, version, changed, format, CAST(body AS BLOB)"
        for row in self._rows("rooms", columns, tuple[_Key, int, float, int, bytes], Room):
            code, version, changed, written_in, body = row
            try:
                edits = self._edits_of(code)
                room = records.decode_room(written_in, version, body, edits) if edits else None
            except (sqlite3.Error, Unreadable):
                self.lost["room_edits"] += 1
                room = None  # It goes back to when it was last stored whole.
            yield (code, room.version, changed, records.FORMAT, records.encode(room)) if room else row

    def word_lists(self) -> Iterator[Row]:
        return self._rows("word_lists", "code, CAST(body AS BLOB)", tuple[_Key, bytes], tuple[ListEntry, ...])

    def saved_lists(self) -> Iterator[Row]:
        if self._version < _FIRST_WITH_SAVED_LISTS:
            return iter(())
        return self._rows(
            "saved_lists", "code, CAST(body AS BLOB)", tuple[_Key, bytes], tuple[SavedList, ...]
        )

    def albums(self) -> Iterator[Row]:
        columns = "id, changed, format, CAST(body AS BLOB)"
        return self._rows("albums", columns, tuple[_Key, float, int, bytes | None], Album)

    def _edits_of(self, code: str) -> list[bytes]:
        rows = self._database.execute(EDITS_OF_A_ROOM, [code]) if self._version >= _FIRST_WITH_EDITS else ()
        return [edit for (edit,) in rows]

    def _rows(self, table: str, columns: str, row_type: Any, body_type: Any) -> Iterator[Row]:
        """One by one, since a scan ends at the first damaged page."""
        known, is_whole = self._row_numbers(table)
        # Without its index and a part of the table, only trying finds the rows behind that part.
        last_tried = (
            0 if is_whole else min(max(known, default=0), _MOST_ROWS_TRIED) + _ROWS_PAST_THE_LAST_KNOWN
        )
        for number in sorted({*known, *range(1, last_tried + 1)}):
            try:
                found = self._database.execute(f"SELECT {columns} FROM {table} WHERE rowid = ?", [number])
                row: Row = msgspec.convert(found.fetchone(), row_type)
                written_in = records.FORMAT if table.endswith("_lists") else row[-2]
                if row[-1] is not None and written_in <= records.FORMAT:
                    records.decode(body_type, written_in, row[-1])
            except (sqlite3.Error, msgspec.ValidationError, Unreadable):
                self.lost[table] += number in known
            else:
                yield row

    def _row_numbers(self, table: str) -> tuple[set[int], bool]:
        """From the table and from its index, as far as each can be read, and whether one was read whole."""
        key = "id" if table == "albums" else "code"
        numbers: set[int] = set()
        is_whole = False
        for order in ("rowid", "rowid DESC", key, f"{key} DESC"):
            with suppress(sqlite3.Error):
                scan = self._database.execute(f"SELECT rowid FROM {table} ORDER BY {order}")
                numbers.update(number for (number,) in scan if isinstance(number, int))
                is_whole = True
        return numbers, is_whole


@contextmanager
def rescue_from(folder: Path) -> Iterator[Rescue]:
    with naming_the_folder(folder), folder_lock(folder):
        address = f"{address_of(folder / DATABASE_FILE)}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as database:
            # This makes SQLite put up with a file that was cut short. Nothing can be written all the same.
            database.execute("PRAGMA writable_schema = ON")
            checked_version(database, folder, SCHEMA)
            try:
                database.execute("SELECT 1 FROM rooms LIMIT 0")
            except sqlite3.Error:
                database.execute("SELECT 1 FROM albums LIMIT 0")  # With neither, there is nothing to rescue.
            yield Rescue(database)
