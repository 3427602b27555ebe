"""Brings a game to a phase, and asks a bot what it would do there."""

from shapeparty.bots.planning import PlanRequest, think
from shapeparty.bots.scripted_players import play
from shapeparty.bots.table_bots import TableBots, seat_views
from shapeparty.sdk.bots import Situation
from shapeparty.sdk.models import Move, Setup


def reach(game, phase, seats, way="puppet", seed=1):
    setup = Setup(seats=seats, seed=seed, ways=(way,) * seats)
    return next(state for state in play(game, setup, game.options(), 0.5) if state.phase == phase)


def plan(game, state, seat, task, strength="hard", people=(), seed="1", **situation):
    situation = Situation(view=seat_views(game, state, [seat])[seat], people=frozenset(people), **situation)
    return think(PlanRequest(seat=seat, task=task, situation=situation, strength=strength, seed=seed))


def moves(game, state, seat, task, **details):
    return [cue for cue in plan(game, state, seat, task, **details).cues if isinstance(cue.action, Move)]


def first_move(game, state, strength, pose=None):
    """With its moment and its seat, by the whole way that a room goes from the state to an action."""
    bots, guessers = TableBots(game.bots, seed=7), dict.fromkeys(game.rules.waiting_for(state), strength)
    bots.notice(seat_views(game, state, guessers), guessers, 0)
    if pose:
        bots.see(pose, 0)
    now = bots.next_moment()
    while request := bots.next_request(now, None):
        bots.adopt(request, think(request), now)
    moment = bots.next_moment()
    return moment, *bots.next_action(moment)
