import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shapeparty.games.figurata.bots.recognition import joints_of, likeness
from shapeparty.games.figurata.deck import flatten
from shapeparty.sdk.pose import JOINTS, Pose

FIGURES = {
    "tee": flatten("M10 20H90M50 20V95"),
    "wye": flatten("M15 10L50 45L85 10M50 45V95"),
    "crank": flatten("M10 20V50H90V80"),
    "flag": flatten("M40 95V20H80"),
    "ring": flatten("M50 10A40 40 0 0 1 50 90A40 40 0 0 1 50 10"),
    "roof": flatten("M15 85L50 20L85 85"),
    "cross": flatten("M15 10L85 90M85 10L15 90"),
}


def body(**moved):
    """Someone standing at ease, but for the joints that are given."""
    joints = {"nose": (0, -20)}
    for side, out in (("left", -1), ("right", 1)):
        places = {"shoulder": (17, 0), "elbow": (20, 28), "wrist": (21, 54)}
        places |= {"hip": (10, 52), "knee": (9, 94), "ankle": (8, 136)}
        joints |= {f"{side}_{name}": (out * x, y) for name, (x, y) in places.items()}
    return joints | moved


ARMS_UP = {
    "left_elbow": (-37, -20),
    "left_wrist": (-56, -42),
    "right_elbow": (37, -20),
    "right_wrist": (56, -42),
}
STRIDE = {"left_knee": (-32, 88), "left_ankle": (-54, 124), "right_knee": (32, 88), "right_ankle": (54, 124)}
BODIES = {
    "tee": body(left_elbow=(-45, 1), left_wrist=(-72, 0), right_elbow=(45, 2), right_wrist=(72, 3)),
    "wye": body(**ARMS_UP),
    "crank": body(left_elbow=(-45, 0), left_wrist=(-45, -28), right_elbow=(45, 0), right_wrist=(45, 28)),
    "flag": body(right_elbow=(45, 0), right_wrist=(72, 0)),
    "ring": body(left_elbow=(-30, -26), left_wrist=(-6, -48), right_elbow=(30, -26), right_wrist=(6, -48)),
    "cross": body(**ARMS_UP, **STRIDE),
}


def scores(joints, **options):
    return likeness(joints, list(FIGURES.values()), **options)


def guess(joints, **options):
    return max(zip(scores(joints, **options), FIGURES, strict=True))[1]


def lead(joints):
    second, best = sorted(scores(joints))[-2:]
    return best - second


@pytest.mark.parametrize("name", BODIES)
def test_the_body_or_a_part_of_it_is_matched_to_its_figure(name):
    assert guess(BODIES[name]) == name


@pytest.mark.parametrize("scale", [1e-6, 3, 1e300])
def test_size_and_place_make_no_difference(scale):
    moved = {name: ((x + 500) * scale, (y - 90) * scale) for name, (x, y) in BODIES["crank"].items()}
    assert scores(moved) == pytest.approx(scores(BODIES["crank"]), abs=0.01)


def test_mirroring_makes_no_difference():
    mirrored = {name: (-x, y) for name, (x, y) in BODIES["flag"].items()}
    assert scores(mirrored) == pytest.approx(scores(BODIES["flag"]), abs=0.01)


def test_a_figure_scores_the_same_in_any_company():
    assert likeness(BODIES["wye"], [FIGURES["tee"]]) == pytest.approx(scores(BODIES["wye"])[:1], abs=0.01)


@pytest.mark.parametrize("lost", [("nose",), ("elbow",), ("left_hip",), ("ankle",), ("hip", "knee", "ankle")])
def test_a_body_is_still_read_with_joints_missing(lost):
    for name in ("tee", "wye"):
        assert guess({joint: at for joint, at in BODIES[name].items() if not joint.endswith(lost)}) == name


def test_faded_limbs_are_no_part_of_the_figure():
    assert guess(BODIES["cross"], faded=("left_arm", "right_arm", "trunk")) == "roof"
    assert guess(BODIES["cross"], faded=("left_leg", "right_leg")) == "wye"


def test_a_pose_between_two_figures_has_a_smaller_lead():
    tee, wye = BODIES["tee"], BODIES["wye"]
    between = {name: ((tee[name][0] + x) / 2, (tee[name][1] + y) / 2) for name, (x, y) in wye.items()}
    assert lead(between) < min(lead(tee), lead(wye))


def test_less_care_makes_more_mistakes_and_the_seed_fixes_them():
    def guesses(care):
        return [guess(BODIES[name], care=care, seed=seed) == name for name in BODIES for seed in range(6)]

    assert all(guesses(1))
    assert len(BODIES) < sum(guesses(0)) < sum(guesses(0.7))
    assert guesses(0) == guesses(0)


@pytest.mark.parametrize(
    "joints", [{}, {"nose": (1, 2)}, {"tail": (0, 0), "horn": (1, 1)}, dict.fromkeys(JOINTS, (5, 5))]
)
def test_a_body_with_no_line_favours_no_figure(joints):
    assert len(set(scores(joints))) == 1


def test_a_figure_with_no_line_comes_last():
    *blanks, ring = likeness(BODIES["tee"], [[], [[]], [[(1, 1)]], [[(2, 2), (2, 2)]], FIGURES["ring"]])
    assert max(blanks) < ring


points = st.tuples(*[st.floats() | st.integers(0, 3)] * 2)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(deadline=None)
@given(
    st.dictionaries(st.sampled_from(JOINTS), points),
    st.lists(st.lists(st.lists(points, max_size=4), max_size=3), max_size=3),
    st.floats(0, 1),
)
def test_any_input_gets_a_finite_score_for_each_figure(joints, figures, care):
    assert [math.isfinite(score) for score in likeness(joints, figures, care)] == [True] * len(figures)


def test_a_pose_gives_only_the_joints_that_were_seen():
    assert joints_of(Pose(((1, 2), None, (3, 4), *[None] * 10))) == {"nose": (1, 2), "right_shoulder": (3, 4)}
