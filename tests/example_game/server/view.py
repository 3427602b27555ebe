"""What the table and each seat may know."""

from shapeparty.games.lowball.rules import RULES
from shapeparty.games.lowball.state import NUMBERS, Bids, LowballOptions, LowballPhase, LowballState, taker_of
from shapeparty.languages import Language
from shapeparty.sdk.models import GameView, Seat, SeatView


class LowballSeatView(SeatView, frozen=True, kw_only=True):
    bid: int | None
    can_bid: tuple[int, ...]
    can_ready: bool


class LowballView(GameView, frozen=True, kw_only=True, tag="lowball"):
    phase: LowballPhase
    options: LowballOptions
    round: int
    """From 1."""
    bids: Bids
    """Empty until they are revealed."""
    taker: Seat | None
    you: LowballSeatView | None = None


def view(state: LowballState, _: Language) -> LowballView:
    bidding = state.phase == "bid"
    bids = state.revealed[-1] if state.revealed and not bidding else ()
    return LowballView(
        step=state.step,
        waiting_for=RULES.waiting_for(state),
        away=state.away,
        scores=state.scores,
        winners=RULES.winners(state),
        phase=state.phase,
        options=state.options,
        round=len(state.revealed) + bidding,
        bids=bids,
        taker=taker_of(bids),
    )


def seat_view(state: LowballState, seat: Seat, _: Language) -> LowballSeatView:
    return LowballSeatView(
        seat=seat,
        bid=state.bids[seat],
        can_bid=NUMBERS if RULES.awaits(state, seat, "bid") else (),
        can_ready=RULES.awaits(state, seat, "reveal"),
    )
