"""What a host can set in the team game."""

from typing import Annotated, Literal

from msgspec import Meta

from shapeparty.games.figurata.options import CommonOptions
from shapeparty.sdk.models import Seat

Teams = tuple[tuple[Seat, ...], tuple[Seat, ...]]


class TeamsOptions(CommonOptions, frozen=True, kw_only=True):
    teams: Teams | None = None
    """T1: the seats of each team. With null, seats alternate."""
    turn_seconds: Annotated[float, Meta(ge=10, le=600)] = 120
    """T3: the length of a turn."""
    last_call_seconds: Annotated[float, Meta(gt=0, le=600)] = 10
    """T7: the time to guess the frozen pose."""
    rounds: Annotated[int, Meta(ge=1, le=5)] = 1
    """T9: how often everybody presents."""
    uneven: Literal["repeat", "sit_out"] = "repeat"
    """T9: with uneven teams, one of the smaller presents twice a round, or one of the larger does not."""
    wrong_goes_to_opponents: bool = False
    """T11: after a wrong guess, the other team takes the card that was presented."""
