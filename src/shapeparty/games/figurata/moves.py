"""What a seat can do in Figurata, besides saying that it is ready."""

from typing import Annotated

from msgspec import Meta

from shapeparty.sdk.models import Move

MOST_CARDS = 25
CardNumber = Annotated[int, Meta(ge=1, le=MOST_CARDS)]


class Guess(Move, frozen=True, tag="guess"):
    """Enters a card's number. It is final."""

    number: CardNumber


class PointAt(Move, frozen=True, tag="point"):
    """Against the clock: shows the other guessers which card the seat has in mind, or with null, none."""

    number: CardNumber | None


class Abandon(Move, frozen=True, tag="abandon"):
    """Against the clock: the presenter gives up this figure and draws the next."""
