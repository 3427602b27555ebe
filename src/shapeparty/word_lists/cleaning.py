"""Takes off what stands around a word: spaces, bullets, numbering and quotes."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

QUOTES = ('""', "''", "“”", "„“", "„”", "‘’", "‚‘", "«»", "»«", "「」", "『』", "``")

# Soft hyphens, zero-width spaces, marks of direction and of byte order. Joiners stay: some scripts need them.
INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
PUNCTUATION_ONLY = re.compile(r"[\s!-/:-@\[-`{-~·\u2010-\u205e\u2500-\u25ff、。・\uf000-\uf0ff]*")

BULLET = r"(?:[-–—+>•·‣⁃∙・※→➢➤✓✔☐☑■-◿\uf000-\uf0ff]|\*(?!\*)|\[[ xX]?\])"
NUMBER = (
    r"(?:\d+(?:\.\d+)*[.:．](?!\d)|[(（\[]?\d+\.?[)）\]]|\d+ [-–—] |#\d+[.:]? |[①-⒛]|[(（]?[a-zA-Z][)）])"
)
MARKER = re.compile(rf"(?:(?:{BULLET}|{NUMBER}) ?){{1,2}}(?=.)")

# These may belong to a word (“T. rex”, “7 dwarfs”), so they go only where they run through the list.
LETTERING = re.compile(r"(?:[a-zA-Z]|[ivx]+|[IVX]+)[.)] (?=.)|o (?=.)")
LOOSE_NUMBER = re.compile(r"(?:\d{1,6}\.(?=\d+ ))?(\d{1,6})[-.)、 ] ?(?=.)")

# A longer cell can be no word, and normalising stacked accents takes quadratic time.
_LONGEST_NORMALISED = 500


def tidy(cell: str) -> str:
    """Plain spaces and one Unicode form. A cell of mere punctuation, such as a rule, counts as empty."""
    text = " ".join(INVISIBLE.sub("", cell).split())
    if len(text) <= _LONGEST_NORMALISED:
        text = unicodedata.normalize("NFC", text)
    return "" if PUNCTUATION_ONLY.fullmatch(text) else text


def is_marked(cell: str) -> bool:
    return bool(MARKER.match(cell) or LETTERING.match(cell))


def bare_words(cells: Sequence[str]) -> list[str]:
    """One for each cell, though it may be empty."""
    cells = [unquoted(cell) for cell in cells]
    numbers = [int(found[1]) for cell in cells if (found := LOOSE_NUMBER.match(cell))]
    if 2 * sum(later == earlier + 1 for earlier, later in pairwise(numbers)) >= max(len(cells), 4):
        marker = re.compile(f"{MARKER.pattern}|{LOOSE_NUMBER.pattern}")
    elif 2 * sum(bool(LETTERING.match(cell)) for cell in cells) > max(len(cells), 2):
        marker = re.compile(f"{LETTERING.pattern}|{MARKER.pattern}")
    else:
        marker = MARKER
    if 2 * sum(map(is_marked, cells)) < len(cells):
        marker = re.compile(rf"(?!-[^\W\d])(?:{marker.pattern})")  # “-ing” is an ending, and no bullet.
    unmarked = (cell[found.end() :] if (found := marker.match(cell)) else cell for cell in cells)
    return [tidy(unquoted(_without_stop(cell))) for cell in unmarked]


def _without_stop(cell: str) -> str:
    """A list may end like a sentence. The last stop of “U.F.O.” belongs to it."""
    cell = cell.rstrip(" ,;，；、。")
    return cell.removesuffix(".") if cell.count(".") == 1 else cell


def unquoted(cell: str) -> str:
    if cell.startswith("**") and cell.endswith("**"):
        return cell.strip("* ")
    if len(cell) > 2 and cell[0] + cell[-1] in QUOTES and (cell[0] == "'" or cell[0] not in cell[1:-1]):
        return cell[1:-1].strip()
    return cell
