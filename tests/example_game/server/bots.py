"""A bot, which sees only its seat's view, and a scripted player, which sees the state."""

from random import Random

from shapeparty.games.lowball.rules import RULES
from shapeparty.games.lowball.state import NUMBERS, Bid, LowballState
from shapeparty.games.lowball.view import LowballView
from shapeparty.sdk.bots import READY, Ability, Duty, Plan, Situation, Task, only
from shapeparty.sdk.models import Move, Ready, Seat


def duty_of(view: LowballView, people: frozenset[Seat]) -> Duty | None:
    assert view.you
    if view.you.can_bid:
        return Duty(Task("reflex", bid), view.step)
    return Duty(READY, view.step, bool(people)) if view.you.can_ready else None


def bid(situation: Situation[LowballView], ability: Ability, random: Random) -> Plan:
    number = min(random.choices(NUMBERS, k=2))
    return only(situation.in_time(ability.takes(0.5, 1.5, random)), Bid(number, step=situation.view.step))


def scripted_move(state: LowballState, seat: Seat, random: Random, skill: float) -> Move | None:
    if RULES.awaits(state, seat, "bid"):
        return Bid(random.choice(NUMBERS), step=state.step)
    return Ready(step=state.step) if RULES.awaits(state, seat, "reveal") else None
