"""A team game at one moment."""

from shapeparty.games.figurata.state import Presented
from shapeparty.games.figurata.teams.options import TeamsOptions
from shapeparty.games.figurata.timed.state import TimedPlay


class TeamsState(TimedPlay, frozen=True, kw_only=True, tag="figurata-teams"):
    options: TeamsOptions
    cards: tuple[int, ...] = (0, 0)

    def taker_of(self, figure: Presented) -> int | None:
        """T11."""
        if figure.guesses and not figure.found_by and self.options.wrong_goes_to_opponents:
            return 1 - self.team
        return super().taker_of(figure)
