"""Sketches for a word that has none, made by cutting an icon into parts."""

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from shapeparty.games.shapely.bots.silhouettes import SIDE, icon_bitmap, traced
from shapeparty.games.shapely.bots.sketch import Sketch

_SKETCH_SIDE = 20
_MOST_PARTS = 5
_SMALLEST_PART = 2.5


def sketches_from(icon: str) -> list[Sketch]:
    whole = shapely.transform(traced(icon_bitmap(icon)), lambda xy: (xy / SIDE - 0.5) * _SKETCH_SIDE)
    cuts = (_largest(_body_and_limbs(whole)), _largest(_slices(whole)))
    return [Sketch(tuple(((part,),) for part in parts)) for parts in cuts if parts]


def _body_and_limbs(whole: BaseGeometry) -> list[BaseGeometry]:
    thickest = next((radius for radius in (8, 6, 4, 3, 2, 1) if whole.buffer(-radius).area > 0), 0)
    body = whole.buffer(-0.7 * thickest).buffer(0.8 * thickest) & whole
    return [body, (whole - body).buffer(-0.25).buffer(0.25)]


def _slices(whole: BaseGeometry) -> list[BaseGeometry]:
    """Thirds of the longer side. A plump icon has no limbs, and one piece alone says little."""
    left, top, right, bottom = whole.bounds
    width, height = right - left, bottom - top
    if width > height:
        boxes = [(left + width * at / 3, top, left + width * (at + 1) / 3, bottom) for at in range(3)]
    else:
        boxes = [(left, top + height * at / 3, right, top + height * (at + 1) / 3) for at in range(3)]
    return [whole & shapely.box(*box) for box in boxes]


def _largest(shapes: list[BaseGeometry]) -> list[Polygon]:
    parts = [part for part in shapely.get_parts(shapes) if part.area > _SMALLEST_PART]
    return sorted(parts, key=lambda part: -part.area)[:_MOST_PARTS]
