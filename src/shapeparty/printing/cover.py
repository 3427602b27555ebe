"""The first page: what is in the set, and how to print it."""

from shapeparty.languages import Language, translate
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import FAINT, INK, SOFT_INK, SUN, TEAL
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.rulebook import Section, flow
from shapeparty.sdk.printing.sheets import HEIGHT, WIDTH, Box

_COLUMN = 84
_TOP = 116
_ROW = 11


def page_ranges(box: Box) -> list[range]:
    """Each part's page numbers. The cover is page 1."""
    ranges, first = [], 2
    for part in box.parts:
        ranges.append(range(first, first + len(part.pages)))
        first += len(part.pages)
    return ranges


def cover(pen: Pen, box: Box, language: Language) -> None:
    pen.text("Shapeparty", Area(0, 0, WIDTH, 7), 5, bold=True, colour=SOFT_INK)
    pen.text(box.title, Area(0, 5, WIDTH, 34), 27, bold=True)
    pen.text(box.tagline, Area(0, 39, WIDTH, 12), 5, colour=SOFT_INK)
    with pen.at(0, 57):
        box.art(pen)
    _contents(pen, box, language)
    flow(pen, _advice(box, language), [Area(WIDTH - _COLUMN, _TOP, _COLUMN, 104)])
    _ruler(pen, language)


def _contents(pen: Pen, box: Box, language: Language) -> None:
    pen.text(translate(language, "In this set"), Area(0, _TOP, 60, 7.5), 5.8, bold=True, align="left")
    pen.text(translate(language, "Pages"), Area(62, _TOP + 4, 22, 5), 3, colour=SOFT_INK, align="right")
    motifs.scrap(pen, 0, _TOP + 7.9, 14, 1.4, SUN)
    for row, (part, pages) in enumerate(zip(box.parts, page_ranges(box), strict=True)):
        y = _TOP + 11 + row * _ROW
        span = f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else str(pages[0])
        pen.text(str(part.amount or ""), Area(0, y, 10, _ROW), 4.6, bold=True, align="right")
        pen.text(part.name, Area(13, y + 1, 54, _ROW - 2), 4, align="left")
        pen.text(span, Area(68, y, 16, _ROW), 3.6, colour=SOFT_INK, align="right")
        pen.line((0, y + _ROW), (_COLUMN, y + _ROW), Look(line=FAINT, weight=0.2))


def _advice(box: Box, language: Language) -> list[Section]:
    steps = [translate(language, "Print at actual size, not “fit to page”, on the thickest paper you can.")]
    for part, pages in zip(box.parts, page_ranges(box), strict=True):
        if part.two_sided:
            steps.append(
                translate(
                    language,
                    "Print pages {first} to {last} on both sides, flipped on the long edge. "
                    "Print the rest on one side.",
                    first=pages[0],
                    last=pages[-1],
                )
            )
    if len(steps) == 1:
        steps.append(translate(language, "Print every page on one side only."))
    steps.append(
        translate(language, "Cut straight from mark to mark, and around shapes with a thin dark outline.")
    )
    return [
        Section(translate(language, "How to print it"), steps, numbered=True),
        Section(translate(language, "You also need"), [box.needs]),
    ]


def _ruler(pen: Pen, language: Language) -> None:
    left, y = (WIDTH - 100) / 2, HEIGHT - 9
    for centimetre in range(0, 10, 2):
        pen.box(Area(left + 10 * centimetre, y, 10, 2), Look(TEAL))
    pen.box(Area(left, y, 100, 2), Look(line=INK, weight=0.2))
    check = translate(language, "At the right size, this bar is 10 cm long.")
    pen.text(check, Area(0, y + 3.5, WIDTH, 5), 3.2, colour=SOFT_INK)
