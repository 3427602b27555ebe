"""Figurata together: everybody is in the one team, and presents once a round (C2)."""

from shapeparty.games.figurata import turn
from shapeparty.games.figurata.timed.options import TimedOptions
from shapeparty.games.figurata.timed.rules import TimedRules
from shapeparty.games.figurata.together.state import TogetherState
from shapeparty.sdk.models import Seconds, Setup


class TogetherRules(TimedRules[TimedOptions, TogetherState]):
    seats = range(2, 17)

    def deal(self, setup: Setup, options: TimedOptions, now: Seconds) -> TogetherState:
        everybody = tuple(range(setup.seats))
        return self.next_turn(TogetherState(teams=(everybody,), **turn.opening_fields(setup, options)), now)

    def turns_per_round(self, state: TogetherState) -> int:
        return len(state.seats)


TOGETHER = TogetherRules()
