"""The ways in which one body can be read as a line drawing: all of it, its arms alone, and so on."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from shapeparty.games.figurata.bots.stroke_samples import Ink, spread, unit
from shapeparty.sdk.pose import Limb

Joints = Mapping[str, complex]
Line = tuple[complex, ...]
"""Joints, joined in order. One alone is a dot."""

_SIDES = ("left", "right")
_IGNORED = 0.24
"""The doubt in leaving out a limb that is held right out. Nobody does that for nothing."""
_UNUSUAL = 0.03
"""The doubt in a reading that people seldom mean."""
_ARM_INK = 1.3
"""Arms do most of the telling, so they get more marks than their length would give them."""
_BELOW_SHOULDERS = {"hip": 1.5, "knee": 2.6, "ankle": 3.6}
"""How far down a standing person's joints are, in shoulder widths."""


@dataclass(frozen=True)
class Reading:
    ink: Ink
    doubt: float
    """How unlikely it is that the presenter meant this, in the units of sight's mismatch."""


@dataclass(frozen=True)
class _Part:
    """One way to draw a part of the body, perhaps by leaving it out."""

    lines: tuple[Line, ...] = ()
    doubt: float = 0


def readings(joints: Joints, faded: Collection[Limb], marks: int) -> list[Reading]:
    joints = _with_lower_body(joints)
    neck, pelvis = _midway(_pair(joints, "shoulder")), _midway(_pair(joints, "hip"))
    arms = _limbs(joints, faded, "arm", ("shoulder", "elbow", "wrist"))
    legs = _limbs(joints, faded, "leg", ("hip", "knee", "ankle"))
    spine = (*neck, *pelvis) if neck and pelvis and "trunk" not in faded else ()

    found = []
    for parts in product(
        _arm_parts(arms, neck), _trunk_parts(spine, _head(joints)), _leg_parts(legs, pelvis)
    ):
        arm_part, trunk_part, leg_part = parts
        # Legs belong to the same figure as the head or the arms only through the trunk.
        is_severed = spine not in trunk_part.lines and (trunk_part.lines or (arm_part.lines and spine))
        if not (leg_part.lines and is_severed) and (ink := _draw(*parts, marks)):
            found.append(Reading(ink, sum(part.doubt for part in parts)))
    return found


def _arm_parts(arms: list[Line], neck: Line) -> Iterator[_Part]:
    """No arms; arms joined by the shoulders, straight from the neck, or apart; the busier arm alone."""
    efforts = [_effort(arm) for arm in arms]
    yield _Part(doubt=_IGNORED * sum(efforts))
    if arms:
        yield _Part(tuple((*neck, *arm) for arm in arms))
        yield _Part(tuple((*neck, *arm[1:]) for arm in arms), _UNUSUAL)
        yield _Part(tuple(arms), _UNUSUAL)
    if len(arms) == 2:
        yield _Part(((*neck, *arms[efforts[1] > efforts[0]]),), _IGNORED * min(efforts))


def _trunk_parts(spine: Line, head: Line) -> Iterator[_Part]:
    """With or without the spine, and with the head left out, as a dot, or as more of the spine."""
    without_spine = _UNUSUAL + _IGNORED * _effort(spine) if spine else 0
    yield _Part(doubt=without_spine)
    if head:
        yield _Part((head,), without_spine + _UNUSUAL)
    if spine:
        yield _Part((spine,))
    if spine and head:
        neck = spine[0]
        crown = neck + 1.4 * (head[0] - neck)
        yield _Part((spine, (neck, crown)))
        yield _Part((spine, head))


def _leg_parts(legs: list[Line], pelvis: Line) -> Iterator[_Part]:
    """No legs; each leg; both as one line."""
    yield _Part(doubt=_IGNORED * sum(map(_effort, legs)))
    if legs:
        yield _Part(tuple((*pelvis, *leg[1:]) for leg in legs))
    if len(legs) == 2 and len(legs[0]) == len(legs[1]):
        left, right = np.array(legs)
        apart = float(np.abs(unit(np.diff(left)) - unit(np.diff(right))).mean())
        yield _Part((tuple((left + right) / 2),), 2 * _IGNORED * max(apart - 0.25, 0))


def _effort(limb: Line) -> float:
    """From 0 for a limb that just hangs or stands, to 1 for one that is held right out."""
    bones = np.diff(limb)
    off_plumb = np.abs(bones - 1j * np.abs(bones)).sum() / max(np.abs(bones).sum(), 1e-12)
    return float(np.clip(off_plumb - 0.25, 0, 1))


def _draw(arms: _Part, trunk: _Part, legs: _Part, marks: int) -> Ink | None:
    bits = [
        (start, end - start, abs(end - start) * ink)
        for part, ink in ((arms, _ARM_INK), (trunk, 1), (legs, 1))
        for line in part.lines
        for start, end in pairwise(line)
    ]
    length = sum(amount for _, _, amount in bits)
    if length < 1e-6:
        return None
    bits += [(line[0], 0j, 0.1 * length) for line in trunk.lines if len(line) == 1]
    starts, steps, amounts = map(np.array, zip(*bits, strict=True))
    return spread(starts, steps, amounts, marks)


def _limbs(joints: Joints, faded: Collection[Limb], kind: str, names: tuple[str, ...]) -> list[Line]:
    sides = [side for side in _SIDES if f"{side}_{kind}" not in faded]
    limbs = [_seen(joints, *(f"{side}_{name}" for name in names)) for side in sides]
    return [limb for limb in limbs if len(limb) > 1]


def _with_lower_body(joints: Joints) -> Joints:
    """A laptop's camera often cuts off the legs, or the hips too. What is out of sight is taken to stand."""
    shoulders = _pair(joints, "shoulder")
    if len(shoulders) < 2 or _pair(joints, "knee") or _pair(joints, "ankle"):
        return joints
    down = 1j * abs(shoulders[0] - shoulders[1])
    (pelvis,) = _midway(_pair(joints, "hip")) or (_midway(shoulders)[0] + down * _BELOW_SHOULDERS["hip"],)
    return {
        f"{side}_{name}": pelvis + down * (depth - _BELOW_SHOULDERS["hip"])
        for side, (name, depth) in product(_SIDES, _BELOW_SHOULDERS.items())
    } | dict(joints)


def _head(joints: Joints) -> Line:
    ears = _pair(joints, "ear")
    return _midway(ears if len(ears) == 2 else _seen(joints, "nose") or _pair(joints, "eye"))


def _pair(joints: Joints, name: str) -> Line:
    return _seen(joints, *(f"{side}_{name}" for side in _SIDES))


def _seen(joints: Joints, *names: str) -> Line:
    return tuple(joints[name] for name in names if name in joints)


def _midway(joints: Line) -> Line:
    return (sum(joints) / len(joints),) if joints else ()
