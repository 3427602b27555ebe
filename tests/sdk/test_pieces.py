import re
from itertools import combinations

import pytest
from shapely import Point, Polygon
from shapely.affinity import rotate

from shapeparty.sdk.pieces import outline, piece_ids

every_piece = pytest.mark.parametrize("piece", piece_ids())


def shape(piece):
    return Polygon(outline(piece))


def size(piece):
    """Its long side, then its short side."""
    left, top, right, bottom = shape(piece).bounds
    return sorted((right - left, bottom - top), reverse=True)


def test_S1_there_are_26_pieces_with_plain_ids():
    assert len(piece_ids()) == 26
    assert all(re.fullmatch(r"[a-z]+(-[a-z]+)*", piece) for piece in piece_ids())


def test_S1_no_piece_is_another_one_turned():
    for one, other in combinations(map(shape, piece_ids()), 2):
        shared = max((one & rotate(other, turn, origin=(0, 0))).area for turn in range(0, 360, 45))
        assert shared / (one.area + other.area - shared) < 0.9


@every_piece
def test_a_piece_is_a_simple_polygon_around_its_pivot(piece):
    assert shape(piece).is_valid
    assert len(set(outline(piece))) == len(outline(piece)) <= 48
    assert shape(piece).centroid.distance(Point(0, 0)) < 0.04


@every_piece
def test_a_piece_is_thick_enough_to_see_and_to_grab(piece):
    thick_part = shape(piece).buffer(-0.015).buffer(0.015)
    assert thick_part.geom_type == "Polygon"
    assert thick_part.area > 0.9 * shape(piece).area


def test_S4_any_eight_pieces_fit_on_the_canvas_in_two_columns():
    assert max(size(piece)[0] for piece in piece_ids()) <= 0.5
    heights = sorted(size(piece)[1] for piece in piece_ids())
    assert sum(heights[-4:]) <= 1


def test_many_pieces_are_concave():
    assert sum(shape(piece).area < 0.9 * shape(piece).convex_hull.area for piece in piece_ids()) >= 10
