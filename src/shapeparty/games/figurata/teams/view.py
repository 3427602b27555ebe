"""What the table and each seat see of a team game."""

from shapeparty.games.figurata.teams.options import TeamsOptions
from shapeparty.games.figurata.teams.rules import TEAMS
from shapeparty.games.figurata.teams.state import TeamsState
from shapeparty.games.figurata.timed.view import TimedSeatView, TimedView, timed_seat_view, timed_view
from shapeparty.languages import Language
from shapeparty.sdk.models import Seat


class TeamsView(TimedView, frozen=True, kw_only=True, tag="figurata-teams"):
    options: TeamsOptions


def view(state: TeamsState, _: Language) -> TeamsView:
    return timed_view(TeamsView, TEAMS, state)


def seat_view(state: TeamsState, seat: Seat, _: Language) -> TimedSeatView:
    return timed_seat_view(TEAMS, state, seat)
