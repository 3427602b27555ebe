"""What a posture costs: how far it is from the figure, and how hard it is to hold. One puppet a row."""

import numpy as np
from numpy.typing import NDArray

from shapeparty.games.figurata.bots.puppet import (
    BENDS,
    BONES,
    LEAN,
    LIMBS,
    MIDDLES,
    NOD,
    NOSE,
    ROOTS,
    SHRUG,
    SWINGS,
    TIPS,
)
from shapeparty.games.figurata.bots.stroke_samples import Ink, Places, Reals, gaps, unit
from shapeparty.sdk.pose import Limb

Flags = NDArray[np.bool_]

PARTS: tuple[Limb, ...] = (*LIMBS, "trunk")
TRUNK = PARTS.index("trunk")

_NECK, _PELVIS = 13, 14
_GRAIN_WEIGHT = 0.08
_DOT_WEIGHT = 0.3
_OUT_OF_SIGHT = 10.0

# Each mark on the body: the two ends of its bone, how far along it lies, its part, and how much it shows.
_MARKS = [
    *((ROOTS[limb], MIDDLES[limb], along, limb, 1) for limb in range(4) for along in (0.2, 0.55, 0.9)),
    *((MIDDLES[limb], TIPS[limb], along, limb, 1) for limb in range(4) for along in (0.25, 0.6, 0.95)),
    *((_NECK if limb < 2 else _PELVIS, ROOTS[limb], 0.4, limb, 0.3) for limb in range(4)),
    *((_NECK, _PELVIS, along, TRUNK, 1.8) for along in (0.1, 0.37, 0.63, 0.9)),
    (_NECK, NOSE, 0.6, TRUNK, 0.3),
    (_NECK, NOSE, 1.2, TRUNK, 0.7),
    (NOSE, NOSE, 0, TRUNK, 0),
]
_FROM, _TO, _ALONG, _PART, _WEIGHT = map(np.array, zip(*_MARKS, strict=True))


def mismatch(joints: Places, shown: Flags, figure: Ink) -> Reals:
    """How much of the figure the shown parts leave bare, and how far they stray from it."""
    joints = np.column_stack([joints, joints[:, ROOTS[:2]].mean(axis=1), joints[:, ROOTS[2:]].mean(axis=1)])
    bones = joints[:, _TO] - joints[:, _FROM]
    seen = shown[:, _PART]
    places = joints[:, _FROM] + bones * _ALONG + _OUT_OF_SIGHT * ~seen
    # The head can be a figure's dot even when it has faded with the trunk.
    places[:, -1] = joints[:, NOSE]
    # Puppets go on the last axis, so that both minima run over whole rows, which is much faster.
    body = Ink(places.T, unit(bones).T ** 2)
    apart = gaps(_traits(figure), _traits(body))
    weights = seen * _WEIGHT
    bare = apart.min(axis=0)
    astray = (apart.min(axis=1).T * weights).sum(axis=1) / np.maximum(weights.sum(axis=1), 1)
    costs: Reals = np.sqrt(np.abs(1.2 * bare.mean(axis=0) + 0.08 * bare.max(axis=0) + 0.7 * astray))
    return costs


def _traits(ink: Ink) -> list[Places]:
    return [ink.places, _GRAIN_WEIGHT * ink.grain, _DOT_WEIGHT * (ink.grain == 0).astype(complex)]


def clutter(joints: Places, shown: Flags, sizes: Reals) -> Reals:
    """A trunk is no thin line: it blots out a small figure, and the limbs that lie over it or the head."""
    down = unit(joints[:, ROOTS[2:]].sum(axis=1, keepdims=True))
    limbs = np.stack([joints[:, MIDDLES], (joints[:, MIDDLES] + joints[:, TIPS]) / 2, joints[:, TIPS]]) / down
    from_spine = np.abs(limbs - np.clip(limbs.real, -BONES["neck"], BONES["spine"]))
    hidden = np.clip(1.5 - from_spine / BONES["headRadius"], 0, 1).mean(axis=0) * shown[:, :TRUNK]
    costs: Reals = np.where(
        shown[:, TRUNK], 10 / sizes + 0.009 * hidden.sum(axis=1), 0.005 * hidden.sum(axis=1)
    )
    return costs


def strain(angles: Reals, joints: Places, shown: Flags) -> Reals:
    """In the units of `mismatch`, a person's dislike of toppling, handstands, splits and half poses."""
    lean, hips, knees = np.abs(angles[:, LEAN]), angles[:, SWINGS][:, 2:], angles[:, BENDS][:, 2:]
    arms, legs, trunk = shown[:, :2], shown[:, 2:TRUNK], shown[:, TRUNK]
    legs_aloft = joints.imag.max(axis=1) - joints[:, ROOTS[2] :].imag.max(axis=1)
    costs: Reals = (
        0.03 * np.minimum(_overhang(joints) / 100, 2)
        + 0.03 * np.minimum(legs_aloft / 100, 2)
        + np.where(trunk, 0.006, 0.02) * lean**2
        + 0.01 * (angles[:, NOD] ** 2 + angles[:, SHRUG] ** 2)
        + 0.002 * (hips**2).sum(axis=1)
        + 0.006 * np.maximum(hips * knees, 0).sum(axis=1)
        + 0.012 * np.maximum(np.minimum(knees[:, 0], -knees[:, 1]), 0)
        + 0.02 * np.maximum(hips[:, 1] - hips[:, 0] - 0.3, 0)
        + 0.001 * np.abs(angles[:, BENDS]).sum(axis=1)
        + 0.003 * (~shown).sum(axis=1)
        + 0.008 * (legs[:, 0] != legs[:, 1])
        + 0.1 * (arms.any(axis=1) & legs.any(axis=1) & ~trunk)
    )
    return costs


def _overhang(joints: Places) -> Reals:
    """How far the body's weight lies beyond whatever touches the floor."""
    weight = (0.65 * joints[:, ROOTS].real.mean(axis=1) + 0.35 * joints[:, MIDDLES].real.mean(axis=1))[
        :, None
    ]
    heights = joints.imag.max(axis=1, keepdims=True) - joints.imag
    # A joint just above the floor nearly holds the body up, which gives the search a slope to follow.
    lift = 2 * np.maximum(heights - 25, 0)
    to_the_left = (np.maximum(joints.real - weight, 0) + lift).min(axis=1)
    to_the_right = (np.maximum(weight - joints.real, 0) + lift).min(axis=1)
    overhang: Reals = np.maximum(np.maximum(to_the_left, to_the_right) - BONES["hipWidth"] / 2, 0)
    return overhang
