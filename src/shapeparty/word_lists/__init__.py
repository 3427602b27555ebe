"""Reads a host's own words from a file as people really save it, or from pasted text."""

from shapeparty.word_lists.error import WordFileError
from shapeparty.word_lists.reader import (
    MAX_BYTES,
    check_size,
    is_short_text,
    read_exact_words,
    read_words,
)

__all__ = ["MAX_BYTES", "WordFileError", "check_size", "is_short_text", "read_exact_words", "read_words"]
