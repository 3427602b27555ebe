import json
from importlib.resources import files

import numpy as np
import pytest

from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.bots.recognition import joints_of, likeness
from shapeparty.games.figurata.bots.stroke_samples import gaps, trace
from shapeparty.games.figurata.deck import figure_ids, flatten, strokes

FAR_APART = 0.5
"""The least distance between two easy figures."""


def traits(lines):
    """For marks along the figure: their place, their line's direction, and whether they are an end or a dot.

    The weights are this file's own, so that tuning the bots' sight does not move the distance.
    """
    ink = trace(lines, 32)
    places = (ink.places - ink.places.mean()) / ink.places.std()
    nearness = np.exp(-gaps([places], [places]) / 0.5**2)
    towards_neighbours = nearness @ places / nearness.sum(axis=1) - places
    return np.array([places, 0.3 * ink.grain, 3 * towards_neighbours, 1.5 * (ink.grain == 0)])


def distances(figures):
    """For each two, the mean way from a mark to the nearest in the other, at any size and mirrored or not."""
    plain = np.array([traits(lines) for lines in figures])
    mirrored = plain.conj() * np.array([-1, 1, -1, 1])[:, None]

    def from_plain(others):
        apart = np.sqrt(np.abs(gaps(list(plain.swapaxes(0, 1)[:, :, None]), list(others.swapaxes(0, 1)))))
        return np.maximum(apart.min(axis=2).mean(axis=2), apart.min(axis=3).mean(axis=2))

    table = np.minimum(from_plain(plain), from_plain(mirrored))
    np.fill_diagonal(table, np.inf)
    return table


@pytest.mark.parametrize("pack", ["easy", "seated"])
def test_O1_a_pack_has_at_least_forty_different_figures(pack):
    assert len(set(figure_ids(pack))) == len(figure_ids(pack)) >= 40


def test_a_figure_drawn_for_a_pack_is_in_one_and_not_in_all():
    drawn = json.loads(files("shapeparty.games.figurata").joinpath("pack_figures.json").read_bytes())
    assert set(drawn) == {*figure_ids("easy"), *figure_ids("seated")} - set(figure_ids("all"))


def test_O1_no_easy_figure_has_a_near_neighbour():
    easy = figure_ids("easy")
    too_near = np.argwhere(np.triu(distances(map(strokes, easy)) < FAR_APART))
    assert [(easy[one], easy[other]) for one, other in too_near] == []


def test_most_of_the_deck_has_a_relative_too_near_for_the_easy_pack():
    families = np.reshape(figure_ids(), (-1, 5))
    nearest = np.concatenate([distances(map(strokes, family)).min(axis=1) for family in families])
    assert 1.15 * np.median(nearest) < FAR_APART
    assert np.mean(nearest < FAR_APART) > 0.7


def test_the_distance_sees_through_mirroring_and_size_but_not_turning():
    corner, small_mirrored, upside_down = map(flatten, ["M20 20V80H70", "M60 30V60H35", "M20 80V20H70"])
    table = distances([corner, small_mirrored, upside_down])
    assert table[0, 1] < 0.01
    assert table[0, 2] > FAR_APART


@pytest.mark.parametrize(("pack", "figure"), [("easy", "doll-candle"), ("seated", "doll-shrug")])
def test_a_bot_finds_the_figure_that_another_poses_among_the_whole_pack(pack, figure):
    pose = fit(strokes(figure)).pose()
    scores = likeness(joints_of(pose), [strokes(each) for each in figure_ids(pack)], faded=pose.faded)
    assert figure_ids(pack)[np.argmax(scores)] == figure
