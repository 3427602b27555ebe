"""A team game at one moment."""

from typing import Literal

from shapeparty.games.figurata.state import Play, Presented
from shapeparty.games.figurata.teams.options import Teams, TeamsOptions
from shapeparty.sdk.models import Seat
from shapeparty.value import Value

TeamsPhase = Literal["framing", "look", "present", "last_call", "summary", "over"]


class TeamsPointer(Value, frozen=True):
    seat: Seat
    number: int


class TeamsState(Play, frozen=True, kw_only=True, tag="figurata-teams"):
    options: TeamsOptions
    phase: TeamsPhase
    teams: Teams
    cards: tuple[int, int] = (0, 0)
    """By team. T8: a count, since a card that was won can come back to the table."""
    empty: tuple[int, ...] = ()
    """The places whose cards were taken in this turn."""
    pointers: tuple[TeamsPointer, ...] = ()

    @property
    def team(self) -> int:
        """Whose turn it is."""
        return self.team_of(self.presenter)

    @property
    def on_table(self) -> tuple[int, ...]:
        return tuple(number for number in self.table.numbers if number not in self.empty)

    def team_of(self, seat: Seat) -> int:
        return 0 if seat in self.teams[0] else 1

    def is_told(self, figure: Presented) -> bool:
        """T4: an abandoned figure's number waits for the summary, or abandoning would be a hint."""
        return not figure.abandoned or self.phase == "summary"

    def taker_of(self, figure: Presented) -> int | None:
        """T5, T11: the team that takes the card of one of this turn's figures."""
        if figure.found_by:
            return self.team
        if figure.guesses and self.options.wrong_goes_to_opponents:
            return 1 - self.team
        return None
