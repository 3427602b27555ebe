"""Bytes become a table, some of its cells are picked, and those become words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from shapeparty.sdk.spelling import folded
from shapeparty.sdk.words import ListEntry
from shapeparty.word_lists.cleaning import tidy
from shapeparty.word_lists.decoding import text_of
from shapeparty.word_lists.error import WordFileError, bad_choice
from shapeparty.word_lists.json_lists import json_table
from shapeparty.word_lists.layout import guess_sheet
from shapeparty.word_lists.picking import MAX_WORD_LENGTH, pairs_of, sample
from shapeparty.word_lists.questions import Choices, Decisions, Question
from shapeparty.word_lists.splitting import PAUSE, REMARK, Text, guess_separator, parse, split
from shapeparty.word_lists.table import TOP_ROWS, Table
from shapeparty.word_lists.workbook import sheets_of

MAX_BYTES = 2_000_000
MAX_WORDS = 50_000
MAX_HINT_LENGTH = 80
ZIP_OR_OLD_OFFICE = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
OTHER_DOCUMENT = re.compile(rb"(\xef\xbb\xbf)?(%PDF-|\{\\rtf|\s*<(\?xml|!doctype|html))", re.IGNORECASE)
JSON = re.compile(r"""\s*[\[{][\s\[{\d,]*["']""")


class Reading(NamedTuple):
    entries: tuple[ListEntry, ...]
    questions: tuple[Question, ...] = ()


def read_words(
    data: bytes, filename: str = "", choices: Choices | None = None, language: str = "", preview: bool = False
) -> Reading:
    """In the file's order and spelling. Its name only tips the balance between a table and a list."""
    check_size(data)
    decisions = Decisions(choices or {})
    if data.startswith(ZIP_OR_OLD_OFFICE) or OTHER_DOCUMENT.match(data):
        table = _sheet(sheets_of(data), decisions)
    else:
        text = text_of(data.removesuffix(b"\x1a"), language, decisions).lstrip("\ufeff")  # DOS ends files so.
        saved, bare = filename.lower().endswith((".csv", ".tsv")), REMARK.sub("", text)
        table = json_table(bare) if JSON.match(bare) else _split(parse(text, saved), decisions)
    return Reading(_distinct(pairs_of(table, decisions)), tuple(decisions.questions(preview)))


def read_exact_words(data: bytes) -> Reading:
    """A JSON array of entries that were read before, so none is taken for a title or a number."""
    check_size(data)
    try:
        entries = msgspec.json.decode(data, type=list[ListEntry])
    except (msgspec.DecodeError, UnicodeError):
        raise WordFileError("bad_message", "The body must be a JSON array of words.") from None
    pairs = ((entry, "") if isinstance(entry, str) else entry for entry in entries)
    return Reading(_distinct((tidy(word), tidy(hint)) for word, hint in pairs if tidy(word)))


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise WordFileError("too_large", "The file is larger than {limit} MB.", limit=MAX_BYTES // 1_000_000)


def _sheet(sheets: dict[str, Table], decisions: Decisions) -> Table:
    if not sheets:
        return Table([])
    name = decisions.take("sheet", guess_sheet(sheets), lambda way: sample(sheets[way]))
    if name not in sheets:
        raise bad_choice("sheet", name)
    return sheets[name]


def _split(text: Text, decisions: Decisions) -> Table:
    odd_lines = [line for line in text.lines[TOP_ROWS // 2 :] if PAUSE.search(line)][:10]
    top = text._replace(lines=[*text.lines[: TOP_ROWS // 2], *odd_lines])
    separator = decisions.take("separator", guess_separator(text), lambda way: sample(split(top, way)))
    return split(text, separator)


def _distinct(pairs: Iterable[tuple[str, str]]) -> tuple[ListEntry, ...]:
    entries: dict[str, ListEntry] = {}
    for word, hint in pairs:
        _check(word)
        if len(hint) > MAX_HINT_LENGTH:
            hint = hint[: MAX_HINT_LENGTH - 1].rstrip() + "…"
        entries.setdefault(folded(word), (word, hint) if hint else word)
    if not entries:
        raise WordFileError("no_words", "There are no words in this list.")
    if len(entries) > MAX_WORDS:
        raise WordFileError("too_many_words", "The list has more than {limit} words.", limit=MAX_WORDS)
    return tuple(entries.values())


def _check(word: str) -> None:
    if len(word) > MAX_WORD_LENGTH:
        raise WordFileError(
            "word_too_long",
            "“{start}…” is longer than {limit} characters. Put each word or phrase on a line of its own.",
            start=word[:30],
            limit=MAX_WORD_LENGTH,
        )
    if "\N{REPLACEMENT CHARACTER}" in word:
        raise WordFileError(
            "lost_letter", "A letter of “{word}” was lost when the list was saved. Type it again.", word=word
        )
