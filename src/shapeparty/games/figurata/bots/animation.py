"""Moving into a pose as a person would: limb by limb, easing in and out, and never quite still."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from shapeparty.games.figurata.bots.puppet import (
    BENDS,
    LEAN,
    STANDING,
    SWINGS,
    Posture,
    centred_hips,
    staged,
    within_limits,
)
from shapeparty.games.figurata.bots.stroke_samples import Reals
from shapeparty.sdk.pose import Pose

FRAMES_PER_SECOND = 12
SETTLED_SECONDS = 3.0
"""By now the puppet is in its pose, and only sways."""

_MOVE_SECONDS = 1.1
_BEND_LAG_SECONDS = 0.2
_SWAY = np.radians(1.0)


def frames(posture: Posture, seed: int = 0) -> Iterator[Pose]:
    """Endless poses, FRAMES_PER_SECOND of them a second, from standing into the posture and holding it."""
    return (pose_at(posture, frame / FRAMES_PER_SECOND, seed) for frame in count())


def pose_at(posture: Posture, seconds: float, seed: int = 0) -> Pose:
    """The pose so long after the presentation began. The seed picks the order of the limbs and the sway."""
    rng = np.random.default_rng(abs(seed))
    progress = _eased((seconds - _starts(rng)) / _MOVE_SECONDS)
    sway = _SWAY * np.sin(seconds * rng.uniform(1.2, 2.4, len(STANDING))) * rng.choice([-1, 1], len(STANDING))
    goal = np.array(posture.angles)
    angles = within_limits(STANDING + (goal - STANDING) * progress + sway)
    # The hips travel with the trunk alone, so that the feet do not slide when an arm goes out.
    hips_at = float(np.interp(progress[LEAN], [0, 1], [centred_hips(STANDING), centred_hips(goal)]))
    # Fading waits for the first movement, or the standing body would seem to be the figure.
    return staged(angles, posture.faded if seconds >= _MOVE_SECONDS else (), hips_at)


def _starts(rng: np.random.Generator) -> Reals:
    """When each angle starts to change: trunk and legs find their balance, then the arms follow in turn."""
    starts = np.full(len(STANDING), 0.3)
    starts[SWINGS] = np.concatenate([rng.permutation([0.9, 1.5]), rng.permutation([0.1, 0.4])])
    starts[SWINGS] += rng.uniform(0, 0.15, 4)
    starts[BENDS] = starts[SWINGS] + _BEND_LAG_SECONDS
    return starts


def _eased(progress: Reals) -> Reals:
    """The path of least jerk, which is how people reach."""
    share = np.clip(progress, 0, 1)
    return share**3 * (10 - 15 * share + 6 * share**2)
