"""Tells beforehand which outlines exact geometry would choke on: its cost grows with each crossing."""

import numpy as np
import shapely
from numpy.typing import NDArray

Geometries = NDArray[np.object_]
_Places = NDArray[np.complex128]
_Indices = NDArray[np.intp]

# Each is about what takes GEOS a second, and at worst a few.
_MOST_CROSSINGS = 3_000
_MOST_CROSSINGS_WHEN_SHIFTED = 120_000
_MOST_EDGES = 200_000
_MOST_NEIGHBOURS = 3_000_000
"""Pairs of edges whose bounding boxes meet."""
_PAIRS_AT_ONCE = 1_000_000
_SMOOTH_TURN, _SHARP_TURN = 0.05, 0.5
_APART = 128
"""In pixels: so far that shapes which are treated one by one do not touch."""


def too_tangled(polygons: Geometries) -> bool:
    """Whether the polygons, in pixels, cross themselves too often to be made valid."""
    polygons = polygons[shapely.get_num_coordinates(polygons) > 5]  # Four corners cross once at most.
    starts, ends, _ = _edges(polygons, np.arange(len(polygons)))
    return _cross_more_than(starts, ends, _MOST_CROSSINGS)


def too_ragged(shapes: Geometries, distance: float) -> bool:
    """Whether the shapes' edges, shifted outward by the distance, cross too often for a buffer."""
    parts, owners = shapely.get_parts(shapely.normalize(shapes), return_index=True)
    parts, whole = shapely.get_parts(parts, return_index=True)  # A collection may hold a multipolygon.
    owners, is_line = owners[whole], shapely.get_dimensions(parts) == 1
    rings, part = shapely.get_rings(parts, return_index=True)
    starts, ends = np.concatenate(
        [
            _beside_rings(*_edges(rings, owners[part]), distance),
            _around_lines(*_edges(parts[is_line], owners[is_line])[:2], distance),
        ],
        axis=1,
    )
    return _cross_more_than(starts, ends, _MOST_CROSSINGS_WHEN_SHIFTED)


def _beside_rings(starts: _Places, ends: _Places, rings: _Indices, distance: float) -> _Places:
    """Roughly the path that a buffer starts from, as a row of starts and a row of ends."""
    shifts = _shifts(starts, ends, distance)
    following = np.where(rings == np.roll(rings, -1), np.roll(shifts, -1), shifts)
    turns = np.angle(following * shifts.conj()) * np.sign(distance)
    mitres = (shifts + following) / np.maximum(1 + np.cos(turns), 1)
    # At a sharp hollow the path goes back to the corner itself, and at a smooth bend it makes no detour.
    detours = np.column_stack([shifts, np.where(turns > _SHARP_TURN, 0, mitres), following])
    path = ends[:, None] + np.where(abs(turns[:, None]) < _SMOOTH_TURN, mitres[:, None], detours)
    return np.array(_steps(path.ravel(), rings.repeat(3))[:2])


def _around_lines(starts: _Places, ends: _Places, distance: float) -> _Places:
    """An edge that encloses nothing gets a ring of its own."""
    aside = _shifts(starts, ends, distance)
    around = np.array([starts + aside, ends - 1j * aside, ends - aside, starts + 1j * aside])
    return np.array([around.ravel(), np.roll(around, 1, axis=0).ravel()])


def _shifts(starts: _Places, ends: _Places, distance: float) -> _Places:
    shifts: _Places = 1j * distance * np.exp(1j * np.angle(ends - starts))
    return shifts


def _edges(lines: Geometries, owners: _Indices) -> tuple[_Places, _Places, _Indices]:
    """Each owner's are moved clear of the others'."""
    corners, line = shapely.get_coordinates(lines, return_index=True)
    return _steps(corners.view(np.complex128)[:, 0] + owners[line] * _APART, line)


def _steps(corners: _Places, lines: _Indices) -> tuple[_Places, _Places, _Indices]:
    """The start, the end and the line of each step from one corner to the next."""
    real = (lines[:-1] == lines[1:]) & (corners[:-1] != corners[1:])
    return corners[:-1][real], corners[1:][real], lines[1:][real]


def _cross_more_than(starts: _Places, ends: _Places, most: int) -> bool:
    """Also true of edges that are too many or too close to count. It stops as soon as it knows."""
    count = len(starts)
    if count * (count - 1) // 2 <= most:
        return False
    if count > _MOST_EDGES:
        return True
    edges = np.asarray(shapely.linestrings(np.column_stack([starts, ends]).view(float).reshape(-1, 2, 2)))
    tree = shapely.STRtree(edges)
    batch = max(1, _PAIRS_AT_ONCE // count)
    neighbours = crossings = 0
    for first in range(0, count, batch):
        one, other = tree.query(edges[first : first + batch])
        one += first
        one, other = one[one + 1 < other], other[one + 1 < other]
        a, b, c, d = starts[one], ends[one], starts[other], ends[other]
        neighbours += len(one)
        crossings += int((_parted(a, b, c, d) & _parted(c, d, a, b)).sum())
        if neighbours > _MOST_NEIGHBOURS or crossings > most:
            return True
    return False


def _parted(start: _Places, end: _Places, one: _Places, other: _Places) -> NDArray[np.bool_]:
    """Whether the two points lie on different sides of the line."""
    along = (end - start).conj()
    return ((one - start) * along).imag * ((other - start) * along).imag < 0
