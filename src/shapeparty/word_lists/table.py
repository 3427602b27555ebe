"""Rows of cells: what text, JSON and workbooks have in common."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shapeparty.word_lists.cleaning import tidy
from shapeparty.word_lists.error import WordFileError

MAX_CELLS = 500_000
TOP_ROWS = 300
"""Guesses and samples look no further down."""


class Row(NamedTuple):
    cells: dict[int, str]
    """The filled ones, by their column's number from 1."""
    texts: tuple[str, ...]
    after_gap: bool


class Table(NamedTuple):
    rows: list[Row]
    saved: bool = True
    """By a spreadsheet, going by its kind or its name."""
    columns: bool = True
    """False for words that only run on, as after commas."""
    header: int | None = None
    """How many rows stand above the words, if the format says so."""


def rows_of(lines: Iterable[Sequence[str]]) -> list[Row]:
    rows, count, after_gap = [], 0, False
    for line in lines:
        check_cells(count := count + (len(line) or 1))
        if cells := {number: text for number, cell in enumerate(line, 1) if (text := cell and tidy(cell))}:
            rows.append(Row(cells, tuple(cells.values()), after_gap))
        after_gap = not cells
    return rows


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise WordFileError(
            "too_many_cells", "The file has more than {limit} lines or cells.", limit=MAX_CELLS
        )
