"""Turns a request into a plan. It is pure, and both can be sent to another process."""

from random import Random
from typing import Any, Literal, assert_never

from shapeparty.bots import reflexes
from shapeparty.bots.duties import Task
from shapeparty.sdk.bots import ABILITIES, Plan, Situation, Strength
from shapeparty.sdk.game import Seat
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


class PlanRequest(Value, frozen=True, kw_only=True):
    seat: Seat
    task: Task
    situation: Situation[Any]
    strength: Strength
    seed: str
    """The same throughout a step, so that a second thought does not roll the dice anew."""

    @property
    def effort(self) -> Effort:
        return EFFORTS[self.task]


def think(request: PlanRequest) -> Plan:
    # The players are imported here, so that only a process that looks at something loads NumPy.
    situation, ability, random = request.situation, ABILITIES[request.strength], Random(request.seed)
    match request.task:
        case "ready":
            return reflexes.ready(situation)
        case "claim":
            return reflexes.claim(situation, ability, random)
        case "discard":
            return reflexes.discard(situation, ability, random)
        case "present" | "guess" as task:
            from shapeparty.games.figurata.bots.player import guess, present

            return (present if task == "present" else guess)(situation, ability, random)
        case "build" | "pick" as task:
            from shapeparty.games.shapely.bots.player import build, pick

            return (build if task == "build" else pick)(situation, ability, random)
        case "own_up":
            from shapeparty.games.shapely.bots.player import own_up

            return own_up(situation)
        case unknown:
            assert_never(unknown)
