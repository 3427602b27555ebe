"""How well one shape can stand for another, whatever their sizes: the builder's own eye."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.polygon import orient

Points = NDArray[np.complex128]
"""x + iy, so that multiplying turns them."""

_HEADING = 0.5
"""What a difference in the outline's direction counts, beside a difference in its place."""
_BULK = 0.06
_HOLLOWNESS = 0.3
_TOLERANCE = 0.23


@dataclass(frozen=True)
class Contour:
    points: Points
    """Evenly spread along the outline, centred, and scaled to size 1."""
    headings: Points
    size: float
    """The root mean square distance of the outline from its centre."""
    bulk: float
    """The area at size 1: π for a disc, and little for a stroke."""
    hollowness: float
    """How much longer the outline is than a string around it: 0 for a disc or a bar, 0.5 for a comb."""

    def mirrored(self) -> "Contour":
        # A mirror also reverses the way round, which turns the headings back.
        return replace(self, points=-self.points.conj(), headings=self.headings.conj())


def corners_of(ring: shapely.LinearRing) -> Points:
    """The first corner comes again at the end."""
    corners: Points = shapely.get_coordinates(ring) @ np.array([1, 1j])
    return corners


def contour_of(shapes: Sequence[Polygon], count: int = 36) -> Contour:
    rings = [corners_of(ring) for ring in shapely.get_rings([orient(shape) for shape in shapes])]
    starts = np.concatenate([ring[:-1] for ring in rings])
    edges = np.concatenate([np.diff(ring) for ring in rings])
    ends = np.cumsum(abs(edges))
    stops = (np.arange(count) + 0.5) / count * ends[-1]
    on = np.searchsorted(ends, stops)
    headings = edges[on] / abs(edges[on])
    points = starts[on] + edges[on] - headings * (ends[on] - stops)
    points -= points.mean()
    size = float(np.sqrt((abs(points) ** 2).mean()))
    bulk = sum(shape.area for shape in shapes) / size**2
    hollowness = np.log(ends[-1] / shapely.MultiPolygon(shapes).convex_hull.length)
    return Contour(points / size, headings, size, bulk, float(hollowness))


def resemblance(model: Contour, stand_in: Contour, angles: NDArray[np.float64]) -> NDArray[np.float64]:
    """From 0 to 1, for the stand-in turned by each of the angles, in degrees."""
    turns = np.exp(1j * np.radians(angles))[:, None]
    these = _features(model.points, model.headings)
    those = _features(stand_in.points * turns, stand_in.headings * turns)
    apart = (those**2).sum(axis=-1)[..., None] + (these**2).sum(axis=-1) - 2 * those @ these.T
    mismatch = (apart.min(axis=1).mean(axis=1) + apart.min(axis=2).mean(axis=1)) / 2
    mismatch += _BULK * np.log(model.bulk / stand_in.bulk) ** 2
    mismatch += _HOLLOWNESS * abs(np.sqrt(abs(model.hollowness)) - np.sqrt(abs(stand_in.hollowness))) ** 2
    fit: NDArray[np.float64] = np.exp(-mismatch / _TOLERANCE)
    return fit


def _features(points: Points, headings: Points) -> NDArray[np.float32]:
    terms = [points.real, points.imag, _HEADING * headings.real, _HEADING * headings.imag]
    return np.stack(terms, axis=-1, dtype=np.float32)
