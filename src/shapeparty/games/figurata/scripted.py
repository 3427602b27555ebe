"""Scripted players for every Figurata game."""

from random import Random
from typing import Any

from shapeparty.games.figurata.classic.rules import CLASSIC
from shapeparty.games.figurata.classic.state import FigurataState
from shapeparty.games.figurata.moves import Abandon, Guess, PointAt
from shapeparty.games.figurata.timed.rules import TimedRules
from shapeparty.games.figurata.timed.state import TimedPlayT
from shapeparty.sdk.models import Move, Ready, Seat

ABANDON_CHANCE = 0.2
POINT_CHANCE = 0.25


def classic_move(state: FigurataState, seat: Seat, random: Random, skill: float) -> Move | None:
    if CLASSIC.can_guess(state, seat):
        return Guess(_number(state.numbers[0], CLASSIC.choices(state), random, skill), step=state.step)
    return Ready(step=state.step) if CLASSIC.can_ready(state, seat) else None


def timed_move(
    rules: TimedRules[Any, TimedPlayT], state: TimedPlayT, seat: Seat, random: Random, skill: float
) -> Move | None:
    if rules.can_guess(state, seat):
        number = _number(state.numbers[0], rules.choices(state), random, skill)
        kind = PointAt if random.random() < POINT_CHANCE else Guess
        return kind(number, step=state.step)
    if rules.can_abandon(state, seat) and random.random() < ABANDON_CHANCE:
        return Abandon(step=state.step)
    return Ready(step=state.step) if rules.can_ready(state, seat) else None


def _number(answer: int, choices: tuple[int, ...], random: Random, skill: float) -> int:
    return answer if random.random() < skill else random.choice(choices)
