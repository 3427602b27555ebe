"""What a set is made of, and how cards lie on a sheet.

Every page is drawn in one frame that is centred on the paper. So both papers get the same parts at the same
size, and a back that mirrors its front within the frame lines up with it.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from shapeparty.sdk.printing.palette import INK, LINE
from shapeparty.sdk.printing.pen import Area, Look, Pen

WIDTH = 180
HEIGHT = 240

CUT = Look(line=INK, weight=0.2)
FOLD = Look(line=LINE, weight=0.3, dashes=(1.5, 1.5))
_CROSS = Look(line=LINE, weight=0.12)

Drawing = Callable[[Pen], None]
"""A page or a card, drawn from its own top left corner."""


class Part(NamedTuple):
    name: str
    pages: Sequence[Drawing]
    amount: int | None = None
    advice: str = ""
    """Stands at the foot of its pages."""
    two_sided: bool = False
    has_words: bool = False
    """Own words change this part alone."""


class Box(NamedTuple):
    """A game's whole set."""

    title: str
    tagline: str
    art: Drawing
    """For the cover: as wide as the frame, and 50 high."""
    needs: str
    parts: Sequence[Part]


class Grid(NamedTuple):
    """Cards that touch, so that one cut frees two."""

    width: float
    height: float

    @property
    def columns(self) -> int:
        return int(WIDTH // self.width)

    def pages(self, cards: Sequence[Drawing], *, backs: bool = False) -> list[Drawing]:
        room = self.columns * int(HEIGHT // self.height)
        return [
            partial(self.draw, cards=cards[first : first + room], backs=backs)
            for first in range(0, len(cards), room)
        ]

    def draw(self, pen: Pen, cards: Sequence[Drawing], *, backs: bool = False) -> None:
        places = self.places(len(cards), backs=backs)
        for card, place in zip(cards, places, strict=True):
            with pen.at(place.x, place.y):
                card(pen)
        # No printer hits the back exactly, so marks on the cards there would survive the cut.
        cut_marks(pen, places, crosses=not backs)

    def places(self, count: int, *, backs: bool = False, top: float = 0) -> list[Area]:
        left = (WIDTH - self.columns * self.width) / 2
        places = []
        for index in range(count):
            row, column = divmod(index, self.columns)
            x = left + column * self.width
            places.append(Area(WIDTH - x - self.width if backs else x, top + row * self.height, *self))
        return places


def cut_marks(pen: Pen, cards: Iterable[Area], *, crosses: bool = True) -> None:
    """Ticks around the cards for a ruler, and a cross at each corner for when the margins are off."""
    corners = sorted({(x + dx, y + dy) for x, y, w, h in cards for dx in (0, w) for dy in (0, h)})
    xs, ys = (sorted(set(axis)) for axis in zip(*corners, strict=True))
    for x in xs:
        column = [y for corner_x, y in corners if corner_x == x]
        if column[0] == ys[0]:
            pen.line((x, ys[0] - 4.5), (x, ys[0] - 1.5), CUT)
        pen.line((x, ys[-1] + 1.5), (x, ys[-1] + 4.5), CUT)
    for y in ys:
        pen.line((xs[0] - 4.5, y), (xs[0] - 1.5, y), CUT)
        pen.line((xs[-1] + 1.5, y), (xs[-1] + 4.5, y), CUT)
    for x, y in corners if crosses else ():
        pen.line((x - 1.2, y), (x + 1.2, y), _CROSS)
        pen.line((x, y - 1.2), (x, y + 1.2), _CROSS)
