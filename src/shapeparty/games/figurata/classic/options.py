"""What a host can set in the classic game."""

from typing import Annotated

from msgspec import Meta

from shapeparty.games.figurata.options import CommonOptions

BonusRow = Annotated[tuple[Annotated[int, Meta(ge=0, le=1000)], ...], Meta(min_length=1, max_length=100)]


class FigurataOptions(CommonOptions, frozen=True, kw_only=True):
    figures: Annotated[int, Meta(ge=1, le=6)] = 4
    """F5: figures in a turn."""
    runner: bool = True
    """F17: without a runner, being first earns nothing: there is no count (F8) and no bonus row (F13)."""
    present_seconds: Annotated[float, Meta(ge=0, le=3600)] = 60
    """F10: how long a figure waits for its second guess, or with no runner for all. 0 means no limit."""
    count_seconds: Annotated[float, Meta(gt=0, le=60)] = 1.25
    """F8: the length of each of the eight counts from three to ten."""
    last_call_seconds: Annotated[float, Meta(gt=0, le=600)] = 5
    """F9: the last chance."""
    bonus_row: BonusRow | None = None
    """F14: what each step is worth. The last value holds for all further steps."""
