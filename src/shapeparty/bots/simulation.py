"""A whole game among bots, on a simulated clock."""

from collections.abc import Iterator
from typing import Any

from shapeparty.bots.planning import think
from shapeparty.bots.table_bots import TableBots, seat_views
from shapeparty.games.registry import AnyState
from shapeparty.refusal import Refused
from shapeparty.sdk.bots import Strength
from shapeparty.sdk.game import Game, Move, Options, Seconds, Setup
from shapeparty.sdk.pose import Pose


def play(game: Game[Any, Any], setup: Setup, options: Options, strength: Strength) -> Iterator[AnyState]:
    """Every state of one game, from the first to the last. The same setup gives the same game."""
    now, crew = 0.0, TableBots(setup.seed)
    state = game.start(setup, options, now)
    strengths = dict.fromkeys(range(setup.seats), strength)
    if game.stage:
        for seat in strengths:
            state = game.stage.set_way(state, seat, "puppet", now)
    yield state
    while not game.winners(state):
        crew.notice(seat_views(game, state, strengths), strengths, now)
        state, now = _next_change(game, state, crew, now)
        yield state


def _next_change(
    game: Game[Any, Any], state: AnyState, crew: TableBots, now: Seconds
) -> tuple[AnyState, Seconds]:
    deadline = state.timer.deadline if state.timer else None
    while (moment := crew.next_moment()) is not None and (deadline is None or moment < deadline):
        now = max(now, moment)
        while request := crew.next_request(now, None if deadline is None else deadline - now):
            crew.adopt(request, think(request), now)
        match crew.next_action(now):
            case seat, Pose() as pose if game.stage and game.stage.presenter(state) == seat:
                crew.see(pose, now)
            case seat, Move() as move:
                try:
                    return game.act(state, seat, move, now), now
                except Refused:
                    crew.try_again(seat, now)
    assert deadline is not None, "A game always waits for somebody, and a bot that is waited for has a plan."
    return game.expire(state, deadline), deadline
