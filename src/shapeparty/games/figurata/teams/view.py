"""What the table and each seat see of a team game."""

from typing import Literal

from shapeparty.games.figurata.state import Presented
from shapeparty.games.figurata.teams import lineup
from shapeparty.games.figurata.teams.options import Teams, TeamsOptions
from shapeparty.games.figurata.teams.rules import TEAMS
from shapeparty.games.figurata.teams.state import TeamsPhase, TeamsPointer, TeamsState
from shapeparty.languages import Language
from shapeparty.sdk.models import GameView, Seat, SeatView, Step
from shapeparty.sdk.pose import Pose, Way
from shapeparty.value import Value

TeamsOutcome = Literal["right", "wrong", "abandoned", "unanswered"]


class TeamsResult(Value, frozen=True, kw_only=True):
    """How a figure ended."""

    step: Step
    outcome: TeamsOutcome
    number: int | None
    """The answer. That of an abandoned figure is null until the summary, or abandoning would be a hint."""
    figure: str | None
    guesser: Seat | None
    guess: int | None
    taken_by: int | None
    """The team, 0 or 1, that took the card."""


class TeamsSeatView(SeatView, frozen=True, kw_only=True):
    team: int
    secret: int | None
    """The number to present. Only the presenter has it, from the look to the last call."""
    pointers: tuple[TeamsPointer, ...]
    """Where the guessers point, this seat included. Empty for the presenter and for the other team."""
    can_ready: bool
    can_guess: bool
    """Whoever may guess may also point."""
    can_abandon: bool


class TeamsView(GameView, frozen=True, kw_only=True, tag="figurata-teams"):
    phase: TeamsPhase
    """One timer runs through all the figures of a turn's `present`."""
    options: TeamsOptions
    ways: tuple[Way, ...]
    """How each seat presents."""
    teams: Teams
    grid: tuple[str | None, ...]
    """The ids of the figures on the table, number 1 first. An empty place is null."""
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
    you: TeamsSeatView | None = None


def view(state: TeamsState, _: Language) -> TeamsView:
    turns = TEAMS.turn_count(state)
    turn = min(len(state.turns), turns - 1)
    takers = [state.taker_of(figure) for figure in state.presented]
    return TeamsView(
        step=state.step,
        phase=state.phase,
        options=state.options,
        waiting_for=TEAMS.waiting_for(state),
        away=state.away,
        ways=state.ways,
        teams=state.teams,
        grid=tuple(
            None if number in state.empty else figure for number, figure in enumerate(state.table.grid, 1)
        ),
        round=turn // lineup.turns_per_round(state) + 1,
        turn=turn + 1,
        turns=turns,
        team=state.team,
        presenter=state.presenter,
        next_presenter=TEAMS.next_presenter(state),
        last_result=_result(state, state.presented[-1]) if state.presented else None,
        summary=tuple(_result(state, figure) for figure in state.presented)
        if state.phase == "summary"
        else (),
        frozen_pose=state.pose if state.phase == "last_call" else None,
        turn_cards=(takers.count(0), takers.count(1)),
        cards=state.cards,
        scores=TEAMS.scores(state),
        winners=TEAMS.winners(state),
    )


def _result(state: TeamsState, figure: Presented) -> TeamsResult:
    told = state.is_told(figure)
    return TeamsResult(
        step=figure.step,
        outcome=_outcome(figure),
        number=figure.number if told else None,
        figure=figure.figure if told else None,
        guesser=figure.guesses[0].seat if figure.guesses else None,
        guess=figure.guesses[0].number if figure.guesses else None,
        taken_by=state.taker_of(figure),
    )


def _outcome(figure: Presented) -> TeamsOutcome:
    if figure.guesses:
        return "right" if figure.found_by else "wrong"
    return "abandoned" if figure.abandoned else "unanswered"


def seat_view(state: TeamsState, seat: Seat, _: Language) -> TeamsSeatView:
    pointers = state.pointers if seat in TEAMS.guessers(state) else ()
    return TeamsSeatView(
        seat=seat,
        team=state.team_of(seat),
        secret=state.secret_for(seat),
        pointers=tuple(pointer for pointer in pointers if state.is_available(pointer.seat)),
        can_ready=TEAMS.can_ready(state, seat),
        can_guess=TEAMS.can_guess(state, seat),
        can_abandon=TEAMS.can_abandon(state, seat),
    )
