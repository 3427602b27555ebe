"""How much a body looks like each of some line figures, whatever its size, place or mirroring."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from shapeparty.games.figurata.bots.body_drawings import readings
from shapeparty.games.figurata.bots.stroke_samples import Ink, Places, Reals, Strokes, gaps, trace, unit
from shapeparty.sdk.points import Point
from shapeparty.sdk.pose import JOINTS, Limb, Pose

_MARKS = 32
_GRAIN_WEIGHT = 0.3
_LOPSIDED_WEIGHT = 1.5
_NEIGHBOURHOOD = 0.5
_SECOND_LOOKS = 4
_WARP_STEPS = 2
_STIFFNESS = 0.15
_WARP_COST = 0.4
_SCORE_PER_MISMATCH = -30
_NO_LIKENESS = -100.0
_FIGURES_AT_ONCE = 256
"""Comparing takes some 150 kB a figure."""
_CARELESS_BLUR = 0.08
"""How far off a bot with no care places a joint, as a share of the body's size."""


def joints_of(pose: Pose) -> dict[str, Point]:
    return {name: joint for name, joint in zip(JOINTS, pose.joints, strict=True) if joint is not None}


def likeness(
    joints: Mapping[str, Point],
    figures: Sequence[Strokes],
    care: float = 1.0,
    *,
    faded: Collection[Limb] = (),
    seed: int = 0,
) -> list[float]:
    """A score for each figure, higher when more alike. A lead of 1 is a good guess, and one of 3 is sure.

    With less `care` (0 to 1) the joints are misjudged, in a way that the seed fixes. A body in which no
    line can be made out is equally unlike every figure.
    """
    scores = np.full(len(figures), _NO_LIKENESS)
    ways = readings(_glance(joints, care, seed), faded, _MARKS)
    inks = {place: ink for place, figure in enumerate(figures) if (ink := trace(figure, _MARKS))}
    if ways and inks:
        doubts = np.array([way.doubt for way in ways])
        body, places = _traits([way.ink for way in ways]), list(inks)
        for first in range(0, len(places), _FIGURES_AT_ONCE):
            batch = places[first : first + _FIGURES_AT_ONCE]
            distances = _distances(body, doubts, _traits([inks[place] for place in batch]))
            scores[batch] = _SCORE_PER_MISMATCH * distances
    return [float(score) for score in scores]


def _glance(joints: Mapping[str, Point], care: float, seed: int) -> dict[str, complex]:
    """The joints that were seen, at a size of about 1, and misplaced the more the less care is taken."""
    seen = {name: joint for name, joint in sorted(joints.items()) if np.isfinite(joint).all()}
    if not seen:
        return {}
    points = np.array(list(seen.values()), dtype=float)
    points /= np.abs(points).max() or 1
    points = (points - points.mean(axis=0)) / (np.ptp(points, axis=0).max() or 1)
    points += np.random.default_rng(abs(seed)).normal(0, _CARELESS_BLUR * (1 - min(care, 1)), points.shape)
    return {name: complex(x, y) for name, (x, y) in zip(seen, points, strict=True)}


def _traits(inks: list[Ink]) -> Places:
    """For each drawing's marks (axes 1 and 2): their places, their grain, and their lopsidedness (axis 0).

    Places are taken about the drawing's centre of ink, with a spread of 1. Lopsidedness points to where
    a mark's neighbours lie, which tells ends, corners and forks from the middle of a line.
    """
    places = np.array([ink.places for ink in inks])
    places -= places.mean(axis=1, keepdims=True)
    places /= np.maximum(places.std(axis=1, keepdims=True), 1e-12)
    nearness = np.exp(-gaps([places], [places]) / _NEIGHBOURHOOD**2)
    lopsidedness = (nearness @ places[..., None])[..., 0] / nearness.sum(axis=-1) - places
    grain = np.array([ink.grain for ink in inks])
    return np.array([places, _GRAIN_WEIGHT * grain, _LOPSIDED_WEIGHT * lopsidedness])


def _distances(body: Places, doubts: Reals, figures: Places) -> Reals:
    """For each figure, its distance from the reading of the body that suits it best."""
    mirrored = body.conj() * np.array([-1, 1, -1])[:, None, None]
    body, doubts = np.concatenate([body, mirrored], axis=1), np.tile(doubts, 2)
    likeliest = np.argsort(_first_look(body, figures) + doubts, axis=1)[:, :_SECOND_LOOKS]
    distances = _second_look(body[:, likeliest], figures[:, :, None]) + doubts[likeliest]
    nearest: Reals = distances.min(axis=1)
    return nearest


def _first_look(body: Places, figures: Places) -> Reals:
    """The mismatch of every figure (rows) with every reading (columns), by every other mark."""
    # Drawings go on the last axes, so that both minima run over whole rows, which is much faster.
    one, other = (traits[..., ::2].swapaxes(1, 2) for traits in (figures, body))
    apart = gaps(list(one[:, :, None]), list(other))
    mismatch: Reals = np.sqrt(np.abs(apart.min(axis=1).mean(axis=0) + apart.min(axis=0).mean(axis=0)) / 2)
    return mismatch


def _second_look(body: Places, figures: Places) -> Reals:
    """The mismatch once the body is stretched and tilted a little: no figure has a person's proportions."""
    places, grain, lopsidedness = body
    terms = np.stack([places, places.conj(), np.ones_like(places)], axis=-1)
    targets = np.broadcast_to(figures[0], places.shape)
    stiffness = np.diag([_STIFFNESS, _STIFFNESS, 0]) * 2 * _MARKS
    heading = np.sqrt(grain)
    apart = gaps(list(body), list(figures))
    for _ in range(_WARP_STEPS):
        # Each mark pulls on its nearest in the other drawing. By least squares, z moves by a·z + b·z̄ + c.
        pulled = np.concatenate([terms, np.take_along_axis(terms, apart.argmin(-2)[..., None], -2)], -2)
        pulls = (
            np.concatenate([np.take_along_axis(targets, apart.argmin(-1), -1), targets], -1) - pulled[..., 0]
        )
        adjoint = pulled.conj().swapaxes(-1, -2)
        a, b, c = np.moveaxis(
            np.linalg.solve(adjoint @ pulled + stiffness, adjoint @ pulls[..., None]), -2, 0
        )
        moved, turned = ((1 + a) * z + b * z.conj() for z in (places, heading))
        apart = gaps([moved + c, _GRAIN_WEIGHT * unit(turned) ** 2, lopsidedness], list(figures))
    unmatched = (apart.min(axis=-2) + apart.min(axis=-1)).mean(axis=-1) / 2
    warp = (np.abs(a) ** 2 + np.abs(b) ** 2)[..., 0]
    mismatch: Reals = np.sqrt(np.abs(unmatched) + _WARP_COST * warp)
    return mismatch
