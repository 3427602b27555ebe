"""The move that every game has."""

from shapeparty.sdk.game import Move


class Ready(Move, frozen=True, tag="ready"):
    """Ends the seat's framing or look. While a result is on show, it means “I have seen it”."""
