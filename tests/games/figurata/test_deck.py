import json
import re
from collections import Counter
from importlib.resources import files
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
import shapely

from shapeparty.games.figurata.deck import Pack, cards, figure_ids, flatten, strokes

PEN = 0.09
"""The width of the line that draws a figure."""

EVERY_FIGURE = sorted({figure for pack in get_args(Pack) for figure in figure_ids(pack)})


def family(figure):
    return figure.split("-")[0]


def centred(lines, mirrored=False):
    """The lines without their size or place, neither of which a presenter can show."""
    drawing = shapely.MultiLineString(lines)
    low, high = np.reshape(drawing.bounds, (2, 2))
    scale = np.array([-1 if mirrored else 1, 1]) * 0.76 / max(high - low)
    return shapely.transform(drawing, lambda points: (points - (low + high) / 2) * scale)


def look_alikes(figures):
    """The pairs in which each figure, mirrored or not, stays within a pen's width of the other."""
    plain = {name: centred(lines) for name, lines in figures.items()}
    mirrored = {name: centred(lines, mirrored=True) for name, lines in figures.items()}
    inked = {name: drawing.buffer(PEN) for name, drawing in plain.items()}
    shapely.prepare(list(inked.values()))
    return [
        (one, other)
        for one, other in combinations(figures, 2)
        if any(inked[one].covers(way[other]) and inked[other].covers(way[one]) for way in (plain, mirrored))
    ]


def test_F1_seventy_cards_carry_140_different_figures():
    assert len(cards()) == 70
    assert len(set(figure_ids())) == 140
    assert sorted(side for card in cards() for side in card) == sorted(figure_ids())


def test_figures_come_in_families_of_five():
    assert all(re.fullmatch("[a-z]+-[a-z]+", figure) for figure in EVERY_FIGURE)
    assert set(Counter(map(family, figure_ids())).values()) == {5}


def test_near_neighbours_can_meet_on_the_table():
    assert [card for card in cards() if family(card[0]) == family(card[1])] == []


def test_every_figure_fills_its_card_and_keeps_the_margin():
    for figure in EVERY_FIGURE:
        points = np.concatenate(strokes(figure))
        assert points.min() >= 0.12, figure
        assert points.max() <= 0.88, figure
        assert np.ptp(points, axis=0).max() >= 0.6, figure


def test_no_figure_is_a_copy_or_mirror_image_of_another():
    assert look_alikes({figure: strokes(figure) for figure in EVERY_FIGURE}) == []


def test_the_check_for_copies_sees_through_mirroring_size_and_a_shaky_hand():
    figures = {
        "corner": flatten("M20 20V80H70"),
        "copy": flatten("M60 30L61 45L60 60H35"),
        "upside-down": flatten("M20 80V20H70"),
    }
    assert look_alikes(figures) == [("corner", "copy")]


def test_curved_and_straight_figures_each_make_a_good_share():
    paths = json.loads(files("shapeparty.games.figurata").joinpath("figures.json").read_bytes())
    curved = sum(bool(re.search("[ACQS]", path)) for path in paths.values())
    assert 0.35 <= curved / len(paths) <= 0.65


def test_straight_lines_keep_only_their_corners():
    assert flatten("M20 20H80V50ZM10 90H30") == (
        ((0.2, 0.2), (0.8, 0.2), (0.8, 0.5), (0.2, 0.2)),
        ((0.1, 0.9), (0.3, 0.9)),
    )


def test_a_flattened_curve_stays_on_the_curve():
    (arc,) = flatten("M20 50A30 30 0 0 1 80 50")
    assert np.hypot(*(np.array(arc) - 0.5).T) == pytest.approx(0.3, abs=1e-4)
    assert shapely.LineString(arc).length == pytest.approx(0.3 * np.pi, rel=0.002)
