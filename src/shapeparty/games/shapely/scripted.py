"""A scripted player for Shapely."""

from collections.abc import Sequence
from random import Random

from shapeparty.games.shapely.build_view import seat_view
from shapeparty.games.shapely.canvas import Placement, find_fault, reach
from shapeparty.games.shapely.moves import (
    ArrangePieces,
    ChooseWord,
    ClaimSpace,
    DiscardPiece,
    FinishShape,
    PickSlot,
)
from shapeparty.games.shapely.state import ShapelyState
from shapeparty.languages import ENGLISH
from shapeparty.sdk.models import Move, Ready, Seat
from shapeparty.sdk.pieces import PieceId

SECOND_THOUGHTS = 0.2
"""The chance of changing a word, an arrangement or a pick."""
TRIES_PER_PIECE = 8


def next_move(state: ShapelyState, seat: Seat, random: Random, skill: float) -> Move | None:
    you, step = seat_view(state, seat, ENGLISH), state.step
    wavers = random.random() < SECOND_THOUGHTS
    if you.can_build:
        if len(you.words) > 1 and random.random() < SECOND_THOUGHTS:
            return ChooseWord(random.randrange(len(you.words)), step=step)
        if wavers or not you.canvas:
            return ArrangePieces(random_arrangement(you.hand, random), step=step)
        if you.can_finish:
            return FinishShape(step=step)
        return ClaimSpace(random.choice(you.can_claim), step=step)
    if you.can_pick and (wavers or you.pick is None):
        slot = state.shape.slot if random.random() < skill else random.choice(you.can_pick)
        return PickSlot(slot, step=step)
    if you.can_discard:
        return DiscardPiece(random.choice(you.hand), step=step)
    return Ready(step=step) if you.can_ready else None


def random_arrangement(hand: Sequence[PieceId], random: Random) -> tuple[Placement, ...]:
    """Some of the pieces, legally placed. The first always fits; another that finds no room is left out."""
    placed: tuple[Placement, ...] = ()
    for piece in random.sample(hand, random.randint(1, len(hand))):
        margin = reach(piece)
        for _ in range(TRIES_PER_PIECE):
            x, y = (round(random.uniform(margin, 1 - margin), 3) for _ in "xy")
            tried = (*placed, Placement(piece, x, y, random.randrange(360)))
            if not find_fault(tried, before=placed):
                placed = tried
                break
    return placed
