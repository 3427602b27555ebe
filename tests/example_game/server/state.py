"""What a host can set, what a seat can do, and all that the game knows."""

from typing import Annotated, Literal

from msgspec import Meta

from shapeparty.sdk.models import Move, Options, Seat, State

NUMBERS = (1, 2, 3, 4, 5)

LowballPhase = Literal["bid", "reveal", "over"]
Bids = tuple[int | None, ...]
"""By seat. None for a seat that has made no bid."""


class LowballOptions(Options, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=5)] = 3


class Bid(Move, frozen=True, tag="bid"):
    number: Annotated[int, Meta(ge=NUMBERS[0], le=NUMBERS[-1])]


class LowballState(State, frozen=True, kw_only=True, tag="lowball"):
    options: LowballOptions
    phase: LowballPhase = "bid"
    bids: Bids
    """This round's, which are secret."""
    revealed: tuple[Bids, ...] = ()
    """By round."""
    done: tuple[Seat, ...] = ()
    """The seats that this step no longer waits for."""

    @property
    def seats(self) -> range:
        return range(len(self.bids))

    @property
    def scores(self) -> tuple[int, ...]:
        takers = [taker_of(bids) for bids in self.revealed]
        return tuple(takers.count(seat) for seat in self.seats)


def taker_of(bids: Bids) -> Seat | None:
    """Who wins a round's point."""
    return next((bids.index(number) for number in NUMBERS if bids.count(number) == 1), None)
