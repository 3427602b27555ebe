"""What the table and each seat see of a classic game."""

from functools import lru_cache

from shapeparty.games.figurata.classic import scoring
from shapeparty.games.figurata.classic.options import BonusRow, FigurataOptions
from shapeparty.games.figurata.classic.rules import CLASSIC
from shapeparty.games.figurata.classic.state import FigurataPhase, FigurataState
from shapeparty.languages import Language
from shapeparty.sdk.models import GameView, Seat, SeatView
from shapeparty.sdk.pose import Pose, Way
from shapeparty.value import Value

SHOWN_STEPS = 10


class FigurataGuess(Value, frozen=True):
    seat: Seat
    number: int
    right: bool
    """F12: a right guess is worth one point."""


class FigurataReveal(Value, frozen=True, kw_only=True):
    """A figure's answer, and where each of its points came from."""

    number: int
    figure: str
    pose: Pose | None
    """The last frame of the presentation. Null if it was in person, or is hidden."""
    hidden: bool
    """The host has taken the pose off the screens."""
    guesses: tuple[FigurataGuess, ...]
    """In the order entered."""
    presenter_scored: bool
    """F12: somebody was right, which is worth one point to the presenter."""
    runner: Seat | None
    bonus_step: int | None
    """F13: the step, from 1, that the runner has just reached. Null unless they were right."""


class FigurataSeatView(SeatView, frozen=True, kw_only=True):
    secret: int | None
    """The number to present. Only the presenter has it, from the look to the last call."""
    guess: int | None
    """The number that this seat has entered for this figure."""
    can_ready: bool
    can_guess: bool


class FigurataView(GameView, frozen=True, kw_only=True, tag="figurata"):
    phase: FigurataPhase
    """The timer of `count` spans the eight counts from three to ten."""
    options: FigurataOptions
    ways: tuple[Way, ...]
    """How each seat presents."""
    grid: tuple[str, ...]
    """The ids of the figures on the table, number 1 first."""
    presenter: Seat
    """Each seat has one turn, so this also counts the turns, from 0."""
    next_presenter: Seat | None
    figure: int
    """Which of the turn's figures is being presented or revealed, from 1."""
    figures: int
    """How many the turn has: fewer than the option in the reveal of a turn that was cut short."""
    guessed: tuple[Seat, ...]
    """Who has entered a number for this figure, in order: “One!”, who is the runner, then “Two!”."""
    reveal: FigurataReveal | None
    scores: tuple[int, ...]
    """By seat, with the figure on show counted. The bonuses are added when the game is over."""
    bonus_steps: tuple[int, ...]
    """By seat, the steps taken on the bonus row."""
    bonuses: tuple[int, ...]
    """By seat, what the step reached is worth."""
    bonus_row: tuple[int, ...]
    """What each step is worth, step 1 first: ten steps, or one more than the furthest seat has taken.

    Empty in a game with no runner.
    """
    you: FigurataSeatView | None = None


def view(state: FigurataState, _: Language) -> FigurataView:
    revealing = state.phase == "reveal"
    shown_steps = max(SHOWN_STEPS, max(state.bonus_steps) + 1) if state.options.runner else 0
    return FigurataView(
        step=state.step,
        phase=state.phase,
        options=state.options,
        waiting_for=CLASSIC.waiting_for(state),
        away=state.away,
        ways=state.ways,
        grid=state.table.grid,
        presenter=state.presenter,
        next_presenter=CLASSIC.next_presenter(state),
        figure=state.revealed if revealing else len(state.presented) + 1,
        figures=len(state.presented) if revealing else state.options.figures,
        guessed=state.guessed,
        reveal=_reveal(state) if revealing else None,
        scores=scoring.scores(state),
        bonus_steps=state.bonus_steps,
        bonuses=scoring.bonuses(state),
        bonus_row=_bonus_row(shown_steps, state.options.bonus_row),
        winners=CLASSIC.winners(state),
    )


@lru_cache
def _bonus_row(steps: int, row: BonusRow | None) -> tuple[int, ...]:
    return tuple(scoring.step_value(step, row) for step in range(1, steps + 1))


def _reveal(state: FigurataState) -> FigurataReveal:
    shown = state.presented[state.revealed - 1]
    right_runner = scoring.right_runner(state, shown)
    return FigurataReveal(
        number=shown.number,
        figure=shown.figure,
        pose=shown.pose,
        hidden=shown.hidden,
        guesses=tuple(
            FigurataGuess(guess.seat, guess.number, guess.number == shown.number) for guess in shown.guesses
        ),
        presenter_scored=bool(shown.found_by),
        runner=scoring.runner_of(state, shown),
        bonus_step=None if right_runner is None else state.bonus_steps[right_runner],
    )


def seat_view(state: FigurataState, seat: Seat, _: Language) -> FigurataSeatView:
    return FigurataSeatView(
        seat=seat,
        secret=state.secret_for(seat),
        guess=state.guess_of(seat),
        can_ready=CLASSIC.can_ready(state, seat),
        can_guess=CLASSIC.can_guess(state, seat),
    )
