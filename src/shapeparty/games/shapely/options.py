"""What a host can set, in each way to play Shapely."""

from math import ceil
from typing import Annotated, ClassVar

from msgspec import Meta

from shapeparty.games.shapely.deck import Pack
from shapeparty.sdk.models import Options

SEATS = range(3, 7)
TOGETHER_SEATS = range(2, 7)
CROWD_SEATS = range(7, 31)
ROUNDS = 3
TOGETHER_ROUNDS = 4
DECOYS = 2
"""S7: the words on the slots that nobody made."""
TOGETHER_SLOTS = 8
LARGEST_HEAT = 6


class CommonOptions(Options, frozen=True, kw_only=True):
    packs: Annotated[tuple[Pack, ...], Meta(min_length=1, max_length=100)] = ("classic",)
    """O3: the word packs that are shuffled together. One that is listed twice counts once."""
    make_seconds: Annotated[float, Meta(ge=0, le=3600)] = 150
    """Time to build. Here and below, 0 means no limit."""
    guess_seconds: Annotated[float, Meta(ge=0, le=3600)] = 45
    """Time to pick a word for one shape."""
    discard_seconds: Annotated[float, Meta(ge=0, le=3600)] = 30
    """Time to return a piece."""

    def heats(self, seats: int) -> int:
        """In how many groups a round's shapes are guessed, each with slots of its own."""
        return 1

    def heat_sizes(self, seats: int) -> list[int]:
        heats = self.heats(seats)
        return [len(range(heat, seats, heats)) for heat in range(heats)]

    def slots(self, shapes: int) -> int:
        return shapes + DECOYS


class ShapelyOptions(CommonOptions, frozen=True):
    light: bool = False
    """L1: five pieces each, and no bonus track."""
    first_artist: Annotated[int, Meta(ge=0, lt=SEATS.stop - 1)] = 0
    """L3: the seat whose shape is guessed first in the light variant's first round."""
    rounds: Annotated[int, Meta(ge=1, le=ROUNDS)] = ROUNDS
    """O2."""


class TogetherOptions(CommonOptions, frozen=True):
    """C3."""

    rounds: Annotated[int, Meta(ge=1, le=TOGETHER_ROUNDS)] = TOGETHER_ROUNDS
    light: ClassVar[bool] = True

    def slots(self, shapes: int) -> int:
        return TOGETHER_SLOTS


class CrowdOptions(CommonOptions, frozen=True):
    """K1."""

    rounds: Annotated[int, Meta(ge=1, le=ROUNDS)] = 2
    light: ClassVar[bool] = True

    def heats(self, seats: int) -> int:
        """K2."""
        return ceil(seats / LARGEST_HEAT)


AnyOptions = ShapelyOptions | TogetherOptions | CrowdOptions
