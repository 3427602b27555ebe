"""What a view of any Figurata game asks of a bot."""

from collections.abc import Hashable
from random import Random

from shapeparty.games.figurata.classic.view import FigurataView
from shapeparty.games.figurata.timed.view import TimedView
from shapeparty.games.figurata.turn import POSING, PREPARING
from shapeparty.sdk.bots import READY, Ability, Duty, Plan, Situation, Task
from shapeparty.sdk.models import Seat

View = FigurataView | TimedView


def duty_of(view: View, people: frozenset[Seat]) -> Duty | None:
    assert view.you
    if view.you.secret is not None:
        return Duty(PRESENT, view.step) if view.phase in ("look", *POSING) else None
    if view.you.can_guess:
        pointers = view.you.pointers if isinstance(view, TimedView) else ()
        hints = tuple(pointer for pointer in pointers if pointer.seat in people)
        awaited = people.intersection(view.waiting_for)
        circumstances = view.phase, view.ways[view.presenter], bool(awaited), hints
        return Duty(GUESS, view.step, circumstances, watches_pose=view.phase in POSING)
    return Duty(READY, view.step, (view.phase, bool(people))) if view.you.can_ready else None


def scene_of(view: View) -> Hashable:
    """A figure's time counts from when it is presented, and how the presenter stood before means nothing."""
    return view.step, view.phase in PREPARING


# These import the player when they run, so that only the bots' processes load NumPy.


def _present(situation: Situation[View], ability: Ability, random: Random) -> Plan:
    from shapeparty.games.figurata.bots import player

    return player.present(situation, ability, random)


def _guess(situation: Situation[View], ability: Ability, random: Random) -> Plan:
    from shapeparty.games.figurata.bots import player

    return player.guess(situation, ability, random)


PRESENT = Task("study", _present)
GUESS = Task("glance", _guess)
