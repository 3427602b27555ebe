"""Solid shapes as small square bitmaps: those made from icons when the package was built, and any other."""

import gzip
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from shapeparty.games.shapely.bots.outline_limits import too_ragged, too_tangled
from shapeparty.games.shapely.bots.raster_fill import enclosed
from shapeparty.sdk.points import Point

SIDE = 64
Bitmap = NDArray[np.bool_]
"""SIDE × SIDE, with the shape centred and its longer side filling the square; or a stack of such."""

GUESSERS_FAMILIES = ("fluent-emoji-high-contrast", "game-icons", "mdi", "noto", "ph")
BUILDERS_FAMILIES = ("emojione-monotone", "fa7-solid")
"""Apart from the guesser's, or bots would make shapes that only bots can read."""

_CENTRES = np.arange(SIDE) + 0.5 - SIDE / 2
_HAIRLINE = 0.8
"""In pixels: half the widest gap that the eye closes."""
_MOST_EXACT_POLYGONS = 20_000


@cache
def icons_by_name(families: tuple[str, ...]) -> dict[str, list[str]]:
    """Icon ids, such as "mdi:dog-side", under their names, such as "dog side"."""
    by_name: dict[str, list[str]] = {}
    for icon in _positions():
        family, name = icon.split(":")
        if family in families:
            by_name.setdefault(name.replace("-", " "), []).append(icon)
    return by_name


def icon_bitmap(icon: str) -> Bitmap:
    return np.unpackbits(_packed()[_positions()[icon]]).reshape(SIDE, SIDE).astype(np.bool_)


def straightened(bitmap: Bitmap) -> list[Bitmap]:
    """A long shape that lies aslant, turned flat and turned upright. Nothing for any other shape."""
    grid = _CENTRES[None, :] + 1j * _CENTRES[:, None]
    ink = grid[bitmap] - grid[bitmap].mean()
    # Its length says how long the shape is, from 0 to 1, and its angle is twice the shape's slope.
    lie = (ink**2).sum() / (abs(ink) ** 2).sum()
    if abs(lie) < 0.5 or abs(lie.imag) < 0.7 * abs(lie):
        return []
    flat = np.angle(lie) / 2
    framed = np.pad(bitmap, SIDE)
    sources = (
        grid * np.sqrt(2) * np.exp(1j * turn) + 1.5 * SIDE * (1 + 1j)
        for turn in (flat, flat - np.sign(flat) * np.pi / 2)
    )
    return [framed[source.imag.astype(int), source.real.astype(int)] for source in sources]


def bitmap_of(polygons: Sequence[Sequence[Point]]) -> Bitmap:
    """The polygons as one shape with its holes filled, as icons' are. Blank if they have no area."""
    rings = [np.array(polygon, dtype=float) for polygon in polygons if len(polygon) >= 3]
    rings = [ring for ring in rings if np.isfinite(ring).all()]
    corners = np.concatenate(rings or [np.zeros((1, 2))]) / 2  # Halved, so that no difference overflows.
    low, high = corners.min(axis=0), corners.max(axis=0)
    if not (high > low).all():
        return np.zeros((SIDE, SIDE), dtype=np.bool_)
    in_pixels = [(ring / 2 - (low + high) / 2) / (high - low).max() * SIDE for ring in rings]
    exact = _exact_bitmap(in_pixels)
    return enclosed(in_pixels, SIDE, _HAIRLINE) if exact is None else exact


def _exact_bitmap(rings: list[NDArray[np.float64]]) -> Bitmap | None:
    """None as soon as the next step would be costly: a jagged outline can take gigabytes."""
    if len(rings) > _MOST_EXACT_POLYGONS:
        return None
    polygons = np.array([shapely.Polygon(ring) for ring in rings])
    if too_tangled(polygons):
        return None
    pieces = shapely.make_valid(polygons)
    if too_ragged(pieces, _HAIRLINE):
        return None
    swollen = shapely.union_all(shapely.buffer(pieces, _HAIRLINE, join_style="mitre", mitre_limit=2))
    filled = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(swollen))))
    if too_ragged(np.array([filled]), -_HAIRLINE):
        return None
    solid = filled.buffer(-_HAIRLINE, join_style="mitre")
    return np.asarray(shapely.contains_xy(solid, _CENTRES[None, :], _CENTRES[:, None]))


def traced(bitmap: Bitmap) -> BaseGeometry:
    """The bitmap's outline in pixels, with its steps smoothed away."""
    changes = np.diff(bitmap.astype(np.int8), axis=1, prepend=0, append=0)
    (rows, starts), (_, ends) = np.nonzero(changes > 0), np.nonzero(changes < 0)
    return shapely.union_all(shapely.box(starts, rows, ends, rows + 1)).simplify(0.9)


@cache
def _positions() -> dict[str, int]:
    icons = msgspec.json.decode(_built("icons.json"), type=list[str])
    return {icon: position for position, icon in enumerate(icons)}


@cache
def _packed() -> NDArray[np.uint8]:
    return np.frombuffer(gzip.decompress(_built("silhouettes.gz")), dtype=np.uint8).reshape(-1, SIDE**2 // 8)


def _built(name: str) -> bytes:
    return files(__package__).joinpath("built", name).read_bytes()
