"""A scripted player's next move in any game, and whole games played by a table of them."""

from collections.abc import Iterator
from random import Random
from typing import Any

from shapeparty.games.figurata import scripted as figurata
from shapeparty.games.figurata.classic.state import FigurataState
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.games.registry import AnyState
from shapeparty.games.shapely import scripted as shapely
from shapeparty.sdk.game import Game, Move, Options, Seat, Setup

THINKING_SECONDS = (0.2, 4.0)
DAWDLE_CHANCE = 0.03
"""How often, before a move, the whole table lets the timer run out."""


def next_move(state: AnyState, seat: Seat, random: Random, skill: float) -> Move | None:
    """A legal move: always one for a seat that is waited for. `skill` is the chance of knowing an answer."""
    match state:
        case FigurataState():
            return figurata.classic_move(state, seat, random, skill)
        case TeamsState():
            return figurata.teams_move(state, seat, random, skill)
        case _:
            return shapely.next_move(state, seat, random, skill)


def play(game: Game[Any, Any], setup: Setup, options: Options, skill: float) -> Iterator[AnyState]:
    """Every state of one game, from the first to the last. The same setup gives the same game."""
    random = Random(f"{setup.seed}:players")
    now = 0.0
    state = game.start(setup, options, now)
    yield state
    while not game.winners(state):
        now += random.uniform(*THINKING_SECONDS)
        timer = state.timer
        # Nobody dawdles through a race against the clock, which runs out by itself.
        if timer and (now >= timer.deadline or (not timer.essential and random.random() < DAWDLE_CHANCE)):
            now = timer.deadline
            state = game.expire(state, now)
        else:
            seats = random.sample(range(setup.seats), setup.seats)
            seat, move = next(
                (seat, move) for seat in seats if (move := next_move(state, seat, random, skill))
            )
            state = game.act(state, seat, move, now)
        yield state
