"""How a game moves on: bids, then their reveal, round after round."""

from msgspec.structs import replace

from shapeparty.games.lowball.state import Bid, LowballOptions, LowballState
from shapeparty.sdk.models import Move, Progress, Ready, Seat, Seconds, Setup, Timer
from shapeparty.sdk.rules import Rules, not_now

BID_SECONDS = 30
REVEAL_SECONDS = 6


class LowballRules(Rules[LowballOptions, LowballState]):
    seats = range(2, 9)
    moves = (Bid, Ready)

    def deal(self, setup: Setup, options: LowballOptions, now: Seconds) -> LowballState:
        timer = Timer(now, BID_SECONDS)
        return LowballState(step=setup.first_step, timer=timer, options=options, bids=(None,) * setup.seats)

    def play(self, state: LowballState, seat: Seat, move: Move, now: Seconds) -> LowballState:
        match move:
            case Bid(number=number) if self.awaits(state, seat, "bid"):
                bids = tuple(number if other == seat else bid for other, bid in enumerate(state.bids))
                return replace(state, bids=bids, done=(*state.done, seat))
            case Ready() if self.awaits(state, seat, "reveal"):
                return replace(state, done=(*state.done, seat))
        raise not_now()

    def time_out(self, state: LowballState, now: Seconds) -> LowballState:
        fresh = _next_step(state)
        if state.phase == "bid":
            revealed = (*state.revealed, state.bids)
            return replace(fresh, phase="reveal", timer=Timer(now, REVEAL_SECONDS), revealed=revealed)
        if len(state.revealed) < state.options.rounds:
            return replace(fresh, phase="bid", timer=Timer(now, BID_SECONDS))
        return replace(fresh, phase="over", timer=None)

    def pass_over(self, state: LowballState, seat: Seat, now: Seconds) -> LowballState:
        return replace(state, done=(*state.done, seat))

    def waiting_for(self, state: LowballState) -> tuple[Seat, ...]:
        if state.phase == "over":
            return ()
        return tuple(seat for seat in state.seats if seat not in state.done + state.away)

    def awaits(self, state: LowballState, seat: Seat, phase: str) -> bool:
        return state.phase == phase and seat in self.waiting_for(state)

    def winners(self, state: LowballState) -> tuple[Seat, ...]:
        if state.phase != "over":
            return ()
        return tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))

    def progress(self, state: LowballState) -> Progress:
        return Progress(len(state.revealed), state.options.rounds)

    def finish(self, state: LowballState, now: Seconds) -> LowballState:
        if state.phase == "over":
            return state
        is_early = len(state.revealed) < state.options.rounds
        return replace(_next_step(state), phase="over", timer=None, finished_early=is_early)

    def under_way(self, state: LowballState) -> int | None:
        return None if state.phase == "over" else len(state.revealed) + (state.phase == "bid")

    def shows_result(self, state: LowballState) -> bool:
        return state.phase == "reveal"


def _next_step(state: LowballState) -> LowballState:
    return replace(state, step=state.step + 1, done=(), bids=(None,) * len(state.seats))


RULES = LowballRules()
