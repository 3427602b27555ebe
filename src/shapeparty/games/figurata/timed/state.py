"""A game against the clock at one moment."""

from typing import Literal, TypeVar

from shapeparty.games.figurata.state import Play, Presented
from shapeparty.games.figurata.timed.options import TimedOptions
from shapeparty.sdk.models import Seat
from shapeparty.value import Value

TimedPhase = Literal["framing", "look", "present", "last_call", "summary", "over"]
Lineup = tuple[tuple[Seat, ...], ...]
"""The seats of each team."""


class TimedPointer(Value, frozen=True):
    seat: Seat
    number: int


class TimedPlay(Play, frozen=True, kw_only=True):
    options: TimedOptions
    phase: TimedPhase
    teams: Lineup
    cards: tuple[int, ...]
    """By team. T8: a count, since a card that was won can come back to the table."""
    empty: tuple[int, ...] = ()
    """The places whose cards were taken in this turn."""
    pointers: tuple[TimedPointer, ...] = ()

    @property
    def team(self) -> int:
        """Whose turn it is."""
        return self.team_of(self.presenter)

    @property
    def on_table(self) -> tuple[int, ...]:
        return tuple(number for number in self.table.numbers if number not in self.empty)

    def team_of(self, seat: Seat) -> int:
        return next(team for team, seats in enumerate(self.teams) if seat in seats)

    def is_told(self, figure: Presented) -> bool:
        """T4: an abandoned figure's number waits for the summary, or abandoning would be a hint."""
        return not figure.abandoned or self.phase == "summary"

    def taker_of(self, figure: Presented) -> int | None:
        """T5: the team that takes the card of one of this turn's figures."""
        return self.team if figure.found_by else None


TimedPlayT = TypeVar("TimedPlayT", bound=TimedPlay)
