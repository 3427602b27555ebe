"""A page for each player: a canvas, and the guess cards below it."""

from functools import partial

from shapeparty.games.shapely.options import DECOYS, SEATS
from shapeparty.games.shapely.printing.pieces import CANVAS
from shapeparty.languages import Language, translate
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import BADGES, FAINT, INK, Badge
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.sheets import WIDTH, Grid, Part, cut_marks

SLOTS = range(1, SEATS[-1] + DECOYS + 1)

_GUESS_CARD = Grid(45, 30)
_BORDER = (WIDTH - CANVAS) / 2
_DOTS = range(20, CANVAS, 20)


def canvases(language: Language) -> Part:
    return Part(
        translate(language, "Canvases, each with eight guess cards"),
        [partial(_page, badge=badge) for badge in BADGES],
        len(BADGES),
        translate(language, "Cut from mark to mark. The coloured frame is the edge of the canvas."),
    )


def _page(pen: Pen, badge: Badge) -> None:
    _canvas(pen, badge)
    places = _GUESS_CARD.places(len(SLOTS), top=WIDTH)
    for slot, place in zip(SLOTS, places, strict=True):
        with pen.at(place.x, place.y):
            _guess_card(pen, badge, slot)
    cut_marks(pen, [Area(0, 0, WIDTH, WIDTH), *places])


def _canvas(pen: Pen, badge: Badge) -> None:
    pen.box(Area(_BORDER, _BORDER, CANVAS, CANVAS), Look(line=badge.colour, weight=1))
    for x in _DOTS:
        for y in _DOTS:
            pen.circle(_BORDER + x, _BORDER + y, 0.35, Look(FAINT))
    motifs.top_mark(pen, WIDTH / 2, _BORDER / 2, badge.colour)
    foot = WIDTH - _BORDER / 2
    motifs.badge(pen, badge, WIDTH / 2 - 11, foot, 6)
    pen.text("Shapely", Area(WIDTH / 2 - 6, foot - 3, 30, 6), 4.6, bold=True, align="left")


def _guess_card(pen: Pen, badge: Badge, slot: int) -> None:
    pen.box(Area(3, 3, 39, 24), Look(line=badge.colour, weight=0.5), 2)
    motifs.badge(pen, badge, 14, 15, 10)
    pen.number(slot, 29.5, 15, 15, INK)
