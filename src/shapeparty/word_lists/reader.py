"""Bytes become rows of cells, some of the cells are chosen, and those become words."""

import re
from collections.abc import Iterable

import msgspec

from shapeparty.sdk.spelling import folded
from shapeparty.word_lists.cleaning import bare_words, tidy
from shapeparty.word_lists.decoding import decode
from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.layout import word_cells
from shapeparty.word_lists.splitting import split
from shapeparty.word_lists.workbook import read_workbook

MEGABYTE = 1_000_000
MAX_BYTES = 2 * MEGABYTE
MAX_UNPACKED_BYTES = 20 * MEGABYTE
MAX_WORDS = 50_000
MAX_WORD_LENGTH = 60
_SHORT_BYTES = 1000
_NOT_PLAIN = re.compile("[\0-\x08\N{REPLACEMENT CHARACTER}]")


def read_words(data: bytes, filename: str = "") -> tuple[str, ...]:
    """In the file's order and spelling, without repeats. Pasted text comes as UTF-8, with no name.

    The content says what kind of file it is. A name only tips the balance between a table and a list.
    """
    check_size(data)
    if data.startswith(b"PK\x03\x04"):
        sheet = read_workbook(data, MAX_UNPACKED_BYTES)
    else:
        sheet = split(decode(data), tabular=filename.lower().endswith((".csv", ".tsv")))
    return _distinct(bare_words(word_cells(sheet)))


def read_exact_words(data: bytes) -> tuple[str, ...]:
    """A JSON array of words that were read before, so none is taken for a title or a number."""
    check_size(data)
    try:
        words = msgspec.json.decode(data, type=list[str])
    except (msgspec.DecodeError, UnicodeError):
        raise WordFileError("bad_message", "The body must be a JSON array of words.") from None
    return _distinct(filter(None, map(tidy, words)))


def is_short_text(data: bytes) -> bool:
    """Such as a few pasted words. Reading it takes a few milliseconds at worst."""
    return len(data) <= _SHORT_BYTES and not _NOT_PLAIN.search(data.decode(errors="replace"))


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise WordFileError("too_large", "The file is larger than {limit} MB.", limit=MAX_BYTES // MEGABYTE)


def _distinct(found: Iterable[str]) -> tuple[str, ...]:
    words: dict[str, str] = {}
    for word in found:
        _check(word)
        words.setdefault(folded(word), word)
    if not words:
        raise WordFileError("no_words", "There are no words in this list.")
    if len(words) > MAX_WORDS:
        raise WordFileError("too_many_words", "The list has more than {limit} words.", limit=MAX_WORDS)
    return tuple(words.values())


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
