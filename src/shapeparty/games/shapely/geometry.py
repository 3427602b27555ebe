"""The exact geometry behind the canvas. Points and turns are complex numbers."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from shapeparty.sdk.points import Point


class Core:
    """A piece with a sliver shaved off all round. Two cores meet only where their pieces truly overlap."""

    def __init__(self, outline: Sequence[Point], shave: float) -> None:
        whole = shapely.Polygon(outline)
        self._hull = _as_complex(shapely.get_coordinates(whole.convex_hull))
        self._shaved = whole.buffer(-shave, join_style="mitre")
        self._rim = _as_complex(shapely.get_coordinates(self._shaved))
        shapely.prepare(self._shaved)

    def lies_within(self, pivot: complex, turn: complex, low: float, high: float) -> bool:
        """Whether every coordinate of the whole piece, so placed, is between the two bounds."""
        coordinates = (self._hull * turn + pivot).view(np.float64)
        return bool(low <= coordinates.min() and coordinates.max() <= high)

    def meets(self, other: "Core", pivot: complex, turn: complex) -> bool:
        """This core stays at the origin, where its index is built once, and the other is placed."""
        rim = (other._rim * turn + pivot).view(np.float64).reshape(-1, 2)
        return bool(shapely.intersects(self._shaved, shapely.polygons(rim)))


def _as_complex(points: ArrayLike) -> NDArray[np.complex128]:
    return np.ascontiguousarray(points, dtype=np.float64).view(np.complex128).ravel()
