"""What outlines enclose, found on a fine grid: nearly exact, and no slower however often they cross."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.bool_]

_CELLS = 9
"""Across a pixel. Odd, so that one cell lies at the pixel's centre."""
_CELLS_A_DOT = 2


def enclosed(rings: Sequence[NDArray[np.float64]], side: int, hairline: float) -> Grid:
    """Side × side pixels about the origin, with gaps of up to two hairlines closed and holes filled."""
    reach = hairline * _CELLS
    margin = int(reach) + 3
    size = side * _CELLS + 2 * margin
    corners = [np.concatenate(rings), np.concatenate([np.roll(ring, -1, axis=0) for ring in rings])]
    starts, ends = np.clip(corners, -side / 2, side / 2)  # Rounding can push a tiny, far shape off centre.
    ink = _dotted(starts * _CELLS + size / 2, (ends - starts) * _CELLS, size)
    # Half a cell more takes back the thickness of the ink itself.
    outside = _grown(_open_to_the_edge(~_grown(ink, reach)), reach + 0.5)
    centres = slice(margin + _CELLS // 2, -margin, _CELLS)
    return ~outside[centres, centres]


def _dotted(starts: NDArray[np.float64], steps: NDArray[np.float64], size: int) -> Grid:
    ink = np.zeros((size, size), dtype=np.bool_)
    dots = (np.hypot(*steps.T) / _CELLS_A_DOT).astype(int) + 1
    order = np.argsort(dots)
    dots, places, strides = dots[order], starts[order], (steps / dots[:, None])[order]
    for dot in range(dots[-1]):
        unfinished = slice(np.searchsorted(dots, dot, side="right"), None)
        columns, rows = places[unfinished].astype(int).T
        ink[rows, columns] = True
        places[unfinished] += strides[unfinished]
    return ink


def _grown(grid: Grid, reach: float) -> Grid:
    most, size = int(reach), len(grid)
    framed, grown = np.pad(grid, most), np.zeros_like(grid)
    for down, right in product(range(2 * most + 1), repeat=2):
        if np.hypot(down - most, right - most) <= reach:
            grown |= framed[down : down + size, right : right + size]
    return grown


def _open_to_the_edge(free: Grid) -> Grid:
    """Floods whole runs of free cells, along rows and columns in turn. The rim must be free."""
    across = np.cumsum(~free).reshape(free.shape)
    down = np.cumsum(~free.T).reshape(free.shape).T
    wet = np.zeros_like(free)
    wet[0, 0], before = True, 0
    while wet.sum() > before:
        before = int(wet.sum())
        for runs in (across, down):
            wet = free & np.isin(runs, runs[wet], kind="table")
    return wet
