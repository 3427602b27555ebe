"""A whole game among scripted players, who make legal moves quickly and do not look at anything."""

from collections.abc import Iterator
from random import Random
from typing import Any

from shapeparty.sdk.game import Game
from shapeparty.sdk.models import Options, Setup, State

THINKING_SECONDS = (0.2, 4.0)
DAWDLE_CHANCE = 0.03
"""How often, before a move, the whole table lets the timer run out."""


def play(game: Game[Any, Any], setup: Setup, options: Options, skill: float) -> Iterator[State]:
    """Every state of one game, from the first to the last. The same setup gives the same game."""
    random = Random(f"{setup.seed}:players")
    now = 0.0
    state = game.rules.start(setup, options, now)
    yield state
    while not game.rules.winners(state):
        now += random.uniform(*THINKING_SECONDS)
        timer = state.timer
        # Nobody dawdles through a race against the clock, which runs out by itself.
        if timer and (now >= timer.deadline or (not timer.essential and random.random() < DAWDLE_CHANCE)):
            now = timer.deadline
            state = game.rules.expire(state, now)
        else:
            seats = random.sample(range(setup.seats), setup.seats)
            seat, move = next(
                (seat, move) for seat in seats if (move := game.scripted_move(state, seat, random, skill))
            )
            state = game.rules.act(state, seat, move, now)
        yield state
