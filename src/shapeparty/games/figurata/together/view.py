"""What the table and each seat see of a game played together."""

from shapeparty.games.figurata.timed.view import TimedSeatView, TimedView, timed_seat_view, timed_view
from shapeparty.games.figurata.together.rules import TOGETHER
from shapeparty.games.figurata.together.state import TogetherState
from shapeparty.languages import Language
from shapeparty.sdk.models import Seat


class TogetherView(TimedView, frozen=True, kw_only=True, tag="figurata-together"):
    """Each list by team has one entry."""


def view(state: TogetherState, _: Language) -> TogetherView:
    return timed_view(TogetherView, TOGETHER, state)


def seat_view(state: TogetherState, seat: Seat, _: Language) -> TimedSeatView:
    return timed_seat_view(TOGETHER, state, seat)
