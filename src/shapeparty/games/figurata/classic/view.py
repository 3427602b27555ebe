"""What the table and each seat see of a classic game."""

from typing import Literal

from msgspec import Struct

from shapeparty.games.figurata.classic.options import FigurataOptions
from shapeparty.games.game import Seat, Step
from shapeparty.games.pose import Pose, Way

FigurataPhase = Literal["framing", "look", "present", "count", "last_call", "reveal", "over"]


class FigurataGuess(Struct, frozen=True):
    seat: Seat
    number: int
    right: bool
    """F12: a right guess is worth one point."""


class FigurataReveal(Struct, frozen=True, kw_only=True):
    """A figure's answer, and where each of its points came from."""

    number: int
    figure: str
    pose: Pose | None
    """The last frame of the presentation. Null if it was in person."""
    guesses: tuple[FigurataGuess, ...]
    """In the order entered."""
    presenter_scored: bool
    """F12: somebody was right, which is worth one point to the presenter."""
    runner: Seat | None
    bonus_step: int | None
    """F13: the step, from 1, that the runner has just reached. Null unless they were right."""


class FigurataSeatView(Struct, frozen=True, kw_only=True):
    seat: Seat
    secret: int | None
    """The number to present. Only the presenter has it, from the look to the last call."""
    guess: int | None
    """The number that this seat has entered for this figure."""
    can_ready: bool
    can_guess: bool


class FigurataView(Struct, frozen=True, kw_only=True, tag_field="game", tag="figurata"):
    step: Step
    phase: FigurataPhase
    """The timer of `count` spans the eight counts from three to ten."""
    options: FigurataOptions
    waiting_for: tuple[Seat, ...]
    away: tuple[Seat, ...]
    ways: tuple[Way, ...]
    """How each seat presents."""
    grid: tuple[str, ...]
    """The ids of the 25 figures, number 1 first."""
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
    """What each step is worth, step 1 first: ten steps, or one more than the furthest seat has taken."""
    winners: tuple[Seat, ...]
    you: FigurataSeatView | None = None
