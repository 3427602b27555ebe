"""What the guesser notices of a silhouette: which way its outline faces, region by region."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from shapeparty.games.shapely.bots.silhouettes import SIDE, Bitmap

Numbers = NDArray[np.floating[Any]]

_RETINA = 32
_REGIONS = 5
_DIRECTIONS = 8
_SPREADS_IN_VIEW = 4.4
_PIXELS = np.arange(SIDE, dtype=np.float32) + 0.5


def edge_histograms(bitmaps: Bitmap) -> Numbers:
    """A vector of length 1 for each of a stack of bitmaps, none of them blank."""
    down, right = np.gradient(_on_retina(bitmaps), axis=(1, 2))
    strength = np.hypot(down, right)[:, None]
    facing = np.arctan2(down, right)[:, None] * np.float32(_DIRECTIONS / (2 * np.pi))
    apart = abs(facing - (np.arange(_DIRECTIONS, dtype=np.float32) - _DIRECTIONS // 2)[:, None, None])
    votes = strength * np.maximum(0, 1 - np.minimum(apart, _DIRECTIONS - apart))
    regions = _bells(_centres(_REGIONS), _centres(_RETINA), np.float32(0.7 / _REGIONS))
    # The root keeps one long straight edge from drowning an ear or a tail.
    return unit(np.sqrt(regions @ votes @ regions.T).reshape(len(bitmaps), -1))


def unit(vectors: Numbers) -> Numbers:
    scaled: Numbers = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled


def _on_retina(bitmaps: Bitmap) -> Numbers:
    """Blurred, centred on its mass, and stretched half way to a square: one dog is longer than another."""
    ink = bitmaps.astype(np.float32)
    axes = [_centre_and_spread(ink.sum(axis=across)) for across in (2, 1)]
    widest = np.maximum(axes[0][1], axes[1][1])
    lenses = []
    for centre, spread in axes:
        view = _SPREADS_IN_VIEW * np.sqrt(spread * widest)
        lenses.append(_bells(centre + view * _centres(_RETINA), _PIXELS, view[..., None] * (0.9 / _RETINA)))
    return lenses[0] @ ink @ lenses[1].transpose(0, 2, 1)


def _centre_and_spread(profiles: Numbers) -> tuple[Numbers, Numbers]:
    shares = profiles / profiles.sum(axis=1, keepdims=True)
    centre = (shares * _PIXELS).sum(axis=1, keepdims=True)
    return centre, np.sqrt((shares * (_PIXELS - centre) ** 2).sum(axis=1, keepdims=True) + 1)


def _centres(count: int) -> Numbers:
    return ((np.arange(count) + 0.5) / count - 0.5).astype(np.float32)


def _bells(peaks: Numbers, samples: Numbers, width: Numbers | np.float32) -> Numbers:
    # Capped, because the far tails would be denormal numbers, which are slow to multiply.
    widths_away = np.minimum(abs(peaks[..., None] - samples) / width, 6)
    bells: Numbers = np.exp(-0.5 * widths_away**2) / width
    return bells
