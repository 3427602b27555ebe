"""Where pieces lie on a canvas, and whether they may (S4)."""

import cmath
import math
import threading
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from shapeparty.sdk.pieces import PieceId, outline
from shapeparty.sdk.points import Point
from shapeparty.value import Value

if TYPE_CHECKING:
    from shapeparty.games.shapely.geometry import Core

TOLERANCE = 0.001
"""An overlap or overhang this deep still counts as touching."""
_LEEWAY = TOLERANCE + 1e-9  # Exactly the tolerance passes, however the floats round.

Fault = Literal["overhang", "overlap"]


class Placement(Value, frozen=True):
    """One piece on the unit canvas. In SVG: `translate(x y) rotate(angle)` on the piece's outline."""

    piece: PieceId
    x: Annotated[float, Meta(ge=-1, le=2)]
    """Where the pivot lies, from the left edge."""
    y: Annotated[float, Meta(ge=-1, le=2)]
    """Where the pivot lies, from the top edge."""
    angle: Annotated[float, Meta(ge=-3600, le=3600)]
    """Degrees, clockwise on the screen."""


def placed_outline(placement: Placement) -> tuple[Point, ...]:
    """The piece's corners on the canvas, in the deck's order."""
    pivot, turn = _frame(placement)
    corners = (complex(x, y) * turn + pivot for x, y in outline(placement.piece))
    return tuple((corner.real, corner.imag) for corner in corners)


def find_fault(pieces: Sequence[Placement], before: Collection[Placement] = ()) -> Fault | None:
    """What makes an arrangement illegal. Pieces that lie as in the legal one `before` are not tried again."""
    still: list[Placement] = []
    moved: list[Placement] = []
    for placement in pieces:
        # A second copy dropped exactly on the first has moved, though it equals one that has not.
        (still if placement in before and placement not in still else moved).append(placement)
    if any(map(overhangs, moved)):
        return "overhang"
    pairs = [*combinations(moved, 2), *((one, other) for one in moved for other in still)]
    return "overlap" if any(overlap(one, other) for one, other in pairs) else None


def overhangs(placement: Placement) -> bool:
    radius = reach(placement.piece)
    if radius <= placement.x <= 1 - radius and radius <= placement.y <= 1 - radius:
        return False
    return not _core(placement.piece).lies_within(*_frame(placement), -_LEEWAY, 1 + _LEEWAY)


def overlap(one: Placement, other: Placement) -> bool:
    """Whether the two share a patch that is thicker than the tolerance."""
    if math.hypot(one.x - other.x, one.y - other.y) > reach(one.piece) + reach(other.piece):
        return False
    (pivot, turn), (other_pivot, other_turn) = _frame(one), _frame(other)
    return _core(one.piece).meets(_core(other.piece), (other_pivot - pivot) / turn, other_turn / turn)


@cache
def reach(piece: PieceId) -> float:
    """The radius of the circle around the pivot that holds the piece."""
    return max(math.hypot(x, y) for x, y in outline(piece))


def _frame(placement: Placement) -> tuple[complex, complex]:
    """The pivot and the turn as complex numbers: a corner lands on `corner * turn + pivot`."""
    return complex(placement.x, placement.y), cmath.rect(1, math.radians(placement.angle))


class _Cores(threading.local):
    """GEOS's prepared shapes may not be shared between threads, and bots think in their own."""

    def __init__(self) -> None:
        self.by_piece: dict[PieceId, Core] = {}


_cores = _Cores()


def _core(piece: PieceId) -> "Core":
    if piece not in _cores.by_piece:
        # Imported at the first drag, so that start-up does not wait for NumPy and GEOS.
        from shapeparty.games.shapely.geometry import Core

        _cores.by_piece[piece] = Core(outline(piece), shave=_LEEWAY / 2)
    return _cores.by_piece[piece]
