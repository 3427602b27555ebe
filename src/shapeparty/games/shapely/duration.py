"""How long people take over a game. It is reasoned from the steps, and not measured."""

from shapeparty.games.shapely.options import AnyOptions
from shapeparty.games.shapely.phases import REVEAL_SECONDS, TALLY_SECONDS
from shapeparty.sdk.models import Seconds


def minutes(seats: int, options: AnyOptions) -> float:
    # Each step waits for its slowest player, who is slower in a larger group.
    building = _within(options.make_seconds, 70 + 10 * seats)
    guessing = _within(options.guess_seconds, 10 + 2 * seats)
    discarding = _within(options.discard_seconds, 8 + seats)
    one_round = building + seats * (guessing + REVEAL_SECONDS) + TALLY_SECONDS
    return (options.rounds * one_round + (options.rounds - 1) * discarding) / 60


def _within(limit: Seconds, usual: Seconds) -> Seconds:
    return min(limit, usual) if limit else usual
