"""A figure on paper, drawn around its centre."""

from shapeparty.games.figurata.deck import FigureId, figure_path
from shapeparty.sdk.printing.palette import FIGURE_INKS, Colour
from shapeparty.sdk.printing.pen import Look, Pen

_FIGURE_PEN = 9


def draw_figure(pen: Pen, figure: FigureId, x: float, y: float, size: float) -> None:
    with pen.at(x - size / 2, y - size / 2, scale=size / 100):
        pen.path(figure_path(figure), Look(line=_ink_of(figure), weight=_FIGURE_PEN))


def _ink_of(figure: FigureId) -> Colour:
    """F1: the colour means nothing. It is the one that the figure has on screen."""
    mixed = 0
    for letter in figure:
        mixed = (mixed * 31 + ord(letter)) % 9973
    return FIGURE_INKS[mixed % len(FIGURE_INKS)]
