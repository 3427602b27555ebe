"""Line drawings as evenly spread marks, so that a body and a figure can be compared."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from shapeparty.sdk.points import Point

Strokes = Sequence[Sequence[Point]]
Reals = NDArray[np.float64]
Places = NDArray[np.complex128]
"""Points or directions as x + yj, which makes turning a multiplication."""
Features = NDArray[np.float32]

_DOT_SIZE = 0.18
"""A stroke that spans less than this share of its drawing is seen as a dot."""
_DOT_INK = 0.3
"""A dot draws the eye as much as a line of this share of the drawing's size."""


@dataclass(frozen=True)
class Ink:
    """Marks along the last axis. Any axes before it hold many drawings at once."""

    places: Places
    grain: Places
    """The line's direction squared, which is the same whichever way it was drawn. A dot has 0."""


def trace(strokes: Strokes, marks: int) -> Ink | None:
    """The drawing, centred and with a longer side of 1. None if it is no more than a point."""
    lines = [np.array([complex(x, y) for x, y in stroke], dtype=complex) for stroke in strokes]
    lines = [kept for line in lines if len(kept := line[np.isfinite(line)])]
    if not lines:
        return None
    # Scaled down first, so that no difference of two coordinates can overflow.
    largest = float(np.abs(np.concatenate(lines).view(float)).max()) or 1.0
    lines = [(line.view(float) / largest).view(complex) for line in lines]
    centre, size = _box(np.concatenate(lines))
    if size < 1e-12:
        return None
    starts, steps, lengths = map(
        np.concatenate, zip(*(_bits((line - centre) / size) for line in lines), strict=True)
    )
    return spread(starts, steps, lengths, marks)


def spread(starts: Places, steps: Places, amounts: Reals, marks: int) -> Ink:
    """Marks on straight bits of line, each bit getting its share by its amount of ink."""
    ends = np.cumsum(amounts)
    along = (np.arange(marks) + 0.5) * ends[-1] / marks
    bit = np.searchsorted(ends, along)
    places = starts[bit] + steps[bit] * (1 - (ends[bit] - along) / amounts[bit])
    return Ink(places, unit(steps[bit]) ** 2)


def unit(directions: Places) -> Places:
    return directions / np.maximum(np.abs(directions), 1e-12)


def gaps(one: Sequence[Places], other: Sequence[Places]) -> Features:
    """The squared distance from each mark of one drawing to each of the other, summed over their traits.

    Give many drawings as leading axes, never as one long row. NumPy's BLAS spreads a large product over
    threads, which on a busy machine takes several times as long.
    """
    rows, columns = _features(one), _features(other)
    # |a - b|² = |a|² + |b|² - 2ab, as one matrix product.
    rows[..., -2], rows[..., -1] = np.einsum("...i,...i", rows, rows), 1
    columns[..., -1], columns[..., -2] = np.einsum("...i,...i", columns, columns), 1
    columns[..., :-2] *= -2
    return rows @ np.swapaxes(columns, -1, -2)


def _features(traits: Sequence[Places]) -> Features:
    features = np.zeros((*traits[0].shape, len(traits) + 1), dtype=np.complex64)
    for column, trait in enumerate(traits):
        features[..., column] = trait
    return features.view(np.float32)


def _box(places: Places) -> tuple[complex, float]:
    """The centre and the longer side."""
    left, right, top, bottom = places.real.min(), places.real.max(), places.imag.min(), places.imag.max()
    return complex(left + right, top + bottom) / 2, float(max(right - left, bottom - top))


def _bits(line: Places) -> tuple[Places, Places, Reals]:
    centre, size = _box(line)
    steps = np.diff(line)
    is_closed = abs(line[-1] - line[0]) <= size / 2
    if size < _DOT_SIZE and is_closed:
        return np.array([centre]), np.zeros(1, dtype=complex), np.array([_DOT_INK])
    return line[:-1], steps, np.abs(steps)
