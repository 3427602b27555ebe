"""A presenter's body, as a camera or the puppet reports it."""

from typing import Annotated, Literal

from msgspec import Meta

from shapeparty.value import Value

Way = Literal["in_person", "camera", "puppet"]
Limb = Literal["left_arm", "right_arm", "left_leg", "right_leg", "trunk"]

JOINTS = (
    "nose",
    "left_shoulder",
    "right_shoulder",
    "left_elbow",
    "right_elbow",
    "left_wrist",
    "right_wrist",
    "left_hip",
    "right_hip",
    "left_knee",
    "right_knee",
    "left_ankle",
    "right_ankle",
)

STAGE_SIDE = 1000
"""Poses stand on a square stage, y down. `sdk/body.json` has the puppet's bones in the same units."""

Coordinate = Annotated[int, Meta(ge=0, le=STAGE_SIDE)]
Joint = tuple[Coordinate, Coordinate]


class Pose(Value, frozen=True):
    """The picture that the others see. As in a mirror, an upright body's left side is on the left."""

    joints: Annotated[tuple[Joint | None, ...], Meta(min_length=len(JOINTS), max_length=len(JOINTS))]
    """In the order of JOINTS. A joint that was not seen is None."""
    faded: Annotated[tuple[Limb, ...], Meta(max_length=5)] = ()
    """The parts that do not belong to the figure. The head fades with the trunk."""

    @property
    def shows_somebody(self) -> bool:
        """A camera whose presenter has left the picture sends a pose with no joints."""
        return any(self.joints)
