"""Takes the words and their hints out of a table."""

from shapeparty.word_lists.cleaning import bare_words, is_marked, unquoted
from shapeparty.word_lists.error import bad_choice
from shapeparty.word_lists.habits import NAMES, name_of
from shapeparty.word_lists.layout import OFFERED_COLUMNS, guess_column, guess_header
from shapeparty.word_lists.questions import Decisions, Topic
from shapeparty.word_lists.table import TOP_ROWS, Row, Table

MAX_WORD_LENGTH = 60


def pairs_of(table: Table, decisions: Decisions) -> list[tuple[str, str]]:
    """Each word with its hint, which may be empty."""
    chosen = decisions.choices.get("column", "")
    header = decisions.take("header", guess_header(table), lambda way: sample(table, way, chosen))
    start = _number("header", header, range(TOP_ROWS))
    guess, hint_columns = guess_column(table, start)
    column = decisions.take("column", guess, lambda way: sample(table, header, way))
    rows = _without_section_headings(table.rows[start:])
    if column == "all":
        return [(word, "") for word in bare_words([text for row in rows for text in row.texts]) if word]

    columns = range(1, 1 + max((max(row.cells) for row in table.rows), default=0))
    number, heads = _number("column", column, columns), table.rows[start - 1].cells if start and rows else {}
    # A long list may stand in blocks side by side, repeat its header on each page, and end in a total.
    blocks = [each for each, head in heads.items() if head == heads.get(number)] or [number]
    total = rows[-1] if rows and name_of(rows[-1].texts[0]) in NAMES["totals"] else None
    rows = [row for row in rows if row.cells != heads and row is not total]
    ways = [str(each) for each in hint_columns if each not in blocks][:OFFERED_COLUMNS]

    def picked(rows: list[Row], hints: str) -> list[tuple[str, str]]:
        hints = next(iter(ways), "no") if hints == "yes" else hints
        shift = None if hints == "no" else _number("hints", hints, columns) - number
        cells = [(row.cells, n) for n in blocks for row in rows if n in row.cells]
        pairs = [(row[n], row.get(n + shift, "") if shift else "") for row, n in cells]
        words = bare_words([word for word, _ in pairs])
        return [(word, unquoted(hint)) for word, (_, hint) in zip(words, pairs, strict=True) if word]

    def shown(hints: str) -> list[str]:
        return [" – ".join(filter(None, pair))[:MAX_WORD_LENGTH] for pair in picked(rows[:TOP_ROWS], hints)]

    return picked(rows, decisions.take("hints", ("no", ["no", *ways], True), shown))


def sample(table: Table, header: str = "", column: str = "") -> list[str]:
    """The words near the top, or none if some are too long to be words."""
    top, choices = table._replace(rows=table.rows[:TOP_ROWS]), Decisions({"header": header, "column": column})
    words = [word for word, _ in pairs_of(top, choices)]
    return words if all(len(word) <= MAX_WORD_LENGTH for word in words) else []


def _without_section_headings(rows: list[Row]) -> list[Row]:
    """One ends in a colon, or opens a block of bullets and has none itself."""
    marked = [False, *(is_marked(row.texts[0]) for row in rows), False]
    opens = [row.after_gap and marked[n : n + 3] == [True, False, True] for n, row in enumerate(rows)]
    return [row for n, row in enumerate(rows) if row.texts[1:] or not (opens[n] or row.texts[0][-1] in ":：")]


def _number(topic: Topic, value: str, allowed: range) -> int:
    if value not in map(str, allowed):
        raise bad_choice(topic, value)
    return int(value)
