"""The record of a finished game, from which the album is drawn."""

from collections.abc import Sequence

from shapeparty.games.lowball.rules import RULES
from shapeparty.games.lowball.state import Bids, LowballState, taker_of
from shapeparty.sdk.models import Scoresheet, Seat


class LowballScoresheet(Scoresheet, frozen=True, kw_only=True, tag="lowball"):
    bids: tuple[Bids, ...]
    """By round."""
    takers: tuple[Seat | None, ...]


def scoresheet(state: LowballState, players: Sequence[str]) -> LowballScoresheet:
    return LowballScoresheet(
        players=tuple(players),
        scores=state.scores,
        winners=RULES.winners(state),
        finished_early=state.finished_early,
        bids=state.revealed,
        takers=tuple(map(taker_of, state.revealed)),
    )
