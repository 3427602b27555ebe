"""S4's geometry. The client runs the same vectors, and may refuse those that are only touching."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest
import shapely

from shapeparty.games.shapely import canvas
from shapeparty.games.shapely.canvas import TOLERANCE, Placement, find_fault, placed_outline
from shapeparty.sdk.pieces import outline, piece_ids

VECTORS = json.loads((Path(__file__).parents[2] / "vectors" / "overlap.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["name"])
def test_S4_shared_vectors(vector, monkeypatch):
    outlines = {}
    pieces = []
    for index, piece in enumerate(vector["pieces"]):
        if "polygon" in piece:
            name, (left, top) = f"{vector['name']} {index}", piece["polygon"][0]
            outlines[name] = [(x - left, y - top) for x, y in piece["polygon"]]
            pieces.append(Placement(name, left, top, 0))
        else:
            pieces.append(Placement(**piece))
    monkeypatch.setattr(canvas, "outline", lambda piece: outlines.get(piece) or outline(piece))

    assert find_fault(pieces) == (None if vector["verdict"] in ("clear", "touching") else vector["verdict"])


def test_S4_the_quick_check_agrees_with_plain_geometry():
    random = Random(4)
    seen = set()
    for _ in range(1500):
        pieces = [
            Placement(piece, random.uniform(0.1, 0.9), random.uniform(0.1, 0.9), random.uniform(-360, 360))
            for piece in random.choices(piece_ids(), k=2)
        ]
        one, other = (shapely.Polygon(placed_outline(placement)) for placement in pieces)
        if not shapely.box(-TOLERANCE, -TOLERANCE, 1 + TOLERANCE, 1 + TOLERANCE).covers(one | other):
            expected = "overhang"
        else:
            expected = None if (one & other).buffer(-TOLERANCE / 2).is_empty else "overlap"
        assert find_fault(pieces) == expected, pieces
        seen.add(expected)
    assert seen == {None, "overlap", "overhang"}


def test_S4_a_piece_turns_clockwise_and_is_never_mirrored():
    turned = placed_outline(Placement("hook", 0.25, 0.5, 90))
    assert list(turned) == [pytest.approx((0.25 - y, 0.5 + x)) for x, y in outline("hook")]


def test_S4_a_moved_piece_is_tried_against_those_that_stayed():
    before = (Placement("disc", 0.2, 0.2, 0), Placement("block", 0.7, 0.7, 0))
    assert find_fault((before[0], Placement("block", 0.25, 0.25, 0)), before) == "overlap"
    assert find_fault((before[0], Placement("block", 0.7, 0.3, 0)), before) is None


def test_L2_a_second_copy_cannot_hide_under_the_first():
    disc = Placement("disc", 0.5, 0.5, 0)
    assert find_fault((disc, disc), before=(disc,)) == "overlap"


@pytest.mark.parametrize("field", ["x", "y", "angle"])
@pytest.mark.parametrize("value", [float("nan"), float("inf"), float("-inf"), 1e300])
def test_a_placement_must_be_finite(field, value):
    with pytest.raises(msgspec.ValidationError, match=field):
        msgspec.convert({"piece": "bar", "x": 0.5, "y": 0.5, "angle": 0, field: value}, Placement)
