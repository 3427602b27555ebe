"""What a bot has to go on, and what it makes of that."""

from collections.abc import Iterator
from heapq import merge
from itertools import count, cycle
from random import Random
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec import Struct

from shapeparty.sdk.game import GameView, Move, Seat, Seconds
from shapeparty.sdk.pose import Pose
from shapeparty.value import Value

ViewT = TypeVar("ViewT", bound=GameView, covariant=True)

Strength = Literal["easy", "medium", "hard"]

SWAY_SECONDS = 0.25
_SPARE_SECONDS = 1.5


class Ability(Value, frozen=True):
    care: float
    """From 0 to 1: how closely it looks."""
    slowness: float

    def takes(self, least: Seconds, most: Seconds, random: Random) -> Seconds:
        return self.slowness * random.uniform(least, most)


ABILITIES: dict[Strength, Ability] = {
    "easy": Ability(care=0.2, slowness=1.5),
    "medium": Ability(care=0.6, slowness=1.2),
    "hard": Ability(care=1.0, slowness=0.9),
}


class Situation(Struct, Generic[ViewT], frozen=True, kw_only=True):
    """All that a bot knows. A person in its seat knows the same."""

    view: ViewT
    people: frozenset[Seat] = frozenset()
    """The seats in which a person is playing."""
    pose: Pose | None = None
    """The last frame that was shown in this step."""
    held: Seconds = 0
    """How long the presenter has kept still."""
    elapsed: Seconds = 0
    """In this step."""
    left: Seconds | None = None
    """On the countdown, if there is one."""

    @property
    def awaits_a_person(self) -> bool:
        return not self.people.isdisjoint(self.view.waiting_for)

    def in_time(self, wait: Seconds) -> Seconds:
        """The wait, cut short if the countdown would run out first."""
        return wait if self.left is None else min(wait, max(self.left - _SPARE_SECONDS, self.left / 2))


class Stumped(Value, frozen=True):
    """Owns up to not knowing some words, which everybody can see by now."""

    words: tuple[str, ...]
    making: bool
    """It had to build the word. Otherwise it has to guess among them."""


BotAction = Move | Pose | Stumped


class Cue(NamedTuple):
    at: Seconds
    action: BotAction


class Plan(Value, frozen=True):
    cues: tuple[Cue, ...] = ()
    """Timed from the moment of the situation."""
    sway: tuple[Pose, ...] = ()
    """Frames that follow the last cued one, round and round."""

    def performance(self) -> Iterator[Cue]:
        cues = sorted(self.cues, key=_moment)
        settled = max((cue.at for cue in cues if isinstance(cue.action, Pose)), default=0.0)
        swaying = map(Cue, count(settled + SWAY_SECONDS, SWAY_SECONDS), cycle(self.sway))
        return merge(cues, swaying, key=_moment)


def _moment(cue: Cue) -> Seconds:
    return cue.at


def only(at: Seconds, action: BotAction) -> Plan:
    return Plan((Cue(at, action),))


def pondering(lead: float, clear_lead: float, quickest: Seconds, slowest: Seconds) -> Seconds:
    """The further the best answer is ahead of the next, the sooner it is given."""
    return slowest + (quickest - slowest) * min(1.0, lead / clear_lead)


def favourite(scores: dict[int, float], random: Random) -> tuple[int, float]:
    """The best choice, by lot among equals, and its lead."""
    best, *others = sorted(random.sample(list(scores), len(scores)), key=lambda choice: -scores[choice])
    return best, scores[best] - scores[others[0]] if others else float("inf")
