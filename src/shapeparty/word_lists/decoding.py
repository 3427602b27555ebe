"""Turns a file's bytes into text."""

import re

from shapeparty.word_lists.error import WordFileError, bad_choice
from shapeparty.word_lists.habits import CODE_PAGES
from shapeparty.word_lists.questions import Decisions

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WESTERN = ["cp1252", "cp1251", "cp1253", "cp1255", "cp1256", "cp874"]
"""For all other hosts. A detector tells these alphabets apart, but not the code pages of one alphabet."""
OFFERED = ("cp1252", *CODE_PAGES, "mac-roman", "cp850", "koi8-r", "euc-jp")


def text_of(data: bytes, language: str, decisions: Decisions) -> str:
    """The host's language, a tag such as `pl-PL`, tells more of the encoding than a few words can."""
    encoding = decisions.choices.get("encoding") or _detected(data, language.lower().partition("-")[0])
    if encoding not in UNICODE:
        decisions.take("encoding", (encoding, OFFERED, False), lambda way: _telling_words(data, way))
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise WordFileError(
            "bad_encoding",
            "Line {line} is damaged, or in another encoding than the rest. Save the file again as UTF-8.",
            line=data.count(b"\n", 0, error.start) + 1,
        ) from None
    except (LookupError, ValueError):
        raise bad_choice("encoding", encoding) from None


def _detected(data: bytes, language: str) -> str:
    import chardet  # Slow to load.

    pages = [page for page, users in CODE_PAGES.items() if language in users.split()] or WESTERN
    allowed, length = [*UNICODE, *pages], len(data) + 1
    found = chardet.detect(
        data, max_bytes=length, include_encodings=allowed, no_match_encoding=pages[0], compat_names=False
    )
    if not found["encoding"]:
        raise WordFileError("binary", "This is a binary file, not text. Use a text file or a spreadsheet.")
    return found["encoding"]


def _telling_words(data: bytes, encoding: str) -> list[str]:
    text = data.decode(encoding, "replace")
    pieces = [] if "\N{REPLACEMENT CHARACTER}" in text else re.split(r'[\t\r\n ,;|"]+', text)
    return [piece[:30] for piece in pieces if not piece.isascii()][:100]
