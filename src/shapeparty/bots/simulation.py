"""A whole game among bots, on a simulated clock."""

from collections.abc import Iterator
from typing import Any

from shapeparty.bots.planning import think
from shapeparty.bots.table_bots import TableBots, seat_views
from shapeparty.refusal import Refused
from shapeparty.sdk.bots import Strength
from shapeparty.sdk.game import Game
from shapeparty.sdk.models import Move, Options, Seconds, Setup, State
from shapeparty.sdk.pose import Pose
from shapeparty.sdk.rules import Rules


def play(game: Game[Any, Any], setup: Setup, options: Options, strength: Strength) -> Iterator[State]:
    """Every state of one game, from the first to the last. The same setup gives the same game."""
    rules, now, bots = game.rules, 0.0, TableBots(game.bots, setup.seed)
    state = rules.start(setup, options, now)
    strengths = dict.fromkeys(range(setup.seats), strength)
    for seat in strengths:
        state = rules.set_way(state, seat, "puppet", now)
    yield state
    while not rules.winners(state):
        bots.notice(seat_views(game, state, strengths), strengths, now)
        state, now = _next_change(rules, state, bots, now)
        yield state


def _next_change(
    rules: Rules[Any, Any], state: State, bots: TableBots, now: Seconds
) -> tuple[State, Seconds]:
    deadline = state.timer.deadline if state.timer else None
    while (moment := bots.next_moment()) is not None and (deadline is None or moment < deadline):
        now = max(now, moment)
        while request := bots.next_request(now, None if deadline is None else deadline - now):
            bots.adopt(request, think(request), now)
        match bots.next_action(now):
            case seat, Pose() as pose if rules.on_stage(state) == seat:
                bots.see(pose, now)
            case seat, Move() as move:
                try:
                    return rules.act(state, seat, move, now), now
                except Refused:
                    bots.try_again(seat, now)
    assert deadline is not None, "A game always waits for somebody, and a bot that is waited for has a plan."
    return rules.expire(state, deadline), deadline
