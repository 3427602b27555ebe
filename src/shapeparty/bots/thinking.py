"""Turns a question into a plan. It is pure, and both can be sent to another process."""

from random import Random
from typing import Any, Literal, assert_never

from shapeparty.bots import reflexes
from shapeparty.bots.duties import Task
from shapeparty.bots.plans import MANNERS, Outlook, Plan
from shapeparty.games.game import Seat
from shapeparty.rooms.room import Strength
from shapeparty.value import Value

Effort = Literal["reflex", "glance", "study"]
"""Microseconds, milliseconds, or up to a second."""

EFFORTS: dict[Task, Effort] = {
    "ready": "reflex",
    "claim": "reflex",
    "discard": "reflex",
    "guess": "glance",
    "pick": "glance",
    "own_up": "glance",
    "present": "study",
    "build": "study",
}


class Question(Value, frozen=True, kw_only=True):
    seat: Seat
    task: Task
    outlook: Outlook[Any]
    strength: Strength
    seed: str
    """The same throughout a step, so that a second thought does not roll the dice anew."""

    @property
    def effort(self) -> Effort:
        return EFFORTS[self.task]


def think(question: Question) -> Plan:
    # The players are imported here, so that only a process that looks at something loads NumPy.
    outlook, manner, random = question.outlook, MANNERS[question.strength], Random(question.seed)
    match question.task:
        case "ready":
            return reflexes.ready(outlook)
        case "claim":
            return reflexes.claim(outlook, manner, random)
        case "discard":
            return reflexes.discard(outlook, manner, random)
        case "present" | "guess" as task:
            from shapeparty.bots.figurata.player import guess, present

            return (present if task == "present" else guess)(outlook, manner, random)
        case "build" | "pick" as task:
            from shapeparty.bots.shapely.player import build, pick

            return (build if task == "build" else pick)(outlook, manner, random)
        case "own_up":
            from shapeparty.bots.shapely.player import own_up

            return own_up(outlook)
        case unknown:
            assert_never(unknown)
