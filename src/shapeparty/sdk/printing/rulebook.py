"""Sets headed sections in columns, as large as their language allows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.lettering import LEADING, Block, wrapped
from shapeparty.sdk.printing.palette import Colour, bright
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.sheets import HEIGHT, WIDTH

_LARGEST = 4.0
_GUTTER = 10


class Section(NamedTuple):
    heading: str
    paragraphs: Sequence[str]
    numbered: bool = False


class _Setting(NamedTuple):
    """A section, set in type of one size."""

    heading: Block
    paragraphs: list[Block]
    indent: float
    size: float

    def tops(self) -> Iterator[float]:
        """Of each paragraph, and lastly of what follows."""
        y = self.heading.height + self.size
        for paragraph in self.paragraphs:
            yield y
            y += paragraph.height + 0.5 * self.size
        yield y

    @property
    def height(self) -> float:
        return max(self.tops())


def rules_page(pen: Pen, title: str, sections: Sequence[Section]) -> None:
    pen.text(title, Area(0, 0, WIDTH, 14), 11, bold=True, align="left")
    width = (WIDTH - _GUTTER) / 2
    flow(pen, sections, [Area(x, 19, width, HEIGHT - 15) for x in (0, width + _GUTTER)])


def flow(pen: Pen, sections: Sequence[Section], columns: Sequence[Area]) -> None:
    """The columns are equally wide, and no section is split between two."""
    size = _LARGEST
    while True:
        settings = [_set(section, size, columns[0].width) for section in sections]
        places = list(_places(settings, columns))
        if len(places) == len(settings):
            break
        size *= 0.98
    for index, (setting, place) in enumerate(zip(settings, places, strict=True)):
        with pen.at(*place):
            _draw(pen, setting, bright(index))


def _set(section: Section, size: float, width: float) -> _Setting:
    indent = 1.8 * size if section.numbered else 0
    paragraphs = [wrapped(paragraph, size, width - indent) for paragraph in section.paragraphs]
    return _Setting(wrapped(section.heading, 1.45 * size, width, bold=True), paragraphs, indent, size)


def _places(settings: Sequence[_Setting], columns: Sequence[Area]) -> Iterator[tuple[float, float]]:
    """For as many sections as fit."""
    waiting = list(settings)
    for column in columns:
        y = 0.0
        while waiting and y + waiting[0].height <= column.height:
            yield column.x, column.y + y
            y += waiting[0].height + waiting[0].size
            del waiting[0]


def _draw(pen: Pen, setting: _Setting, colour: Colour) -> None:
    size = setting.size
    pen.block(setting.heading, 0, 0)
    motifs.scrap(pen, 0, setting.heading.height + 0.15 * size, 14, 0.35 * size, colour)
    for number, (paragraph, top) in enumerate(zip(setting.paragraphs, setting.tops(), strict=False), start=1):
        pen.block(paragraph, setting.indent, top)
        if setting.indent:
            x, y = 0.65 * size, top + size * LEADING / 2
            pen.circle(x, y, 0.65 * size, Look(colour))
            pen.number(number, x, y, 0.85 * size)
