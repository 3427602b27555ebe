"""What a view asks of its seat. This runs at every move, so it leaves all thinking for later."""

from collections.abc import Hashable
from typing import Literal, NamedTuple

from shapeparty.games.figurata.classic.view import FigurataView
from shapeparty.games.figurata.teams.view import TeamsView
from shapeparty.games.figurata.turn import POSING
from shapeparty.games.registry import AnyView
from shapeparty.games.shapely.view import ShapelyView
from shapeparty.sdk.game import Seat, Step

Task = Literal["ready", "present", "guess", "build", "claim", "pick", "own_up", "discard"]


class Duty(NamedTuple):
    """A plan holds for as long as its duty stays the same."""

    task: Task
    step: Step
    circumstances: Hashable = None


def duty_of(view: AnyView, people: frozenset[Seat]) -> Duty | None:
    if isinstance(view, ShapelyView):
        return _in_shapely(view, people)
    return _in_figurata(view, people)


def _in_figurata(view: FigurataView | TeamsView, people: frozenset[Seat]) -> Duty | None:
    assert view.you
    if view.you.secret is not None:
        return Duty("present", view.step) if view.phase in ("look", *POSING) else None
    if view.you.can_guess:
        pointers = view.you.pointers if isinstance(view, TeamsView) else ()
        hints = tuple(pointer for pointer in pointers if pointer.seat in people)
        awaited = people.intersection(view.waiting_for)
        return Duty("guess", view.step, (view.phase, view.ways[view.presenter], bool(awaited), hints))
    return Duty("ready", view.step, (view.phase, bool(people))) if view.you.can_ready else None


def _in_shapely(view: ShapelyView, people: frozenset[Seat]) -> Duty | None:
    you = view.you
    assert you
    if you.can_claim or you.can_finish:
        return Duty("claim", view.step, (you.can_claim, people.isdisjoint(view.waiting_for)))
    if you.can_build:
        return Duty("build", view.step)
    if you.can_pick and you.pick is None:
        return Duty("pick", view.step, people.isdisjoint(view.waiting_for))
    if you.can_discard:
        return Duty("discard", view.step)
    if you.can_ready:
        is_maker = view.reveal is not None and view.reveal.maker == you.seat
        return Duty("own_up" if is_maker else "ready", view.step, (view.phase, bool(people)))
    return None
