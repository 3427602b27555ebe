"""What the table and each seat see of a team game."""

from typing import Literal

from msgspec import Struct

from shapeparty.games.figurata.teams.options import Teams, TeamsOptions
from shapeparty.games.game import Seat, Step
from shapeparty.games.pose import Pose, Way

TeamsPhase = Literal["framing", "look", "present", "last_call", "summary", "over"]


class TeamsResult(Struct, frozen=True, kw_only=True):
    """How a figure ended."""

    step: Step
    outcome: Literal["right", "wrong", "abandoned", "unanswered"]
    number: int | None
    """The answer. That of an abandoned figure is null until the summary, or abandoning would be a hint."""
    figure: str | None
    guesser: Seat | None
    guess: int | None
    taken_by: int | None
    """The team, 0 or 1, that took the card."""


class TeamsPointer(Struct, frozen=True):
    seat: Seat
    number: int


class TeamsSeatView(Struct, frozen=True, kw_only=True):
    seat: Seat
    team: int
    secret: int | None
    """The number to present. Only the presenter has it, from the look to the last call."""
    pointers: tuple[TeamsPointer, ...]
    """Where the guessers point, this seat included. Empty for the presenter and for the other team."""
    can_ready: bool
    can_guess: bool
    """Whoever may guess may also point."""
    can_abandon: bool


class TeamsView(Struct, frozen=True, kw_only=True, tag_field="game", tag="figurata-teams"):
    step: Step
    phase: TeamsPhase
    """One timer runs through all the figures of a turn's `present`."""
    options: TeamsOptions
    waiting_for: tuple[Seat, ...]
    away: tuple[Seat, ...]
    ways: tuple[Way, ...]
    """How each seat presents."""
    teams: Teams
    grid: tuple[str | None, ...]
    """The ids of the 25 figures, number 1 first. An empty place is null."""
    round: int
    """From 1."""
    turn: int
    """From 1, counting on through the rounds."""
    turns: int
    team: int
    """Whose turn it is: 0 or 1."""
    presenter: Seat
    next_presenter: Seat | None
    last_result: TeamsResult | None
    """The figure of this turn that ended last."""
    summary: tuple[TeamsResult, ...]
    """All the figures of this turn, once it has ended."""
    frozen_pose: Pose | None
    """T7: the pose during the last call. Null if it was in person."""
    turn_cards: tuple[int, int]
    """By team, the cards taken in this turn."""
    cards: tuple[int, int]
    """By team, the cards taken in the game."""
    scores: tuple[int, ...]
    """By seat, the cards of its team."""
    winners: tuple[Seat, ...]
    you: TeamsSeatView | None = None
