"""The puppet's body: its bones, how far its joints turn, and where that puts them."""

import json
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from shapeparty.games.figurata.bots.stroke_samples import Places, Reals
from shapeparty.sdk.pose import JOINTS, STAGE_SIDE, Limb, Pose

BONES: dict[str, int] = json.loads(files("shapeparty.sdk").joinpath("body.json").read_bytes())
FLOOR = 940

LIMBS: tuple[Limb, ...] = ("left_arm", "right_arm", "left_leg", "right_leg")
UPPER_BONES = np.array([BONES["upperArm"]] * 2 + [BONES["thigh"]] * 2)
LOWER_BONES = np.array([BONES["forearm"]] * 2 + [BONES["shin"]] * 2)

# Where each joint stands in JOINTS, limb by limb.
NOSE = 0
ROOTS, MIDDLES, TIPS = [1, 2, 7, 8], [3, 4, 9, 10], [5, 6, 11, 12]

# A body's eleven angles, clockwise in radians. LEAN turns it as a whole, NOD its head and SHRUG its
# shoulders. A limb SWINGS away from hanging along the trunk, and BENDS at the elbow or knee.
LEAN, NOD, SHRUG, SWINGS, BENDS = 0, 1, 2, slice(3, 7), slice(7, 11)
LOWEST = np.radians([-115, -30, -20, -140, -220, -115, -115, -150, -150, -145, -145])
HIGHEST = np.radians([115, 30, 20, 220, 140, 115, 115, 150, 150, 145, 145])
STANDING = np.radians([0, 0, 0, 10, -10, 3, -3, -6, 6, -3, 3])
WIDEST_STRIDE = np.radians(170)
HIGHEST_SHIN = np.radians(140)


@dataclass(frozen=True)
class Posture:
    angles: tuple[float, ...]
    faded: tuple[Limb, ...] = ()

    def pose(self) -> Pose:
        """As the others see it: in the middle of the stage, resting on its floor."""
        angles = np.array(self.angles)
        return staged(angles, self.faded, centred_hips(angles))


def centred_hips(angles: Reals) -> float:
    """How far across the stage the hips are when the whole body is in its middle."""
    across = place_joints(angles).real
    return float(across[ROOTS[2:]].mean() + (STAGE_SIDE - across.min() - across.max()) / 2)


def staged(angles: Reals, faded: tuple[Limb, ...], hips_at: float) -> Pose:
    """The body on the floor, with its hips as near to that place as the stage's edges allow."""
    joints = place_joints(angles)
    across = joints.real
    shift = np.clip(hips_at - across[ROOTS[2:]].mean(), -across.min(), STAGE_SIDE - across.max())
    lowest = max(joints.imag.max(), joints[NOSE].imag + BONES["headRadius"])
    joints += complex(shift, FLOOR - lowest)
    return Pose(tuple((round(joint.real), round(joint.imag)) for joint in joints.tolist()), faded)


def within_limits(angles: Reals) -> Reals:
    """The nearest angles that a supple person can hold."""
    angles = np.clip(angles, LOWEST, HIGHEST)
    hips, knees = angles[..., SWINGS][..., 2:], angles[..., BENDS][..., 2:]
    stride = hips[..., :1] - hips[..., 1:]
    hips -= (stride - np.clip(stride, -WIDEST_STRIDE / 3, WIDEST_STRIDE)) * [0.5, -0.5]
    knees[:] = np.clip(knees, -HIGHEST_SHIN - hips, HIGHEST_SHIN - hips)
    return angles


def place_joints(angles: Reals) -> Places:
    """The joints in the order of JOINTS, with the neck at 0. Leading axes hold many bodies at once."""
    lean = angles[..., LEAN, None]
    down = downwards(lean)
    shoulders = downwards(lean + angles[..., SHRUG, None]) * [0.5j, -0.5j] * BONES["shoulderWidth"]
    hips = down * (BONES["spine"] + np.array([0.5j, -0.5j]) * BONES["hipWidth"])
    swings = lean + angles[..., SWINGS]

    joints = np.empty((*angles.shape[:-1], len(JOINTS)), dtype=complex)
    joints[..., NOSE] = -BONES["neck"] * downwards(angles[..., LEAN] + angles[..., NOD])
    joints[..., ROOTS] = roots = np.concatenate([shoulders, hips], axis=-1)
    joints[..., MIDDLES] = middles = roots + UPPER_BONES * downwards(swings)
    joints[..., TIPS] = middles + LOWER_BONES * downwards(swings + angles[..., BENDS])
    return joints


def downwards(angles: Reals) -> Places:
    """The direction that is so far clockwise from straight down."""
    directions: Places = 1j * np.cos(angles) - np.sin(angles)
    return directions
