"""A sketch for a word that has none, made by cutting an icon into its body and limbs."""

import shapely
from shapely import Polygon

from shapeparty.bots.shapely.silhouettes import SIDE, icon_bitmap, traced
from shapeparty.bots.shapely.sketch import Sketch

_SKETCH_SIDE = 22
_MOST_PARTS = 5
_SMALLEST_PART = 2.5


def sketch_from(icon: str) -> Sketch:
    whole = shapely.transform(traced(icon_bitmap(icon)), lambda xy: (xy / SIDE - 0.5) * _SKETCH_SIDE)
    thickest = next((radius for radius in (8, 6, 4, 3, 2, 1) if whole.buffer(-radius).area > 0), 0)
    body = whole.buffer(-0.7 * thickest).buffer(0.8 * thickest) & whole
    limbs = (whole - body).buffer(-0.25).buffer(0.25)
    parts = [part for part in shapely.get_parts([body, limbs]) if isinstance(part, Polygon)]
    largest, *others = sorted(parts, key=lambda part: -part.area)[:_MOST_PARTS]
    kept = [largest, *(part for part in others if part.area > _SMALLEST_PART)]
    return Sketch(tuple(((part,),) for part in kept))
