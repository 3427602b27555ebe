import numpy as np
import pytest

from shapeparty.games.shapely.bots import silhouettes
from shapeparty.games.shapely.bots.raster_fill import enclosed
from shapeparty.games.shapely.bots.silhouettes import SIDE, bitmap_of
from shapeparty.sdk.pieces import outline, piece_ids


def flower(corners, roughness=0):
    turn = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    radius = 1 + 0.3 * np.sin(5 * turn) - roughness * (np.arange(corners) % 2)
    return np.column_stack([radius * np.cos(turn), radius * np.sin(turn)])


def in_steps(ring):
    pixels = np.round(ring * len(ring) / 25)
    return np.column_stack([pixels, np.roll(pixels[:, 0], -1), pixels[:, 1]]).reshape(-1, 2)


def scribble(corners):
    return np.random.default_rng(1).random((corners, 2))


def slivers(count):
    turns = np.linspace(0, np.pi, count)[:, None] + [0, 1e-4, np.pi]
    return list(np.stack([np.cos(turns), np.sin(turns)], axis=-1))


@pytest.mark.parametrize(
    ("polygons", "is_costly"),
    [
        pytest.param([flower(20_000)], False, id="smooth"),
        pytest.param([flower(1000, 0.5)], False, id="a few spikes"),
        pytest.param([scribble(40)], False, id="a few crossings"),
        pytest.param(list(scribble(900).reshape(-1, 3, 2)), False, id="polygons that cross only each other"),
        pytest.param([flower(8000, 0.05)], True, id="jagged"),
        pytest.param([in_steps(flower(40_000))], True, id="steps"),
        pytest.param([scribble(300)], True, id="many crossings"),
        pytest.param([np.tile(scribble(3), (1200, 1))], True, id="many laps"),
        pytest.param(slivers(1500), True, id="jagged only together"),
        pytest.param([scribble(3)] * 20_001, True, id="many polygons"),
    ],
)
def test_only_a_costly_shape_goes_to_the_grid(monkeypatch, polygons, is_costly):
    monkeypatch.setattr(silhouettes, "enclosed", lambda *_: None)
    assert (bitmap_of(polygons) is None) == is_costly


def test_the_grid_sees_nearly_what_exact_geometry_does(monkeypatch):
    random, pieces = np.random.default_rng(1), [np.array(outline(piece)) for piece in piece_ids()]
    shapes = [[piece + random.random(2) / 3 for piece in pieces[at : at + 5]] for at in range(0, 20, 4)]
    exact = np.array([bitmap_of(shape) for shape in shapes])
    monkeypatch.setattr(silhouettes, "_MOST_EXACT_POLYGONS", 0)
    rough = np.array([bitmap_of(shape) for shape in shapes])
    assert (rough != exact).sum() < 0.02 * exact.sum()


def test_the_grid_fills_a_hole_unless_a_wide_gap_opens_it():
    def cup(gap):
        half = [(gap / 2, -30), (30, -30), (30, 30), (0, 30), (0, 25), (25, 25), (25, -25), (gap / 2, -25)]
        return enclosed([np.array(half), np.array(half) * [-1, 1]], SIDE, 0.8)

    assert cup(1)[32, 32]
    assert not cup(3)[32, 32]
