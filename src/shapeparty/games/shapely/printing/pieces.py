"""The pieces, at the scale of the canvases."""

from collections.abc import Sequence
from functools import partial

from shapeparty.games.shapely.printing.tokens import TOKEN, tokens
from shapeparty.languages import Language, translate
from shapeparty.sdk.pieces import PieceId, outline, piece_ids
from shapeparty.sdk.printing import motifs
from shapeparty.sdk.printing.palette import bright
from shapeparty.sdk.printing.pen import Area, Pen
from shapeparty.sdk.printing.sheets import CUT, HEIGHT, WIDTH, Part

CANVAS = 160
"""The side of a canvas, which makes the thinnest piece 7 mm wide."""
_ROOM_FOR_SCISSORS = 6

Shelf = list[PieceId]


def pieces(language: Language) -> Part:
    *full, last = _pages(_shelves())
    return Part(
        translate(language, "Pieces, and the tokens"),
        [
            *(partial(_page, shelves=shelves) for shelves in full),
            partial(_last_page, shelves=last, language=language),
        ],
        len(piece_ids()),
        translate(
            language, "Pieces are easier to move if you glue the page to card before you cut them out."
        ),
    )


def _bounds(piece: PieceId) -> Area:
    xs, ys = zip(*((x * CANVAS, y * CANVAS) for x, y in outline(piece)), strict=True)
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _width(shelf: Shelf) -> float:
    return sum(_bounds(piece).width for piece in shelf)


def _height(shelf: Shelf) -> float:
    return max(_bounds(piece).height for piece in shelf)


def _shelves() -> list[Shelf]:
    """The tallest piece first, each on the first shelf with room for it."""
    shelves: list[Shelf] = []
    for piece in sorted(piece_ids(), key=lambda piece: -_bounds(piece).height):
        for shelf in shelves:
            if _width([*shelf, piece]) + len(shelf) * _ROOM_FOR_SCISSORS <= WIDTH:
                shelf.append(piece)
                break
        else:
            shelves.append([piece])
    return shelves


def _pages(shelves: Sequence[Shelf]) -> list[list[Shelf]]:
    pages: list[list[Shelf]] = [[]]
    for shelf in shelves:
        if sum(_height(above) + _ROOM_FOR_SCISSORS for above in pages[-1]) + _height(shelf) > HEIGHT:
            pages.append([])
        pages[-1].append(shelf)
    return pages


def _page(pen: Pen, shelves: Sequence[Shelf]) -> None:
    top = 0.0
    for shelf in shelves:
        left = (WIDTH - _width(shelf) - (len(shelf) - 1) * _ROOM_FOR_SCISSORS) / 2
        for piece in shelf:
            bounds = _bounds(piece)
            y = top + (_height(shelf) - bounds.height) / 2
            look = CUT._replace(fill=bright(piece_ids().index(piece)))
            motifs.piece(pen, piece, left - bounds.x, y - bounds.y, CANVAS, look)
            left += bounds.width + _ROOM_FOR_SCISSORS
        top += _height(shelf) + _ROOM_FOR_SCISSORS


def _last_page(pen: Pen, shelves: Sequence[Shelf], language: Language) -> None:
    _page(pen, shelves)
    with pen.at(0, HEIGHT - 2 * TOKEN - 2):
        tokens(pen, language)
