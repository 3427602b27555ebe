"""Points and the bonus row (F12 to F14, F16)."""

from msgspec.structs import replace

from shapeparty.games.figurata.classic.options import BonusRow
from shapeparty.games.figurata.classic.state import FigurataState
from shapeparty.games.figurata.state import Presented
from shapeparty.sdk.models import Seat


def score(state: FigurataState, figure: Presented) -> FigurataState:
    points, steps = list(state.points), list(state.bonus_steps)
    for seat in figure.found_by:
        points[seat] += 1
    if figure.found_by:
        points[state.presenter] += 1
    if (runner := right_runner(state, figure)) is not None:
        steps[runner] += 1
    return replace(state, points=tuple(points), bonus_steps=tuple(steps))


def runner_of(state: FigurataState, figure: Presented) -> Seat | None:
    """F8: the first to guess, in a game that has runners."""
    return figure.guesses[0].seat if state.options.runner and figure.guesses else None


def right_runner(state: FigurataState, figure: Presented) -> Seat | None:
    """F13: only the first guess can earn a step."""
    runner = runner_of(state, figure)
    return runner if runner in figure.found_by else None


def step_value(step: int, row: BonusRow | None) -> int:
    """F14. Step 0 is the start of the row, and worth nothing."""
    if row and step:
        return row[min(step, len(row)) - 1]
    return min(step, (step + 3) // 2)


def bonuses(state: FigurataState) -> tuple[int, ...]:
    return tuple(step_value(step, state.options.bonus_row) for step in state.bonus_steps)


def scores(state: FigurataState) -> tuple[int, ...]:
    if state.phase != "over":
        return state.points
    return tuple(points + bonus for points, bonus in zip(state.points, bonuses(state), strict=True))
