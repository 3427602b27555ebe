"""What people call their lists, columns and sheets, and which code pages they save in."""

import re
import tomllib
from pathlib import Path

from shapeparty.sdk.spelling import folded

_HABITS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
CODE_PAGES: dict[str, str] = _HABITS["code_pages"]
NAMES = {kind: {*map(folded, names.split(","))} for kind, names in _HABITS["names"].items()}
WORD_NAMES = NAMES["words"] | NAMES["lists"]
_NUMBERED_PART = re.compile(rf"\b({'|'.join(NAMES['parts'])}) ?\d|第.{{1,3}}[课課周週]")


def name_of(cell: str) -> str:
    """“Word (English):” is called “word”."""
    return folded(cell[:80]).partition("(")[0].strip(" *\"'.:#").replace("_", " ")


def says_word(name: str) -> bool:
    """“Word”, and also “English word” or “Word 1”."""
    return name in WORD_NAMES or (len(name.split()) <= 3 and not WORD_NAMES.isdisjoint(name.split()))


def reads_as_title(text: str) -> bool:
    text = folded(text[:200])
    named = not NAMES["lists"].isdisjoint([text, *re.findall(r"\w+", text), *re.findall(r"\w+ list\b", text)])
    labelled = not text[0].isdigit() and (":" in text or len(text.split()) > 5)
    return named or labelled or _NUMBERED_PART.search(text) is not None
