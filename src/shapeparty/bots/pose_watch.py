"""What a table has been shown in one step, and since when the presenter has kept still."""

from math import dist

from shapeparty.sdk.models import Seconds
from shapeparty.sdk.pose import Pose

_TREMBLE = 50
"""How far a joint of a held pose may stray, in the stage's units."""
_RESTLESS_SECONDS = 45
"""A presenter who is still moving after this long is taken as they are."""


class PoseWatch:
    def __init__(self, began: Seconds) -> None:
        self.began = began
        self.still_since = began
        self.pose: Pose | None = None
        self._held: Pose | None = None

    def sees_movement(self, pose: Pose, now: Seconds) -> bool:
        self.pose = pose
        if self._held and (now - self.began > _RESTLESS_SECONDS or _is_same(self._held, pose)):
            return False
        self._held, self.still_since = pose, now
        return True


def _is_same(held: Pose, pose: Pose) -> bool:
    pairs = zip(held.joints, pose.joints, strict=True)
    return held.faded == pose.faded and all(dist(old, new) <= _TREMBLE for old, new in pairs if old and new)
