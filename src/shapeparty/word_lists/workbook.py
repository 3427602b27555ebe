"""Finds the sheet that holds the words in an .xlsx workbook."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from zipfile import ZipFile

from shapeparty.word_lists.decoding import other_document
from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.headings import MOST_TITLE_ROWS, WORD_NAMES, name_of
from shapeparty.word_lists.sheet import MAX_CELLS, Row, Sheet, gather_rows, too_many_cells

SIDE_SHEETS = {
    *("about", "cover", "info", "instructions", "notes", "read me", "readme"),
    *("anleitung", "hinweise", "notizen", "instrucciones", "notas", "consignes", "remarques"),
}
FORMULA_ERRORS = {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}


def read_workbook(data: bytes, max_unpacked: int) -> Sheet:
    try:
        _check_archive(data, max_unpacked)
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # About styles and extensions.
            sheets = _filled_sheets(data)
    except WordFileError:
        raise
    except Exception as error:  # A broken archive can make zipfile and openpyxl raise nearly anything.
        raise _damaged() from error
    return Sheet(_the_list(sheets), tabular=True, columns=True)


def _damaged() -> WordFileError:
    return WordFileError("damaged_workbook", "The workbook is damaged. Open it and save it again.")


def _check_archive(data: bytes, max_unpacked: int) -> None:
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
    if not any(part.filename.startswith("xl/workbook") and part.filename.endswith(".xml") for part in parts):
        raise other_document()
    # zipfile never unpacks more than a part declares.
    if sum(part.file_size for part in parts) > max_unpacked:
        raise WordFileError(
            "too_large",
            "The workbook is larger than {limit} MB when unpacked. Save the words as .csv instead.",
            limit=max_unpacked // 1_000_000,
        )


def _filled_sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl.reader.excel import ExcelReader  # Slow to load, and few lists are workbooks.

    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    parts = [relation.target for _, relation in reader.parser.find_sheets()]
    if len(set(parts)) < len(parts):  # One part read over and over would get round the limit on size.
        raise _damaged()
    reader.read()

    room = MAX_CELLS

    def lines(rows: Iterable[Sequence[object]]) -> Iterator[Iterator[str]]:
        """All sheets share one limit, since an empty row takes time though it takes no bytes."""
        nonlocal room
        for row in rows:
            room -= len(row) or 1
            if room < 0:
                raise too_many_cells()
            yield map(_text, row)

    sheets = {}
    for sheet in reader.wb.worksheets:
        sheet.reset_dimensions()  # Some programs write a wrong size, which would cut the list short.
        if sheet.sheet_state == "visible" and (rows := gather_rows(lines(sheet.values))):
            sheets[sheet.title] = rows
    return sheets


def _text(value: object) -> str:
    return "" if value is None or value in FORMULA_ERRORS else str(value)


def _the_list(sheets: dict[str, list[Row]]) -> list[Row]:
    names = [name for name in sheets if name_of(name) not in SIDE_SHEETS] or list(sheets)
    names = [name for name in names if _says_words(name, sheets[name])] or names
    if len(names) > 1:
        raise WordFileError(
            "ambiguous",
            "The workbook has several sheets that could hold the words: {sheets}. "
            "Keep only one, or paste the words.",
            sheets=", ".join(name[:31] for name in names[:5]),
        )
    return sheets[names[0]] if names else []


def _says_words(name: str, rows: list[Row]) -> bool:
    cells = (cell for row in rows[:MOST_TITLE_ROWS] for cell in row.filled)
    return any(name_of(text) in WORD_NAMES for text in (name, *cells))
