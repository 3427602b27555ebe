"""How long people take over a game. It is reasoned from the steps, and not measured."""

from shapeparty.games.shapely.crowd import LAST_CALL_SECONDS
from shapeparty.games.shapely.options import AnyOptions
from shapeparty.games.shapely.phases import TALLY_SECONDS
from shapeparty.games.shapely.state import CrowdState, ShapelyState
from shapeparty.sdk.models import Seconds


def minutes(seats: int, options: AnyOptions) -> float:
    # Each step waits for its slowest player, who is slower in a larger group.
    building = _within(options.make_seconds, 70 + 10 * seats)
    guessing = _within(options.guess_seconds, 10 + 2 * seats)
    discarding = _within(options.discard_seconds, 8 + seats)
    one_round = building + seats * (guessing + ShapelyState.reveal_seconds) + TALLY_SECONDS
    return (options.rounds * one_round + (options.rounds - 1) * discarding) / 60


def crowd_minutes(seats: int, options: AnyOptions) -> float:
    building = _within(options.make_seconds, 70 + 10 * seats)
    # K4: three quarters have picked after some 8 seconds. The more the others, the more of their 10 they use.
    guessing = _within(options.guess_seconds, 8 + min(LAST_CALL_SECONDS, seats / 2))
    reading = 5 * options.heats(seats)  # Each heat's words are new.
    one_round = building + reading + seats * (guessing + CrowdState.reveal_seconds) + TALLY_SECONDS
    return options.rounds * one_round / 60


def _within(limit: Seconds, usual: Seconds) -> Seconds:
    return min(limit, usual) if limit else usual
