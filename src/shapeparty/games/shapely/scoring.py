"""Points, the score track, and who wins."""

from msgspec.structs import replace

from shapeparty.games.shapely.options import ShapelyOptions
from shapeparty.games.shapely.state import CrowdState, MadeShape, ShapelyState, TogetherState
from shapeparty.sdk.models import Seat


def right_pickers(shape: MadeShape) -> tuple[Seat, ...]:
    return tuple(seat for seat, slot in shape.picks if slot == shape.slot)


def score_right_picks(state: ShapelyState) -> ShapelyState:
    """For the shape on show. S9: they go to its maker. C1, C3: every seat has the team's score."""
    right = right_pickers(state.shape)
    points = len(right)
    if isinstance(state, CrowdState):  # K3
        won = dict.fromkeys(right, 1) | {state.shape.maker: points}
        return replace(
            state, scores=tuple(score + won.get(seat, 0) for seat, score in enumerate(state.scores))
        )
    if isinstance(state, TogetherState):
        return replace(state, scores=tuple(score + points for score in state.scores))
    return advance_token(state, state.shape.maker, points)


def guessers_points(state: ShapelyState) -> dict[Seat, int]:
    """S11: each seat's right picks among the shapes revealed, in the order in which they are added."""
    if isinstance(state, TogetherState | CrowdState):
        return {}  # C3, K3: each reveal has paid them already.
    points = {shape.maker: 0 for shape in state.round.shapes}
    for shape in state.revealed:
        for seat in right_pickers(shape):
            points[seat] = points.get(seat, 0) + 1  # O4: the guesser's own shape may be dropped.
    return points


def advance_token(state: ShapelyState, seat: Seat, points: int) -> ShapelyState:
    """S12: a token that moves lands on top."""
    if not points:
        return state
    scores = tuple(score + points * (other == seat) for other, score in enumerate(state.scores))
    return replace(state, scores=scores, stack=(seat, *(other for other in state.stack if other != seat)))


def guessing_order(state: ShapelyState) -> list[Seat]:
    if not isinstance(state.options, ShapelyOptions):  # C3
        return list(state.seats)
    if not state.options.light:  # S8
        return sorted(state.seats, key=lambda seat: state.makers[seat].space or 0)
    if len(state.rounds) == 1:  # L3
        return [(state.options.first_artist + later) % len(state.seats) for later in state.seats]
    return sorted(state.stack, key=lambda seat: -state.scores[seat])  # L4


def winners(state: ShapelyState) -> tuple[Seat, ...]:
    """S14, L5: of tied players, the one whose shape was guessed earlier in the last round."""
    if state.phase != "over":
        return ()
    if isinstance(state, TogetherState):  # C1
        return tuple(state.seats)
    if state.finished_early or isinstance(state, CrowdState):  # O4, K3: no last round breaks the tie.
        best = max(state.scores)
        return tuple(seat for seat in state.seats if state.scores[seat] == best)
    return (max((shape.maker for shape in state.round.shapes), key=lambda seat: state.scores[seat]),)
