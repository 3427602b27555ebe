"""The games' own figures, pieces and badges, drawn around their centres."""

from shapeparty.games.figurata.deck import FigureId, figure_path
from shapeparty.sdk.pieces import PieceId, outline
from shapeparty.sdk.printing.palette import FIGURE_INKS, Badge, Colour
from shapeparty.sdk.printing.pen import Look, Pen

_FIGURE_PEN = 9


def figure(pen: Pen, figure: FigureId, x: float, y: float, size: float) -> None:
    with pen.at(x - size / 2, y - size / 2, scale=size / 100):
        pen.path(figure_path(figure), Look(line=_ink_of(figure), weight=_FIGURE_PEN))


def _ink_of(figure: FigureId) -> Colour:
    """F1: the colour means nothing. It is the one that the figure has on screen."""
    mixed = 0
    for letter in figure:
        mixed = (mixed * 31 + ord(letter)) % 9973
    return FIGURE_INKS[mixed % len(FIGURE_INKS)]


def piece(pen: Pen, piece: PieceId, x: float, y: float, canvas: float, look: Look, turn: float = 0) -> None:
    """At the size that it has on a canvas of this side."""
    with pen.at(x, y, turn=turn):
        pen.polygon([(across * canvas, down * canvas) for across, down in outline(piece)], look)


def badge(pen: Pen, badge: Badge, x: float, y: float, size: float) -> None:
    pen.circle(x, y, size / 2, Look(badge.colour))
    with pen.at(x - size / 2, y - size / 2, scale=size / 24):
        pen.path(badge.symbol, Look(badge.ink))


def top_mark(pen: Pen, x: float, y: float, colour: Colour) -> None:
    pen.polygon([(x, y - 1.2), (x + 2, y + 1.2), (x - 2, y + 1.2)], Look(colour, colour, 0.5))


def scrap(pen: Pen, x: float, y: float, width: float, height: float, colour: Colour) -> None:
    """A strip of paper, cut a little askew."""
    snip = height / 6
    corners = [
        (x, y + snip),
        (x + width, y),
        (x + width - snip, y + height),
        (x + snip, y + height - snip / 2),
    ]
    pen.polygon(corners, Look(colour))
