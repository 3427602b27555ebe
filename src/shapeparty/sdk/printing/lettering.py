"""Chooses a font for a text, and fits the text to its space by measuring. Sizes are in millimetres."""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import NamedTuple

import regex
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from shapeparty.refusal import Refused

LEADING = 1.25
CAP_HEIGHT = 0.7

_FAMILIES = ("Fredoka", "DejaVu")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Letters are set one by one from the left. That suits plain accents, but not scripts that join or stack.
_NEEDS_SHAPING = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]|(?![\u0300-\u036f])\p{Mark}")
# A line may end after a space or a hyphen, but not before the marks that French sets off with a space.
_UNBROKEN = regex.compile(r"(?:[^ -]| (?=[:;!?»])|(?<=«) )+[ -]*|[ -]+")
_SHRINK = 0.96


class Block(NamedTuple):
    """Text that is ready to be drawn."""

    lines: tuple[str, ...]
    font: str
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    @property
    def width(self) -> float:
        return max((stringWidth(line, self.font, self.size) for line in self.lines), default=0)


def font_for(text: str, *, bold: bool = False) -> str:
    """The first font that has all the letters, so that no word mixes two."""
    letters = _visible(text)
    if not _NEEDS_SHAPING.search(letters):
        for family in _FAMILIES:
            font = f"{family}-{'Bold' if bold else 'Regular'}"
            if _letters_of(font).issuperset(letters):
                return font
    raise Refused(
        "cannot_print_word",
        "“{word}” cannot be printed: the fonts draw Latin, Greek and Cyrillic letters, but not all of these.",
        word=text,
    )


def wrapped(text: str, size: float, width: float, *, bold: bool = False, split_words: bool = True) -> Block:
    font = font_for(text, bold=bold)

    def fits(line: str) -> bool:
        return stringWidth(line.rstrip(), font, size) <= width

    lines = [""]
    for word in _UNBROKEN.findall(_visible(text)):
        for bit in regex.findall(r"\X", word) if split_words and not fits(word) else [word]:
            if lines[-1] and not fits(lines[-1] + bit):
                lines.append("")
            lines[-1] += bit
    return Block(tuple(line.strip() for line in lines), font, size)


def fitted(text: str, largest: float, width: float, height: float, *, bold: bool = False) -> Block:
    """As large as fits. A word is split only where it would otherwise shrink to less than half."""
    size = largest
    while True:
        block = wrapped(text, size, width, bold=bold, split_words=size < largest / 2)
        if block.width <= width and block.height <= height:
            return block
        size *= _SHRINK


def _visible(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("\u202f", "\u00a0")


@cache
def _letters_of(font: str) -> frozenset[str]:
    """Also makes the font known to ReportLab."""
    loaded = TTFont(font, BytesIO(files(__package__).joinpath("fonts", f"{font}.ttf").read_bytes()))
    registerFont(loaded)
    # Beyond the basic plane, ReportLab writes text that cannot be read back.
    return frozenset(chr(code) for code, glyph in loaded.face.charToGlyph.items() if glyph and code <= 0xFFFF)
