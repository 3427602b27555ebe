"""What a host can set in every game against the clock."""

from typing import Annotated

from msgspec import Meta

from shapeparty.games.figurata.options import CommonOptions


class TimedOptions(CommonOptions, frozen=True, kw_only=True):
    turn_seconds: Annotated[float, Meta(ge=10, le=600)] = 120
    """T3: the length of a turn."""
    last_call_seconds: Annotated[float, Meta(gt=0, le=600)] = 10
    """T7: the time to guess the frozen pose."""
    rounds: Annotated[int, Meta(ge=1, le=5)] = 1
    """T9: how often everybody presents."""
