import math
from itertools import islice, pairwise

import msgspec
import numpy as np
import pytest

from shapeparty.games.figurata.bots.animation import FRAMES_PER_SECOND, SETTLED_SECONDS, frames, pose_at
from shapeparty.games.figurata.bots.pose_search import fit
from shapeparty.games.figurata.bots.puppet import (
    BONES,
    FLOOR,
    HIGHEST,
    LOWEST,
    STANDING,
    Posture,
    within_limits,
)
from shapeparty.games.figurata.bots.recognition import joints_of, likeness
from shapeparty.games.figurata.deck import figure_ids, strokes
from shapeparty.sdk.pose import Pose

some_figures = pytest.mark.parametrize("figure", ["tee-level", "bracket-crank", "stand-lunge", "totem-frog"])

STANDS = Posture(tuple(STANDING))
STAR = Posture(tuple(np.radians([0, 0, 0, 135, -135, 30, -30, 0, 0, 0, 0])), faded=("trunk",))


def furthest_move(one, other):
    return max(map(math.dist, one.joints, other.joints))


def assert_is_a_body(pose):
    """It passes as a message, and has the puppet's bones."""
    assert msgspec.json.decode(msgspec.json.encode(pose), type=Pose) == pose
    joints = joints_of(pose)
    bones = [("left_shoulder", "right_shoulder", "shoulderWidth"), ("left_hip", "right_hip", "hipWidth")]
    for side in ("left", "right"):
        bones += [
            (f"{side}_shoulder", f"{side}_elbow", "upperArm"),
            (f"{side}_elbow", f"{side}_wrist", "forearm"),
            (f"{side}_hip", f"{side}_knee", "thigh"),
            (f"{side}_knee", f"{side}_ankle", "shin"),
        ]
    for start, end, bone in bones:
        assert math.dist(joints[start], joints[end]) == pytest.approx(BONES[bone], abs=1.5)


def test_the_puppet_stands_on_the_floor_with_its_left_on_the_left():
    joints = joints_of(STANDS.pose())
    assert joints["left_ankle"][1] == joints["right_ankle"][1] == FLOOR
    assert joints["left_wrist"][0] < joints["left_shoulder"][0] < joints["nose"][0] == 500


def test_any_angles_within_the_limits_make_a_body_on_the_stage():
    for angles in within_limits(np.random.default_rng(0).uniform(-4, 4, (300, len(STANDING)))):
        assert np.all((angles >= LOWEST) & (angles <= HIGHEST))
        assert_is_a_body(Posture(tuple(angles)).pose())


@some_figures
def test_a_fitted_posture_keeps_to_the_limits(figure):
    angles = np.array(fit(strokes(figure)).angles)
    assert within_limits(angles) == pytest.approx(angles)


@some_figures
def test_a_fitted_pose_is_picked_out_of_the_whole_deck(figure):
    pose = fit(strokes(figure)).pose()
    scores = likeness(joints_of(pose), [strokes(each) for each in figure_ids()], faded=pose.faded)
    assert figure_ids()[np.argmax(scores)] == figure


def test_a_tee_is_formed_upright_with_level_arms():
    joints = joints_of(fit(strokes("tee-level")).pose())
    (left, left_height), (right, right_height) = joints["left_wrist"], joints["right_wrist"]
    assert right - left > 600
    assert [left_height, right_height] == pytest.approx([joints["left_shoulder"][1]] * 2, abs=30)


def test_limbs_that_a_figure_does_not_need_are_faded():
    assert set(fit(strokes("bracket-crank")).faded) == {"left_leg", "right_leg", "trunk"}


@pytest.mark.parametrize("figure", [[], [[]], [[(0.5, 0.5)]]])
def test_the_puppet_just_stands_for_a_figure_with_no_line(figure):
    assert fit(figure) == STANDS


@pytest.mark.parametrize("seed", range(3))
def test_the_puppet_moves_smoothly_from_standing_into_its_pose(seed):
    poses = list(islice(frames(STAR, seed), int(SETTLED_SECONDS * FRAMES_PER_SECOND) + 1))
    assert poses[0] == STANDS.pose()
    assert poses[-1].faded == STAR.faded
    assert furthest_move(poses[-1], STAR.pose()) < 25
    assert max(furthest_move(*pair) for pair in pairwise(poses)) < 120
    for pose in poses:
        assert_is_a_body(pose)


def test_one_arm_moves_before_the_other_while_the_body_stays_put():
    joints = joints_of(pose_at(STAR, 1.7))
    assert abs(joints["left_wrist"][1] - joints["right_wrist"][1]) > 100
    assert math.dist(joints["left_hip"], joints_of(STAR.pose())["left_hip"]) < 10


def test_a_held_pose_sways_a_little():
    moves = [furthest_move(pose_at(STAR, SETTLED_SECONDS + later), STAR.pose()) for later in range(60)]
    assert 3 < max(moves) < 30
