"""Turns a request into a plan. It is pure, and both can be sent to another process."""

from random import Random
from typing import Any

from shapeparty.sdk.bots import ABILITIES, Effort, Plan, Situation, Strength, Task
from shapeparty.sdk.models import Seat
from shapeparty.value import Value


class PlanRequest(Value, frozen=True, kw_only=True):
    seat: Seat
    task: Task
    situation: Situation[Any]
    strength: Strength
    seed: str
    """The same throughout a step, so that planning again does not roll the dice again."""

    @property
    def effort(self) -> Effort:
        return self.task.effort


def think(request: PlanRequest) -> Plan:
    return request.task.plan(request.situation, ABILITIES[request.strength], Random(request.seed))
