"""Pieces, badges and marks that any set can use, drawn around their centres."""

from shapeparty.sdk.pieces import PieceId, outline
from shapeparty.sdk.printing.palette import Badge, Colour
from shapeparty.sdk.printing.pen import Look, Pen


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
