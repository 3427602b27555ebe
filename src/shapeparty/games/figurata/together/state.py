"""A game played together, at one moment."""

from shapeparty.games.figurata.timed.state import TimedPlay


class TogetherState(TimedPlay, frozen=True, kw_only=True, tag="figurata-together"):
    cards: tuple[int, ...] = (0,)
