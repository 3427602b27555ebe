from shapeparty.bots.pose_watch import PoseWatch
from shapeparty.sdk.pose import Pose

STILL = Pose(tuple((500, 50 * joint) for joint in range(13)))
SCRIBBLE = Pose(STILL.joints[::-1])


def test_a_tremble_is_no_movement_and_a_restless_presenter_is_taken_as_they_are():
    def shifted(by):
        return Pose(tuple((x + by, y) for x, y in STILL.joints))

    watch = PoseWatch(began=0)
    seen = [watch.sees_movement(shifted(by), now) for now, by in enumerate((0, 20, -20, 40, 80, 60))]
    assert seen == [True, False, False, False, True, False]
    assert not watch.sees_movement(SCRIBBLE, 50)
    assert (watch.pose, watch.still_since) == (SCRIBBLE, 4)
