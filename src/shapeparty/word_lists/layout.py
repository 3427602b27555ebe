"""Guesses the sheet, the row where the words begin, and their column."""

import re

from shapeparty.word_lists.cleaning import is_marked
from shapeparty.word_lists.habits import NAMES, WORD_NAMES, name_of, reads_as_title, says_word
from shapeparty.word_lists.questions import Guess
from shapeparty.word_lists.table import TOP_ROWS, Row, Table

# A number, a date, or an id such as “W-01” or “b)”.
FIGURE = re.compile(r"[\d\W]*\d[\d\WeETZ]*|[A-Za-z]{1,4}[-_. ]?\d[\d\W]*|\d+[a-z]|\(?[A-Za-z][.)]?")
WORDS, SENTENCES, CATEGORIES, FIGURES = range(4)  # What a column holds, the likeliest to be played first.
TITLE_ROWS, MAX_COLUMNS, OFFERED_COLUMNS = 6, 50, 8


def guess_sheet(sheets: dict[str, Table]) -> Guess:
    def is_for_words(name: str) -> bool:
        top = (text for row in sheets[name].rows[:TITLE_ROWS] for text in row.texts)
        return any(name_of(text) in WORD_NAMES for text in (name, *top))

    names = [name for name in sheets if name_of(name) not in NAMES["side_sheets"]] or list(sheets)
    names = list(filter(is_for_words, names)) or names
    return names[0], list(sheets)[:20], len(names) == 1


def guess_header(table: Table) -> Guess:
    """How many rows are titles and headings."""
    rows, count, sure = table.rows[:TOP_ROWS], table.header or 0, True
    for index, row in enumerate(rows[:TITLE_ROWS] if table.header is None else []):
        below, widest_above = rows[index + 1 :], max((len(each.texts) for each in rows[:index]), default=0)
        if len(row.texts) >= max(2, widest_above) and _is_header(row, below):
            count, sure = index + 1, row.after_gap or len(row.texts) > widest_above
            if below and _heads_words(below[0]) and not _heads_words(row) and _is_header(below[0], below[1:]):
                count += 1  # The first of the two only groups the columns.
            break
        if index == count and below:
            leave_out, certain = _is_heading(row, below, table)
            count, sure = count + leave_out, sure and certain
    return str(count), [str(each) for each in range(max(0, count - 2), count + 2)], sure


def _is_header(row: Row, below: list[Row]) -> bool:
    """Beyond doubt: it has several known headings, or text above a column of numbers."""
    headings = NAMES["things"] | NAMES["others"]
    known = sum(says_word(name) or name in headings for name in map(name_of, row.texts))
    figures = [n for n, cells in _columns(below).items() if len(cells) > 1 and _kind(cells) == FIGURES]
    widest = 2 * sum(len(each.texts) > len(row.texts) for each in below[1:]) < len(below) - 1
    heads_figures = widest and any(map(row.cells.get, figures)) and not any(map(_is_figure, row.texts))
    return 2 * known >= max(4, len(row.texts)) or heads_figures


def _heads_words(row: Row) -> bool:
    return not WORD_NAMES.isdisjoint(map(name_of, row.texts))


def _is_heading(row: Row, below: list[Row], table: Table) -> tuple[bool, bool]:
    """Whether to leave the row out, and whether that is beyond doubt."""
    text, names, columns = row.texts[0], [*map(name_of, row.texts)], _columns(below)
    lone, set_off = len(names) == 1, below[0].after_gap and not any(each.after_gap for each in below[2:])
    unlike = 2 * sum(_stands_out(cell, columns.get(n, [])) for n, cell in row.cells.items()) > len(names)
    if is_marked(text) or (lone and all(is_marked(each.texts[0]) for each in below[:3])):
        return not is_marked(text), True
    if reads_as_title(text) and (lone or set_off or len(names) != len(below[0].texts)):
        return True, set_off or text[-1] in ":：" or names[0] in NAMES["lists"]
    if lone and not text[0].islower() and (set_off or all(len(each.texts) > 1 for each in below[:3])):
        return True, names[0] in WORD_NAMES
    is_record = table.columns and not lone
    if any(map(says_word, names)) if is_record else lone and names[0] in WORD_NAMES:
        likely = table.saved or is_record or not text.islower()
        return likely, likely
    if (is_record or (lone and (table.saved or unlike))) and NAMES["things"].intersection(names):
        return names != ["card"], False
    if is_record:
        return unlike, not unlike and (not table.saved or any(map(_is_figure, row.texts)))
    return False, not (lone and unlike and len(below) > 3)


def guess_column(table: Table, start: int) -> tuple[Guess, list[int]]:
    """Also the columns that could hold hints, the likeliest first."""
    rows = table.rows[start : start + TOP_ROWS]
    above = [row for row in table.rows[:start][-1:] if len(row.cells) > 1]  # A title names no column.
    names = {n: name_of(cell) for row in above for n, cell in row.cells.items()}
    # The column that is headed as the words stays theirs even if it is empty.
    columns: dict[int, list[str]] = {n: [] for n, name in names.items() if name in WORD_NAMES}
    columns |= _columns(rows)
    kinds = {n: _kind(cells) for n, cells in columns.items()}
    most = max((len(set(cells)) for cells in columns.values()), default=0)

    def doubts(n: int) -> tuple[int, ...]:
        name, few = names.get(n, ""), 2 * len(set(columns[n])) <= most
        unnamed, other = few or not says_word(name), name in NAMES["others"]
        return name not in WORD_NAMES, kinds[n] == FIGURES, unnamed, other, few, kinds[n]

    ranked = sorted(columns, key=doubts)
    ways = [*map(str, sorted(ranked[:OFFERED_COLUMNS])), "all"]
    hints = sorted((n for n in columns if kinds[n] != FIGURES), key=lambda n: kinds[n] == CATEGORIES)
    several = sum(len(row.texts) > 1 for row in rows)
    are_records = several and len(rows) > 1 and (table.columns or any(kinds.values()))
    if not ranked or not (names or are_records):
        return ("all", ways, len(rows) == 1 or 2 * several <= len(rows)), hints
    rivals = [n for n in ranked[1:] if kinds[n] <= kinds[ranked[0]] and names.get(n) not in NAMES["others"]]
    return (str(ranked[0]), ways, says_word(names.get(ranked[0], "")) or not rivals), hints


def _columns(rows: list[Row]) -> dict[int, list[str]]:
    numbers = sorted({n for row in rows for n in row.cells})[:MAX_COLUMNS]
    return {n: [row.cells[n] for row in rows if n in row.cells] for n in numbers}


def _kind(cells: list[str]) -> int:
    if 3 * sum(map(_is_figure, cells)) > 2 * len(cells):
        return FIGURES
    if 3 * len(set(cells)) <= 2 * len(cells) > 6:
        return CATEGORIES
    return SENTENCES if 2 * sum(len(cell.split()) > 3 for cell in cells) > len(cells) else WORDS


def _is_figure(cell: str) -> bool:
    return len(cell) <= 32 and FIGURE.fullmatch(cell) is not None


def _stands_out(cell: str, column: list[str]) -> bool:
    """By its capitals or its script, it is unlike all the others."""
    traits = (str.isupper, lambda text: text[0].isupper(), str.isascii)
    return len(column) > 1 and any(has(cell) and not any(map(has, column)) for has in traits)
