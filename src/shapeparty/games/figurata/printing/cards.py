"""The figure cards, the tiles that number them, and the cards that a presenter draws."""

from functools import partial

from shapeparty.games.figurata.deck import FigureId, cards
from shapeparty.games.figurata.moves import MOST_CARDS
from shapeparty.games.figurata.printing.figures import draw_figure
from shapeparty.languages import Language, translate
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import INK, SUN, TEAL, TOMATO
from shapeparty.sdk.printing.pen import Area, Look, Pen
from shapeparty.sdk.printing.sheets import Grid, Part

FIGURE_CARD = Grid(60, 60)
NUMBER_CARD = Grid(36, 48)
_TILE = Grid(36, 36)
_NUMBERS = range(1, MOST_CARDS + 1)


def figure_cards(language: Language) -> Part:
    fronts = FIGURE_CARD.pages([partial(figure_card, figure=front) for front, _ in cards()])
    backs = FIGURE_CARD.pages([partial(figure_card, figure=back) for _, back in cards()], backs=True)
    return Part(
        translate(language, "Figure cards"),
        [side for sheet in zip(fronts, backs, strict=True) for side in sheet],
        len(cards()),
        translate(
            language, "Print on both sides, flipped on the long edge. Cut from the side with the crosses."
        ),
        two_sided=True,
    )


def figure_card(pen: Pen, figure: FigureId) -> None:
    """It has no border, so that a back that is a little off does not show it."""
    motifs.top_mark(pen, 30, 5.5, INK)
    draw_figure(pen, figure, 30, 32.5, 48)


def number_tiles(language: Language) -> Part:
    return Part(
        translate(language, "Number tiles"),
        _TILE.pages([partial(_tile, number=number) for number in _NUMBERS]),
        len(_NUMBERS),
        translate(language, "One tile lies beside each figure card on the table."),
    )


def _tile(pen: Pen, number: int) -> None:
    pen.circle(18, 18, 14, Look(line=SUN, weight=1.6))
    _numeral(pen, number, 18, 18, 16)


def number_cards(language: Language) -> Part:
    return Part(
        translate(language, "Number cards"),
        NUMBER_CARD.pages([partial(_number_card, number=number) for number in _NUMBERS]),
        len(_NUMBERS),
        translate(language, "These are secret. If a number shows through, glue the page to a second sheet."),
    )


def _number_card(pen: Pen, number: int) -> None:
    pen.box(Area(3.5, 3.5, 29, 41), Look(line=TEAL, weight=0.6), 2.5)
    motifs.piece(pen, "wave", 18, 10, 26, Look(TOMATO))
    _numeral(pen, number, 18, 24, 12)
    pen.text("Figurata", Area(5, 36, 26, 5), 3, bold=True, colour=TEAL)


def _numeral(pen: Pen, number: int, x: float, y: float, size: float) -> None:
    pen.number(number, x, y, size)
    if number in (6, 9):
        pen.line((x - size / 5, y + size / 2), (x + size / 5, y + size / 2), Look(line=INK, weight=size / 16))
