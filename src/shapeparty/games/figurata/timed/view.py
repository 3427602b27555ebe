"""What the table and each seat see of a game against the clock."""

from typing import Any, Literal, TypeVar

from shapeparty.games.figurata.state import Presented
from shapeparty.games.figurata.timed.options import TimedOptions
from shapeparty.games.figurata.timed.rules import TimedRules
from shapeparty.games.figurata.timed.state import Lineup, TimedPhase, TimedPlay, TimedPlayT, TimedPointer
from shapeparty.sdk.models import GameView, Seat, SeatView, Step
from shapeparty.sdk.pose import Pose, Way
from shapeparty.value import Value

TimedOutcome = Literal["right", "wrong", "abandoned", "unanswered"]


class TimedResult(Value, frozen=True, kw_only=True):
    """How a figure ended."""

    step: Step
    outcome: TimedOutcome
    number: int | None
    """The answer. That of an abandoned figure is null until the summary, or abandoning would be a hint."""
    figure: str | None
    guesser: Seat | None
    guess: int | None
    taken_by: int | None
    """The team, from 0, that took the card."""
    hidden: bool
    """The host has taken its pose off the record."""


class TimedSeatView(SeatView, frozen=True, kw_only=True):
    team: int
    secret: int | None
    """The number to present. Only the presenter has it, from the look to the last call."""
    pointers: tuple[TimedPointer, ...]
    """Where the guessers point, this seat included. Empty for the presenter and for the other team."""
    can_ready: bool
    can_guess: bool
    """Whoever may guess may also point."""
    can_abandon: bool


class TimedView(GameView, frozen=True, kw_only=True):
    phase: TimedPhase
    """One timer runs through all the figures of a turn's `present`."""
    options: TimedOptions
    ways: tuple[Way, ...]
    """How each seat presents."""
    teams: Lineup
    grid: tuple[str | None, ...]
    """The ids of the figures on the table, number 1 first. An empty place is null."""
    round: int
    """From 1."""
    turn: int
    """From 1, counting on through the rounds."""
    turns: int
    team: int
    """Whose turn it is, from 0."""
    presenter: Seat
    next_presenter: Seat | None
    last_result: TimedResult | None
    """The figure of this turn that ended last."""
    summary: tuple[TimedResult, ...]
    """All the figures of this turn, once it has ended."""
    frozen_pose: Pose | None
    """T7: the pose during the last call. Null if it was in person."""
    turn_cards: tuple[int, ...]
    """By team, the cards taken in this turn."""
    cards: tuple[int, ...]
    """By team, the cards taken in the game."""
    scores: tuple[int, ...]
    """By seat, the cards of its team."""
    you: TimedSeatView | None = None


ViewT = TypeVar("ViewT", bound=TimedView)


def timed_view(kind: type[ViewT], rules: TimedRules[Any, TimedPlayT], state: TimedPlayT) -> ViewT:
    turns = rules.turn_count(state)
    turn = min(len(state.turns), turns - 1)
    takers = [state.taker_of(figure) for figure in state.presented if figure.guesses]
    return kind(
        step=state.step,
        phase=state.phase,
        options=state.options,
        waiting_for=rules.waiting_for(state),
        away=state.away,
        ways=state.ways,
        teams=state.teams,
        grid=tuple(
            None if number in state.empty else figure for number, figure in enumerate(state.table.grid, 1)
        ),
        round=turn // rules.turns_per_round(state) + 1,
        turn=turn + 1,
        turns=turns,
        team=state.team,
        presenter=state.presenter,
        next_presenter=rules.next_presenter(state),
        last_result=_result(state, state.presented[-1]) if state.presented else None,
        summary=tuple(_result(state, figure) for figure in state.presented)
        if state.phase == "summary"
        else (),
        frozen_pose=state.pose if state.phase == "last_call" else None,
        turn_cards=tuple(map(takers.count, range(len(state.teams)))),
        cards=state.cards,
        scores=rules.scores(state),
        winners=rules.winners(state),
    )


def _result(state: TimedPlay, figure: Presented) -> TimedResult:
    told = state.is_told(figure)
    return TimedResult(
        step=figure.step,
        outcome=_outcome(figure),
        number=figure.number if told else None,
        figure=figure.figure if told else None,
        guesser=figure.guesses[0].seat if figure.guesses else None,
        guess=figure.guesses[0].number if figure.guesses else None,
        taken_by=state.taker_of(figure),
        hidden=figure.hidden,
    )


def _outcome(figure: Presented) -> TimedOutcome:
    if figure.guesses:
        return "right" if figure.found_by else "wrong"
    return "abandoned" if figure.abandoned else "unanswered"


def timed_seat_view(rules: TimedRules[Any, TimedPlayT], state: TimedPlayT, seat: Seat) -> TimedSeatView:
    pointers = state.pointers if seat in rules.guessers(state) else ()
    return TimedSeatView(
        seat=seat,
        team=state.team_of(seat),
        secret=state.secret_for(seat),
        pointers=tuple(pointer for pointer in pointers if state.is_available(pointer.seat)),
        can_ready=rules.can_ready(state, seat),
        can_guess=rules.can_guess(state, seat),
        can_abandon=rules.can_abandon(state, seat),
    )
