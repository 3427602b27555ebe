"""What a host can set in the team game."""

from typing import Literal

from shapeparty.games.figurata.timed.options import TimedOptions
from shapeparty.sdk.models import Seat

Teams = tuple[tuple[Seat, ...], tuple[Seat, ...]]


class TeamsOptions(TimedOptions, frozen=True, kw_only=True):
    teams: Teams | None = None
    """T1: the seats of each team. With null, seats alternate."""
    uneven: Literal["repeat", "sit_out"] = "repeat"
    """T9: with uneven teams, one of the smaller presents twice a round, or one of the larger does not."""
    wrong_goes_to_opponents: bool = False
    """T11: after a wrong guess, the other team takes the card that was presented."""
