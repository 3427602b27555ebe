"""Finding a posture that forms a figure: many puppets try at once, and the best keep improving."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from shapeparty.games.figurata.bots.pose_cost import PARTS, TRUNK, Flags, clutter, mismatch, strain
from shapeparty.games.figurata.bots.puppet import (
    BENDS,
    BONES,
    LEAN,
    LOWER_BONES,
    LOWEST,
    ROOTS,
    STANDING,
    SWINGS,
    UPPER_BONES,
    Posture,
    downwards,
    place_joints,
    within_limits,
)
from shapeparty.games.figurata.bots.stroke_samples import Ink, Places, Reals, Strokes, gaps, trace
from shapeparty.sdk.points import Point

_MARKS = 36
_HEATS = ((900, 25, 0.25), (600, 50, 0.2), (160, 100, 0.12), (50, 140, 0.06))
"""For each heat: how many puppets are still in, how many changes each tries, and how large those are."""
_SMALLEST, _LARGEST = 230, 900
"""The figure's size, in the units of the puppet's bones."""

_SYMMETRY_BONUS = 0.02

_CASTS = np.array(
    [  # Which of PARTS form the figure.
        [1, 1, 1, 1, 1],
        [1, 1, 1, 1, 1],
        [1, 1, 0, 0, 1],
        [0, 0, 1, 1, 1],
        [1, 1, 0, 0, 0],
        [0, 0, 1, 1, 0],
    ],
    dtype=bool,
)


@dataclass
class _Troupe:
    """Puppets, one a row, each laid over the figure in its own way."""

    angles: Reals
    shown: Flags
    necks: Places
    sizes: Reals
    symmetric: Flags
    """Whether its right side mirrors its left, which is how people form a symmetric figure."""

    def __getitem__(self, rows: NDArray[np.intp]) -> "_Troupe":
        return _Troupe(
            self.angles[rows], self.shown[rows], self.necks[rows], self.sizes[rows], self.symmetric[rows]
        )

    def adopt(self, other: "_Troupe", rows: Flags) -> None:
        self.angles[rows], self.shown[rows] = other.angles[rows], other.shown[rows]
        self.necks[rows], self.sizes[rows] = other.necks[rows], other.sizes[rows]

    def on_figure(self, joints: Places) -> Places:
        return self.necks[:, None] + joints / self.sizes[:, None]

    def costs(self, figure: Ink) -> Reals:
        joints = place_joints(self.angles)
        return (
            mismatch(self.on_figure(joints), self.shown, figure)
            + clutter(joints, self.shown, self.sizes)
            + strain(self.angles, joints, self.shown)
            - _SYMMETRY_BONUS * self.symmetric
        )


def fit(figure: Strokes) -> Posture:
    """The posture that forms the figure best, always the same one. For an empty figure the puppet stands."""
    return _fit(tuple(tuple((x, y) for x, y in stroke) for stroke in figure))


@lru_cache(maxsize=256)
def _fit(strokes: tuple[tuple[Point, ...], ...]) -> Posture:
    figure = trace(strokes, _MARKS)
    if figure is None:
        return Posture(tuple(STANDING.tolist()))
    rng = np.random.default_rng(0)
    troupe = _first_tries(figure, _HEATS[0][0], rng)
    costs = troupe.costs(figure)
    for puppets, changes, boldness in _HEATS:
        best = _survivors(troupe, costs, puppets)
        troupe, costs = troupe[best], costs[best]
        for turn in range(changes):
            changed = _reach(troupe, figure, rng) if turn % 3 == 0 else _nudge(troupe, boldness, rng)
            _settle(changed)
            new_costs = changed.costs(figure)
            troupe.adopt(changed, new_costs < costs)
            costs = np.minimum(costs, new_costs)
    winner = np.argmin(costs)
    faded = tuple(part for part, shown in zip(PARTS, troupe.shown[winner], strict=True) if not shown)
    return Posture(tuple(troupe.angles[winner].tolist()), faded)


def _survivors(troupe: _Troupe, costs: Reals, count: int) -> NDArray[np.intp]:
    """The best puppets, with a handicap on those that crowd one idea: another may only be slower to ripen."""
    ideas = np.column_stack(
        [troupe.shown[:, [0, 2, TRUNK]], troupe.symmetric, troupe.angles[:, LEAN].round()]
    )
    order = np.argsort(costs)
    idea = np.unique(ideas[order], axis=0, return_inverse=True)[1].ravel()
    better_alike = np.cumsum(idea[:, None] == np.arange(idea.max() + 1), axis=0)[np.arange(len(idea)), idea]
    return order[np.argsort(costs[order] + 0.3 * better_alike / count)[:count]]


def _first_tries(figure: Ink, count: int, rng: np.random.Generator) -> _Troupe:
    """Puppets with neck or hips on the figure, the trunk upright or along its line, and limbs reaching."""
    shown = _CASTS[rng.integers(len(_CASTS), size=count)]
    mark = rng.integers(_MARKS, size=count)
    along_line = np.angle(-figure.grain[mark]) / 2
    angles = np.tile(STANDING, (count, 1))
    angles[:, LEAN] = np.where(
        shown[:, TRUNK] & (rng.random(count) < 0.7), along_line, rng.normal(0, 0.2, count)
    )
    sizes = rng.uniform(0.65, 1.35, count) * (130 + 100 * shown.sum(axis=1))
    by_hips = shown[:, 2] & (~shown[:, 0] | (rng.random(count) < 0.5))
    necks = figure.places[mark] - by_hips * downwards(angles[:, LEAN]) * BONES["spine"] / sizes
    is_symmetric = gaps([figure.places], [-figure.places.conj()]).min(axis=0).max() < 0.06**2
    troupe = _Troupe(angles, shown, necks, sizes, is_symmetric & (rng.random(count) < 0.4))
    _settle(troupe)
    for limb in range(len(ROOTS)):
        _aim(troupe, np.full(count, limb), figure, rng)
    _settle(troupe)
    return troupe


def _reach(troupe: _Troupe, figure: Ink, rng: np.random.Generator) -> _Troupe:
    """Each puppet lays one limb anew along the figure, or lets it fade."""
    rows = np.arange(len(troupe.sizes))
    changed = troupe[rows]
    limbs = rng.integers(len(ROOTS), size=len(rows))
    _aim(changed, limbs, figure, rng)
    changed.shown[rows, limbs] = rng.random(len(rows)) < 0.85
    changed.shown[:, TRUNK] ^= rng.random(len(rows)) < 0.05
    return changed


def _aim(troupe: _Troupe, limbs: NDArray[np.intp], figure: Ink, rng: np.random.Generator) -> None:
    """Points each bone of the limb at a part of the figure that is about a bone's length away."""
    rows = np.arange(len(limbs))
    joint = troupe.on_figure(place_joints(troupe.angles)[:, ROOTS])[rows, limbs]
    heading = troupe.angles[:, LEAN]
    for bones, first in ((UPPER_BONES, SWINGS.start), (LOWER_BONES, BENDS.start)):
        length = bones[limbs] / troupe.sizes
        ways = figure.places - joint[:, None]
        misses = np.abs(np.abs(ways) / length[:, None] - 1) + 0.5 * rng.random(ways.shape)
        aimed = np.angle(ways[rows, misses.argmin(axis=1)] / 1j)
        lowest = LOWEST[first + limbs]
        start = np.where(first + limbs < SWINGS.start + 2, lowest, -np.pi)
        troupe.angles[rows, first + limbs] = (aimed - heading - start) % (2 * np.pi) + start
        joint, heading = joint + length * downwards(aimed), aimed


def _nudge(troupe: _Troupe, boldness: float, rng: np.random.Generator) -> _Troupe:
    """Each puppet changes a few of its angles, its place or its size by a little."""
    count, angles = troupe.angles.shape
    steps = rng.normal(0, boldness, (count, angles + 3)) * (rng.random((count, angles + 3)) < 0.2)
    turns, (across, down, growth) = steps[:, :angles] * 1.5, steps[:, angles:].T
    # A bone turns by itself: those that hang from it keep their heading.
    turns[:, BENDS] -= turns[:, SWINGS]
    turns[:, SWINGS] -= turns[:, LEAN, None]
    sizes = np.clip(troupe.sizes * np.exp(growth / 2), _SMALLEST, _LARGEST)
    necks = troupe.necks + (across + 1j * down) / 3
    return _Troupe(troupe.angles + turns, troupe.shown.copy(), necks, sizes, troupe.symmetric)


def _settle(troupe: _Troupe) -> None:
    """Symmetric puppets stay so, faded limbs hang down, and no joint goes past its limit."""
    angles, rows = troupe.angles, troupe.symmetric
    angles[rows, : SWINGS.start] = 0
    angles[rows, SWINGS.start + 1 :: 2] = -angles[rows, SWINGS.start :: 2]
    troupe.shown[rows, 1:TRUNK:2] = troupe.shown[rows, 0:TRUNK:2]
    troupe.necks.real[rows] = 0
    idle = ~troupe.shown[:, :TRUNK]
    angles[:, SWINGS] = np.where(idle, STANDING[SWINGS] - angles[:, LEAN, None], angles[:, SWINGS])
    angles[:, BENDS] = np.where(idle, STANDING[BENDS], angles[:, BENDS])
    troupe.angles = within_limits(angles)
