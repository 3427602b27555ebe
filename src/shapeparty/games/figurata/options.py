"""The options that mean the same in every Figurata game."""

from typing import Annotated, Literal

from msgspec import Meta

from shapeparty.games.figurata.deck import Pack
from shapeparty.sdk.models import Options


class CommonOptions(Options, frozen=True, kw_only=True):
    look_seconds: Annotated[float, Meta(gt=0, le=600)] = 5
    """F5: the presenter's time to take in a figure. Against the clock, only a turn's first has it."""
    cards: Literal[9, 16, 25] = 25
    """O1: how many lie on the table."""
    pack: Pack = "all"
    """O1: which figures are dealt."""
