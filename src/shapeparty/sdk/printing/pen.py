"""Draws on a page in millimetres, with y down as in the decks."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from math import ceil
from typing import Literal, NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from svg.path import Arc, Close, CubicBezier, Line, Move, parse_path

from shapeparty.sdk.points import Point
from shapeparty.sdk.printing.lettering import CAP_HEIGHT, LEADING, Block, fitted
from shapeparty.sdk.printing.palette import INK, Colour

Align = Literal["left", "centre", "right"]

_ROUND = 1
_DEGREES_A_STEP = 4


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Look(NamedTuple):
    fill: Colour | None = None
    line: Colour | None = None
    weight: float = 0.25
    dashes: tuple[float, ...] = ()


class Pen:
    def __init__(self, canvas: Canvas, left: float, top: float) -> None:
        """The origin is given in the PDF's own points."""
        self._canvas = canvas
        canvas.transform(mm, 0, 0, -mm, left, top)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)

    @contextmanager
    def at(
        self, x: float, y: float, *, scale: float = 1, turn: float = 0, mirrored: bool = False
    ) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        self._canvas.scale(-scale if mirrored else scale, scale)
        yield
        self._canvas.restoreState()

    def line(self, start: Point, end: Point, look: Look) -> None:
        self._take(look)
        self._canvas.line(*start, *end)

    def box(self, area: Area, look: Look, radius: float = 0) -> None:
        stroke, fill = self._take(look)
        if radius:
            self._canvas.roundRect(*area, radius, stroke=stroke, fill=fill)
        else:
            self._canvas.rect(*area, stroke=stroke, fill=fill)

    def circle(self, x: float, y: float, radius: float, look: Look) -> None:
        stroke, fill = self._take(look)
        self._canvas.circle(x, y, radius, stroke=stroke, fill=fill)

    def polygon(self, corners: Sequence[Point], look: Look) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
        self._canvas.drawPath(path, *self._take(look))

    def path(self, svg_data: str, look: Look) -> None:
        self._canvas.drawPath(_traced(svg_data), *self._take(look))

    def text(
        self,
        text: str,
        area: Area,
        size: float,
        *,
        bold: bool = False,
        colour: Colour = INK,
        align: Align = "centre",
    ) -> None:
        """Midway down the area, wrapped and shrunk as far as it takes to fit."""
        block = fitted(text, size, area.width, area.height, bold=bold)
        x = area.x + area.width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.block(block, x, area.y + (area.height - block.height) / 2, colour, align)

    def number(self, number: int, x: float, y: float, size: float, colour: Colour = INK) -> None:
        self.text(str(number), Area(x - size, y - size, 2 * size, 2 * size), size, bold=True, colour=colour)

    def block(self, block: Block, x: float, top: float, colour: Colour = INK, align: Align = "left") -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, x, top + block.size * (LEADING + CAP_HEIGHT) / 2)
        canvas.setFont(block.font, block.size)
        canvas.setFillColor(colour)
        draw = {
            "left": canvas.drawString,
            "centre": canvas.drawCentredString,
            "right": canvas.drawRightString,
        }
        for row, line in enumerate(block.lines):
            draw[align](0, -row * block.size * LEADING, line)
        canvas.restoreState()

    def _take(self, look: Look) -> tuple[bool, bool]:
        if look.fill:
            self._canvas.setFillColor(look.fill)
        if look.line:
            self._canvas.setStrokeColor(look.line)
            self._canvas.setLineWidth(look.weight)
            self._canvas.setDash(list(look.dashes))
        return bool(look.line), bool(look.fill)


@cache
def _traced(svg_data: str) -> PDFPathObject:
    path = PDFPathObject()
    for segment in parse_path(svg_data):
        end = _point(segment.end)
        match segment:
            case Move():
                path.moveTo(*end)
            case Close():
                path.close()
            case Line():
                path.lineTo(*end)
            case CubicBezier():
                path.curveTo(*_point(segment.control1), *_point(segment.control2), *end)
            case _:
                steps = ceil(abs(segment.delta if isinstance(segment, Arc) else 180) / _DEGREES_A_STEP)
                for step in range(1, steps + 1):
                    path.lineTo(*_point(segment.point(step / steps)))
    return path


def _point(spot: complex) -> Point:
    return round(spot.real, 3), round(spot.imag, 3)
