"""Rows of cells: what text files and workbooks have in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from shapeparty.word_lists.cleaning import tidy
from shapeparty.word_lists.error import WordFileError

MAX_CELLS = 500_000
MAX_COLUMNS = 50
"""A table's words are looked for this far to the right."""


class Row(NamedTuple):
    cells: tuple[str, ...]
    """Empty ones too, so that columns line up."""
    filled: tuple[str, ...]
    before_gap: bool
    """An empty row follows."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    """Those that are not empty."""
    tabular: bool
    """Saved by a spreadsheet, going by its kind or its name."""
    columns: bool
    """Its cells are parted in a way that means columns: by tabs, say, but not by commas."""
    prose: bool = False
    """Its cells are parted as in a sentence: by a comma and a space, say."""


def gather_rows(lines: Iterable[Iterable[str]]) -> list[Row]:
    rows: list[Row] = []
    room = MAX_CELLS
    for line in lines:
        cells = tuple(map(tidy, islice(line, room + 1)))
        room -= len(cells)
        if room < 0:
            raise too_many_cells()
        if filled := tuple(filter(None, cells)):
            rows.append(Row(cells, filled, before_gap=False))
        elif rows and not rows[-1].before_gap:
            rows[-1] = rows[-1]._replace(before_gap=True)
    return rows


def too_many_cells() -> WordFileError:
    return WordFileError("too_many_cells", "The file has more than {limit} lines or cells.", limit=MAX_CELLS)
