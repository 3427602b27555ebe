"""Splits text into rows and cells. Unlike a CSV reader it takes any quotes, and a stray one does no harm."""

import html
import json
import re
from collections.abc import Sequence
from contextlib import suppress

from shapeparty.word_lists.cleaning import INVISIBLE, MARKER
from shapeparty.word_lists.sheet import MAX_CELLS, Sheet, gather_rows, too_many_cells

TAB = re.compile("\t")
BAR = re.compile(r"\|")
SEMICOLON = re.compile("[;；؛]")
COMMA = re.compile(r"[，、､،]|(?<!\d),|,(?!\d{3} \w)")  # Not the one in “1,000 islands”.
ANY_PAUSE = re.compile(rf"{SEMICOLON.pattern}|{COMMA.pattern}|\t| [•·](?: |$)|\u3000|(?<=\w) (?=\d+[.)] )")
GLOSS = re.compile(r"(?<=\S)(?: [-–—] | ?(?:=>?|->|→) ?|: |：| {2,}(?=\S))")
"""Parts a word from its translation or meaning."""
LABEL = re.compile(r"^[^,;:，；、：]{1,60}(?:: |：)(?=.*[,;，；、])")
"""As in “Animals: cat, dog”."""
PROSE = re.compile(r"[,;] |[，、､；،؛]|[,;]$")

QUOTED = re.compile(
    r"""(?:^|(?<=[\t ,;|，、；:：]))
    (?: "(?P<plain>(?:[^"]|""){0,2000}+)" | (?P<fancy>[“„«「『][^“”„«»「」『』\n]{0,200}+[”“»」』]) )
    (?=[ ]*(?:$|[\t,;|，、；。.:]))""",
    re.MULTILINE | re.VERBOSE,
)
SET_ASIDE = re.compile("\0([0-9]+)\0")
REMARK = re.compile(r"sep=.$|#+ (?![|,;])|// |```")
ENTITY = re.compile("&(?:nbsp|amp|quot|apos|#39);")
"""Left by a web page's export. Its semicolon parts nothing."""
UNDERLINE = re.compile(r"={3,}|-{3,}")


def split(text: str, tabular: bool) -> Sheet:
    if (words := _json_list(text)) is not None:
        return Sheet(gather_rows([words]), tabular=False, columns=False)

    text = ENTITY.sub(lambda found: html.unescape(found[0]), text)

    # Quoted cells are set aside, so that the commas and line ends in them part nothing.
    quoted: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        quoted.append(found["fancy"] or found["plain"].replace('""', '"'))
        return f"\0{len(quoted) - 1}\0"

    lines = _lines(QUOTED.sub(set_aside, "\n".join(INVISIBLE.sub("", text).splitlines())))
    written = [line for line in lines if line]
    separator = _separator(written)
    if separator in (COMMA, SEMICOLON, ANY_PAUSE) and not tabular:
        lines = [LABEL.sub("", line) for line in lines]
    rows = gather_rows(
        (SET_ASIDE.sub(lambda found: quoted[int(found[1])], cell) for cell in _cells(line, separator))
        for line in lines
    )
    prose = 2 * sum(bool(PROSE.search(line)) for line in written) >= len(written)
    return Sheet(rows, tabular, columns=separator in (TAB, BAR, GLOSS), prose=prose)


def _json_list(text: str) -> list[str] | None:
    with suppress(ValueError, RecursionError):
        words = json.loads(text)
        if isinstance(words, list) and all(isinstance(word, str) for word in words):
            return [word.encode(errors="replace").decode() for word in words]
    return None


def _lines(text: str) -> list[str]:
    """Remarks and underlined titles become empty lines."""
    lines = [line.strip(" ") if line.strip() else "" for line in text.split("\n")]
    if len(lines) > MAX_CELLS:
        raise too_many_cells()
    if len(lines) > 1 and UNDERLINE.fullmatch(lines[1]):
        lines[0] = ""
    return ["" if REMARK.match(line) else line for line in lines]


def _separator(lines: Sequence[str]) -> re.Pattern[str]:
    """The one that most lines have. Among equals the rarer in prose, for a cell may hold a comma."""
    shares = {each: sum(bool(each.search(line)) for line in lines) for each in (TAB, BAR, SEMICOLON, COMMA)}
    glossed = sum(_is_glossed(line) for line in lines)
    if glossed >= max(2, 0.6 * len(lines)):
        return GLOSS
    best = max(shares, key=lambda each: shares[each] * (1 if each is COMMA else 1.5))
    if best in (TAB, BAR) and shares[best]:
        return best
    # A running list may mix its separators, but a table keeps to one.
    widths = {len(best.findall(line)) for line in lines[-3:]}
    return best if len(lines) > 2 and len(widths) == 1 and widths != {0} else ANY_PAUSE


def _is_glossed(line: str) -> bool:
    line = _unmarked(line)
    gloss = GLOSS.search(line)
    return gloss is not None and not LABEL.match(line) and not re.search("[\t|,;，、]", line[: gloss.end()])


def _cells(line: str, separator: re.Pattern[str]) -> list[str]:
    if separator is not GLOSS:
        return separator.split(line)
    rest = _unmarked(line)
    word, *glosses = GLOSS.split(rest)
    return [line.removesuffix(rest) + word, *glosses]


def _unmarked(line: str) -> str:
    return line[found.end() :].lstrip() if (found := MARKER.match(line)) else line
