"""Splits text into rows and cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from typing import NamedTuple

from shapeparty.word_lists.cleaning import MARKER
from shapeparty.word_lists.questions import Guess
from shapeparty.word_lists.table import Table, check_cells, rows_of

# What parts the words of a running list: not the comma in “1,000 islands”.
PAUSE = re.compile(r"[;；؛，、､،\t\u3000]|(?<!\d),|,(?!\d{3} \w)| [•·](?: |$)|(?<=\w) (?=\d+[.)] )")
GLOSS = re.compile(r"(?<=\S)(?: [-–—](?: |$)| ?(?:=>?|->|→) ?| ?:+ |：| {2,}(?=\S))")  # “kite - Drachen”
MADE_UP = re.compile(r"[^\t,;]*?\w ?([-!#$%&*+/:<=>@\\^_~]{1,5}+) ?[^\s,;.]")  # “kite///a toy”
LABEL = re.compile(r'^[^,;:，；、："]{1,60}(?:: |：)(?=.*[,;，；、].)')  # “Animals: cat, dog”
QUOTED = r'(?<!\w)(?:"(?:[^"]|""){0,2000}+"|[“„«「『][^“”„«»「」『』\n]{0,200}+[”“»」』])'
REMARK = re.compile(r"^(?:sep=.$|#+ (?![|,;])|// |```).*|\A.*\n[=-]{3,}$", re.MULTILINE)
CARDS_IN_ONE_LINE = re.compile(
    r"(?:[^,;\t\n]++[,\t][^,;\t\n]++(?:;|$)){3,}+"
)  # Quizlet: “kite,Drachen;key,…”
ANKI_SETTING = re.compile(r"(?m)^#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)")
MARKUP = re.compile(r"(</?(?:br|div|p|li)\b[^<>]*>)|</?[a-z][^<>]*>|\[sound:[^][]*]|{{c\d+::|(::[^{}:]*)?}}")
NAMED = {"none": "\0", "tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
csv.field_size_limit(10_000_000)  # The reader has a limit of its own, and a message that names the word.


class Text(NamedTuple):
    lines: list[str]
    anki: dict[str, str]
    """The settings at the top of an Anki export."""
    saved: bool


def parse(text: str, saved: bool) -> Text:
    """Remarks and an underlined title become empty lines."""
    import ftfy  # Slow to load. It mends what other programs left: “&amp;”, “KÃ¼hlschrank”.

    check_cells(len(lines := text.splitlines()))
    config = ftfy.TextFixerConfig(
        unescape_html=True, uncurl_quotes=False, fix_character_width=False, normalization=None
    )
    text = re.sub("[\xa0\u202f]", " ", ftfy.fix_text("\n".join(lines), config))
    rest = REMARK.sub("", ANKI_SETTING.sub(lambda found: found[2] if found[1] == "columns" else "", text))
    if CARDS_IN_ONE_LINE.fullmatch(rest.strip()):
        rest = rest.replace(";", "\n")
    return Text([line.strip(" ") for line in rest.split("\n")], dict(ANKI_SETTING.findall(text)), saved)


def guess_separator(text: Text) -> Guess:
    """The one that most lines have. Among equals the rarer in prose, for a cell may hold a comma."""
    declared = text.anki.get("separator", "").lower()
    if declared and any(NAMED.get(declared, declared) in line for line in text.lines):
        return declared, [], True
    lines = [line for line in re.sub(QUOTED, "x", "\n".join(text.lines)).split("\n") if line.strip()]
    best = max("\t|;,", key=lambda each: sum(each in line for line in lines) * (1 if each == "," else 1.5))
    glossed = sum(len(parts) > 1 and not re.search("[\t|,;，、]", parts[0]) for parts in map(_glossed, lines))
    labelled = sum(bool(LABEL.match(line)) for line in lines)
    paused = [line for line in lines if PAUSE.search(line.rstrip(",;"))]
    signs = Counter(found[1] for line in lines if (found := MADE_UP.match(line))).most_common(2)
    spaced = len(lines) == 1 and not paused and lines[0].count(" ") > 1
    ways = ["none", "gloss", "any", "tab", ";", ",", "|", *dict(signs), *(["space"] if spaced else [])]
    if glossed - labelled >= max(2, 0.6 * len(lines)):
        return "gloss", ways, True
    if best in "\t|" and any(best in line for line in lines):
        return best.replace("\t", "tab"), ways, True
    widths = Counter(line.count(best) for line in paused if text.saved or not line.endswith(best))
    width, even = widths.most_common(1)[0] if widths else (0, 0)
    is_table = width > 0 and (even >= 0.75 * len(lines) > 1 or (text.saved and len(lines) > 3))
    runs_on = width > 1 and (width + 1 >= len(lines) or all(f"{best} " in line for line in paused))
    if is_table and (text.anki or not runs_on) and not labelled:
        return best, ways, True
    made_up = signs[0][0] if signs and signs[0][1] >= max(2, 0.75 * len(lines)) else None
    if made_up and made_up != "-" and not labelled:
        return made_up, ways, False
    return (
        "any",
        ways,
        not (made_up or spaced or 0 < 2 * len(paused) <= len(lines) or 4 * glossed > len(lines)),
    )


def split(text: Text, separator: str) -> Table:
    lines, anki, saved = text
    if separator == "any":
        lines = [LABEL.sub("", line) for line in lines]
    if separator == "|":
        lines = [line.removeprefix("|") if line.endswith("|") else line for line in lines]  # Markdown.
    rows = map(_glossed, lines) if separator == "gloss" else _cells(lines, separator)
    if anki or separator == "tab":
        # Columns of ids, decks and tags are emptied, so that the others keep their numbers.
        unused = {number.strip() for key, number in anki.items() if key.endswith(" column")}
        rows = (["" if str(n) in unused else _plain(cell) for n, cell in enumerate(row, 1)] for row in rows)
    header = int("columns" in anki) if anki else None
    return Table(rows_of(rows), saved, separator not in ("any", "space"), header)


def _cells(lines: list[str], separator: str) -> Iterator[list[str]]:
    """`csv` knows one kind of quote and one delimiter, and a stray quote would swallow the lines below it."""

    def for_csv(found: re.Match[str]) -> str:
        if quoted := found["quoted"]:
            return quoted if quoted[0] == '"' else '"' + quoted[1:-1].replace('"', '""') + '"'
        return '\N{ZERO WIDTH SPACE}"' if found["stray"] else "\x1f"

    edge = PAUSE.pattern if separator == "any" else re.escape(NAMED.get(separator, separator))
    parts = re.compile(rf'(?m)(?P<quoted>{QUOTED})(?= *(?:{edge}|[.。]?$))|(?P<stray>")|{edge}')
    return csv.reader(StringIO(parts.sub(for_csv, "\n".join(lines))), delimiter="\x1f", skipinitialspace=True)


def _glossed(line: str) -> list[str]:
    gloss = GLOSS.search(line, marker.end() if (marker := MARKER.match(line)) else 0)
    return [line[: gloss.start()], line[gloss.end() :]] if gloss else [line]


def _plain(field: str) -> str:
    return MARKUP.sub(lambda found: " " if found[1] else "", field)
