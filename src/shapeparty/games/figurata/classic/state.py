"""A classic game at one moment."""

from typing import Literal

from shapeparty.games.figurata.classic.options import FigurataOptions
from shapeparty.games.figurata.state import Play

FigurataPhase = Literal["framing", "look", "present", "count", "last_call", "reveal", "over"]


class FigurataState(Play, frozen=True, kw_only=True, tag="figurata"):
    options: FigurataOptions
    phase: FigurataPhase
    revealed: int = 0
    """How many of this turn's figures have been revealed, the one on show included."""
    points: tuple[int, ...]
    """By seat, for the figures revealed so far."""
    bonus_steps: tuple[int, ...]
