"""Chooses the cells that hold words: all of a list, and one column of a table."""

import re
from collections.abc import Sequence

from shapeparty.word_lists.cleaning import is_marked
from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.headings import (
    OTHER_NAMES,
    THING_NAMES,
    TOTALS,
    WORD_NAMES,
    is_header,
    is_section_heading,
    is_word_heading,
    name_of,
    without_titles,
)
from shapeparty.word_lists.sheet import MAX_COLUMNS, Row, Sheet

FIGURE = re.compile(
    r"[\d\W]*\d[\d\W]*(?:[eE][-+]?\d+)?|[A-Za-z]{1,4}[-_. ]?\d[\d\W]*|\d+[a-z]|\(?[A-Za-z][.)]?|[\d:T.-]+Z?"
)
"""A number, a date, or an id such as “W-01” or “b)”."""
SAMPLE_ROWS = 500

Column = list[str]


def word_cells(sheet: Sheet) -> list[str]:
    rows = [row for row in without_titles(sheet.rows, sheet.tabular) if not is_section_heading(row)]
    if all(len(row.filled) == 1 for row in rows):
        return [row.filled[0] for row in _without_subheadings(rows)]
    if len(rows) > 1 and _is_table(rows, sheet):
        return _word_column(rows)
    if len(rows) == 1 and is_header(rows[0]):
        return []
    return [cell for row in rows for cell in row.filled]


def _without_subheadings(rows: Sequence[Row]) -> list[Row]:
    """In a list with bullets or numbers, a line that has none and opens a block is its heading."""
    marked = [is_marked(row.filled[0]) for row in rows]
    headings = {
        index
        for index in range(1, len(rows) - 1)
        if rows[index - 1].before_gap and marked[index - 1 : index + 2] == [True, False, True]
    }
    return [row for index, row in enumerate(rows) if index not in headings]


def _is_table(rows: Sequence[Row], sheet: Sheet) -> bool:
    if sheet.columns or is_header(rows[0]) or any(map(_is_not_words, _columns(rows[1:]))):
        return True
    width = max(len(row.filled) for row in rows)
    even = len({len(row.cells) for row in rows}) == 1
    if any(map(is_word_heading, rows[0].filled)) and (sheet.tabular or (even and not sheet.prose)):
        return True
    if width >= len(rows):
        return False
    if sheet.tabular and (width == 2 or not sheet.prose):
        return True
    runs_on = not any(row.cells[-1] for row in rows[:-1])
    if not even or runs_on or (sheet.prose and width > 2):
        return False
    if width == 2 and not sheet.prose:
        return True
    raise WordFileError(
        "ambiguous",
        "Is “{line}” several words, or one word with further columns? Put each word on a line of its own, "
        "or add a first line that calls the words’ column “Word”.",
        line=", ".join(rows[0].filled)[:60],
    )


def _is_not_words(column: Column) -> bool:
    """Numbers, sentences or a few categories, which show that the rows are records."""
    sentences = sum(len(cell.split()) > 3 for cell in column)
    return len(column) > 1 and (
        _is_figures(column) or 2 * sentences > len(column) or 3 * len(set(column)) <= 2 * len(column) > 6
    )


def _has_header(rows: Sequence[Row]) -> bool:
    first = rows[0]
    return (
        is_header(first)
        or any(name_of(cell) in THING_NAMES or is_word_heading(cell) for cell in first.filled)
        or any(_heads_figures(first.cell(index), column) for index, column in enumerate(_columns(rows[1:])))
    )


def _word_column(rows: Sequence[Row]) -> list[str]:
    if len(rows) > 2 and len(rows[0].filled) < len(rows[1].filled) and _has_header(rows[1:]):
        rows = rows[1:]  # Headings for groups of columns stand above the header itself.
    first, columns = rows[0], _columns(rows[1:])
    if not _has_header(rows):
        chosen = [_likeliest(_columns(rows), [])]
    else:
        names = [name_of(first.cell(index)) for index in range(len(columns))]
        best = _named_column(names, columns)
        # A long list is often printed as several blocks side by side, each under the same heading.
        chosen = [
            index for index, name in enumerate(names) if index == best or (name and name == names[best])
        ]
        rows = [row for row in rows if row.filled != first.filled]
    if rows and name_of(rows[-1].filled[0]) in TOTALS:
        rows = rows[:-1]
    return [cell for index in chosen for row in rows if (cell := row.cell(index))]


def _named_column(names: Sequence[str], columns: Sequence[Column]) -> int:
    texts = [index for index, name in enumerate(names) if not _is_figures(columns[index])]
    exact = [index for index, name in enumerate(names) if name in WORD_NAMES]
    near = [index for index in texts if is_word_heading(names[index]) and _is_varied(columns[index])]
    return next(iter(exact + near), _likeliest(columns, names))


def _likeliest(columns: Sequence[Column], names: Sequence[str]) -> int:
    """The first column that is not numbering, categories or notes, or else the first with any text."""
    most = max(len(set(column)) for column in columns)

    def doubts(index: int) -> tuple[bool, ...]:
        column = columns[index]
        named_otherwise = bool(names) and names[index] in OTHER_NAMES
        return not column, _is_figures(column), named_otherwise, 2 * len(set(column)) <= most

    return min(range(len(columns)), key=doubts)


def _columns(rows: Sequence[Row]) -> list[Column]:
    """The filled cells of each column, near the top."""
    sample = rows[:SAMPLE_ROWS]
    width = min(MAX_COLUMNS, max(len(row.cells) for row in sample))
    return [[cell for row in sample if (cell := row.cell(index))] for index in range(width)]


def _is_figure(cell: str) -> bool:
    return len(cell) <= 32 and FIGURE.fullmatch(cell) is not None


def _is_figures(column: Column) -> bool:
    return 3 * sum(map(_is_figure, column)) > 2 * len(column)


def _is_varied(column: Column) -> bool:
    return 2 * len(set(column)) > len(column)


def _heads_figures(cell: str, column: Column) -> bool:
    return bool(cell) and not _is_figure(cell) and len(column) > 1 and _is_figures(column)
