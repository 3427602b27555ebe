"""The ways in which one body can be read as a line drawing: all of it, its arms alone, and so on."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from shapeparty.bots.figurata.ink import Ink, spread, unit
from shapeparty.games.pose import Limb

Joints = Mapping[str, complex]

SIDES = ("left", "right")
_IGNORED_ARM = 0.08
_IGNORED_LEG = 0.08
_IGNORED_TRUNK = 0.01
_ARM_INK = 1.3
_HEAD_INK = 0.6
_NARROW = 0.005
_IDLE = 0.0
_ONE = 0.0


@dataclass(frozen=True)
class Reading:
    ink: Ink
    doubt: float
    """How unlikely it is that the presenter meant this. Nobody holds out a limb for nothing."""


@dataclass(frozen=True)
class _Part:
    """One way to draw a part of the body, perhaps by leaving it out."""

    lines: tuple[tuple[complex, ...], ...] = ()
    doubt: float = 0
    ink: float = 1


def readings(joints: Joints, faded: Collection[Limb], marks: int) -> list[Reading]:
    neck, pelvis = _between(joints, "shoulder"), _between(joints, "hip")
    arms = [
        _chain(joints, side, "shoulder", "elbow", "wrist") for side in SIDES if f"{side}_arm" not in faded
    ]
    legs = [_chain(joints, side, "hip", "knee", "ankle") for side in SIDES if f"{side}_leg" not in faded]
    spine = (*neck, *pelvis) if "trunk" not in faded else ()
    head = _between(joints, "ear", both=True) or _chain(joints, "", "nose") or _between(joints, "eye")

    found = []
    for arm_part, trunk_part, leg_part in product(
        _arm_parts([arm for arm in arms if len(arm) > 1], neck),
        _trunk_parts(spine, neck, head),
        _leg_parts([leg for leg in legs if len(leg) > 1], pelvis),
    ):
        has_trunk = any(len(line) > 1 for line in trunk_part.lines)
        if leg_part.lines and not has_trunk and (trunk_part.lines or (arm_part.lines and len(spine) > 1)):
            continue
        parts = (arm_part, trunk_part, leg_part)
        if ink := _draw(parts, marks):
            found.append(Reading(ink, sum(part.doubt for part in parts)))
    return found


def _arm_parts(arms: list[tuple[complex, ...]], neck: tuple[complex, ...]) -> Iterator[_Part]:
    efforts = [_IGNORED_ARM * _effort(arm) + _IDLE for arm in arms]
    yield _Part(doubt=sum(efforts))
    if not arms:
        return
    yield _Part(tuple((*neck, *arm) for arm in arms), ink=_ARM_INK)
    yield _Part(tuple((*neck, *arm[1:]) for arm in arms), _NARROW, ink=_ARM_INK)
    yield _Part(tuple(arms), 0.01, ink=_ARM_INK)
    if len(arms) == 2:
        busier = int(efforts[1] > efforts[0])
        yield _Part(((*neck, *arms[busier]),), min(efforts) + _ONE, ink=_ARM_INK)


def _trunk_parts(
    spine: tuple[complex, ...], neck: tuple[complex, ...], head: tuple[complex, ...]
) -> Iterator[_Part]:
    doubt = _IGNORED_TRUNK + _IGNORED_LEG * _effort(spine) if len(spine) > 1 else 0
    yield _Part(doubt=doubt)
    if head:
        yield _Part((head,), doubt + 0.01)
    if len(spine) > 1:
        yield _Part((spine,))
        if head:
            yield _Part((spine, (neck[0], head[0] + 0.4 * (head[0] - neck[0]))))
            yield _Part((spine, head))


def _leg_parts(legs: list[tuple[complex, ...]], pelvis: tuple[complex, ...]) -> Iterator[_Part]:
    yield _Part(doubt=sum(_IGNORED_LEG * _effort(leg) + _IDLE for leg in legs))
    if not legs:
        return
    yield _Part(tuple((*pelvis, *leg[1:]) for leg in legs))
    if len(legs) == 2 and len(legs[0]) == len(legs[1]):
        left, right = np.array(legs)
        apart = float(np.abs(unit(np.diff(left)) - unit(np.diff(right))).mean())
        yield _Part((tuple((left + right) / 2),), _IGNORED_LEG * 2 * max(apart - 0.25, 0))


def _effort(chain: tuple[complex, ...]) -> float:
    """From 0 for a limb that just hangs or stands, to 1 for one that is held out."""
    bones = np.diff(chain)
    away = np.abs(bones - 1j * np.abs(bones)).sum() / max(np.abs(bones).sum(), 1e-12)
    return float(np.clip(away - 0.25, 0, 1))


def _draw(parts: tuple[_Part, ...], marks: int) -> Ink | None:
    bits = [
        (a, b - a, abs(b - a) * part.ink) for part in parts for line in part.lines for a, b in pairwise(line)
    ]
    length = sum(amount for _, _, amount in bits)
    if length < 1e-6:
        return None
    bits += [(line[0], 0j, 0.1 * length) for part in parts for line in part.lines if len(line) == 1]
    starts, steps, amounts = map(np.array, zip(*bits, strict=True))
    return spread(starts, steps, amounts, marks)


def _chain(joints: Joints, side: str, *names: str) -> tuple[complex, ...]:
    return tuple(joints[key] for name in names if (key := f"{side}_{name}".lstrip("_")) in joints)


def _between(joints: Joints, name: str, both: bool = False) -> tuple[complex, ...]:
    """The point midway between the left and the right one, or nothing if they were not seen."""
    seen = [joint for side in SIDES for joint in _chain(joints, side, name)]
    return (sum(seen) / len(seen),) if len(seen) > both else ()
